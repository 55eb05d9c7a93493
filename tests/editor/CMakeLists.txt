scrim_test(
  editor
  SOURCES family_test.cpp kit_session_test.cpp lights_test.cpp panes_test.cpp parts_test.cpp session_test.cpp
  LIBRARIES scrim::headless scrim::widgets)

find_package(X11 REQUIRED)
scrim_test(
  window
  SOURCES driver.cpp drop_files.cpp files_test.cpp first_minute_test.cpp gallery_test.cpp look_test.cpp stage_test.cpp tools_test.cpp
          viewport_test.cpp analyses_test.cpp
  LIBRARIES scrim::look scrim::model scrim::stage X11::X11)
target_compile_definitions(window_tests PRIVATE SCRIM_PROGRAM="$<TARGET_FILE:scrim>")
add_dependencies(window_tests scrim)
# Xlib's macros would break whatever came after it.
set_source_files_properties(drop_files.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
