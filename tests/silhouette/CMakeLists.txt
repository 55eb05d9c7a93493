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

scrim_baseline_test(
  silhouette
  "*Hosts*:*Multisampled*:Manners.*:Cost.*:*OnEs:-*ReversedZ:*ZeroToOne:*InfiniteReversed:*OrthographicReversed")
