scrim_internal_library(document asset_store.cpp autosave.cpp history.cpp jobs.cpp watch.cpp)
target_include_directories(scrim_document PUBLIC "${scrim_SOURCE_DIR}/app")
target_link_libraries(scrim_document PUBLIC scrim::stage scrim::look scrim::json Threads::Threads PRIVATE fmt::fmt)
