scrim_test(
  render
  SOURCES canvas_test.cpp render_command_test.cpp scene_test.cpp sprite_test.cpp stack_test.cpp studio.cpp
  LIBRARIES scrim::headless scrim::json scrim::render)
target_compile_definitions(render_tests PRIVATE SCRIM_PROGRAM="$<TARGET_FILE:scrim>")
add_dependencies(render_tests scrim)
