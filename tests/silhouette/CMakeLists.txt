# What the tests of every back end share.
add_library(silhouette_reference STATIC reference.cpp rig.cpp)
scrim_compile_options(silhouette_reference)
target_include_directories(silhouette_reference PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(silhouette_reference PUBLIC scrim::silhouette_core scrim::gl glm::glm GTest::gtest)

scrim_test(
  silhouette
  SOURCES cost_test.cpp diagnosis_test.cpp errors_test.cpp gameplay_test.cpp host.cpp hosts_test.cpp manners_test.cpp
          pixel_rules_test.cpp rail_test.cpp smooth_edges_test.cpp ../support/allocations.cpp
  LIBRARIES silhouette_reference scrim::silhouette scrim::headless)
scrim_test(silhouette_core SOURCES core_test.cpp LIBRARIES silhouette_reference)
set_source_files_properties(../support/allocations.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

set(on_baseline *Hosts* *Multisampled* Manners.* Cost.* Errors.AColour* HostTargets.Coarse* Gameplay.Recent* *OnEs)
list(JOIN on_baseline : on_baseline)
scrim_baseline_test(silhouette "${on_baseline}:-*ReversedZ:*ZeroToOne:*InfiniteReversed:*OrthographicReversed")
scrim_tiny_frames(silhouette silhouette_baseline)
