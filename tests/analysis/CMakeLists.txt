scrim_test(
  analysis
  SOURCES audit_test.cpp color_test.cpp explanation_test.cpp occlusion_map_test.cpp outlined_level_test.cpp rail_track_test.cpp
          selection_test.cpp timeline_test.cpp
  LIBRARIES scrim::analysis scrim::json test_studio)
target_compile_definitions(analysis_tests PRIVATE SCRIM_PROGRAM="$<TARGET_FILE:scrim>")
add_dependencies(analysis_tests scrim)
