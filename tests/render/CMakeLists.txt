add_library(test_studio STATIC studio.cpp)
scrim_compile_options(test_studio)
target_include_directories(test_studio PRIVATE ..)
target_link_libraries(test_studio PUBLIC scrim::headless scrim::render GTest::gtest)

scrim_test(
  render
  SOURCES canvas_test.cpp post_effects_test.cpp distance_test.cpp local_lights_test.cpp
          refusal_test.cpp render_command_test.cpp sprite_test.cpp surface_test.cpp twin_test.cpp
  LIBRARIES scrim::json test_studio)
target_compile_definitions(render_tests PRIVATE SCRIM_PROGRAM="$<TARGET_FILE:scrim>")
add_dependencies(render_tests scrim)
