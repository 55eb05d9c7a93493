scrim_test(
  post
  SOURCES effects_test.cpp errors_test.cpp game.cpp hosts_test.cpp integration.cpp manners_test.cpp tools_test.cpp
          ../support/allocations.cpp
  LIBRARIES scrim::post scrim::silhouette scrim::gl scrim::headless scrim::model glm::glm)
set_source_files_properties(../support/allocations.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_definitions(post_tests PRIVATE SCRIM_PROGRAM="$<TARGET_FILE:scrim>")
add_dependencies(post_tests scrim)

scrim_baseline_test(post "PostHosts.*:PostManners.*:PostColor.*:PostDepth.*:-*ZeroToOne:*FloatsOnEs"
                    EXT_color_buffer_float EXT_color_buffer_half_float)
scrim_python_test(grade_table grade_table_test.py)
scrim_tiny_frames(post post_baseline)
