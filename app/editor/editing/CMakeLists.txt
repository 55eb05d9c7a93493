# What the viewport's tools do to a stage, with no window.
scrim_internal_library(editing crowd.cpp handles.cpp identity.cpp look_clipboard.cpp part_marks.cpp path_editing.cpp placing.cpp walker.cpp)
target_include_directories(scrim_editing PUBLIC "${scrim_SOURCE_DIR}/app")
target_link_libraries(scrim_editing PUBLIC scrim::json scrim::look scrim::stage)
