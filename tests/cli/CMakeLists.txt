scrim_test(
  cli
  SOURCES export_family_test.cpp look_commands_test.cpp names_test.cpp outputs_test.cpp
  LIBRARIES scrim::io scrim::json scrim::look scrim::model)
target_compile_definitions(cli_tests PRIVATE SCRIM_PROGRAM="$<TARGET_FILE:scrim>")
add_dependencies(cli_tests scrim)
