scrim_test(
  silhouette
  SOURCES cost_test.cpp errors_test.cpp host.cpp hosts_test.cpp manners_test.cpp pixel_rules_test.cpp rail_test.cpp
          reference.cpp ../support/allocations.cpp
  LIBRARIES scrim::silhouette scrim::gl scrim::headless glm::glm)
set_source_files_properties(../support/allocations.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(NOT MSVC)
  # The reference compares every pixel with every other.
  set_source_files_properties(reference.cpp PROPERTIES COMPILE_OPTIONS -O1 SKIP_UNITY_BUILD_INCLUSION ON)
endif()

# The same rules on nothing more than OpenGL 3.3 and ES 3.0.
add_test(NAME silhouette_baseline COMMAND silhouette_tests --gtest_brief=1
                                          "--gtest_filter=*Hosts*:*Multisampled*:Manners.*:Cost.*:*OnEs:-*ReversedZ:*ZeroToOne:*InfiniteReversed:*OrthographicReversed")
set_tests_properties(
  silhouette_baseline
  PROPERTIES ENVIRONMENT
             "MESA_GL_VERSION_OVERRIDE=3.3;MESA_GLES_VERSION_OVERRIDE=3.0;MESA_EXTENSION_OVERRIDE=-GL_ARB_clip_control -GL_EXT_clip_control -GL_ARB_draw_buffers_blend -GL_OES_draw_buffers_indexed -GL_EXT_clip_cull_distance")
