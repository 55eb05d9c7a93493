scrim_internal_library(capture clip.cpp contact_sheet.cpp lettering.cpp page.cpp webp_animation.cpp webp_frame.cpp)
target_link_libraries(scrim_capture PUBLIC scrim::analysis PRIVATE fmt::fmt scrim::fonts scrim_dep::webp Threads::Threads)
