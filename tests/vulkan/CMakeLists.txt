if(NOT TARGET scrim::vulkan)
  message(FATAL_ERROR "The tests need scrim::vulkan, and so the Vulkan headers, glslang and spirv-opt.")
endif()

scrim_test(
  vulkan
  SOURCES errors_test.cpp frames_test.cpp host.cpp integration.cpp integration_test.cpp manners_test.cpp
          pixels_test.cpp ../silhouette/host.cpp ../support/allocations.cpp
  LIBRARIES silhouette_reference scrim::headless scrim::headless_vulkan scrim::silhouette)
set_source_files_properties(../support/allocations.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

set(snippets "${scrim_SNIPPET_DIR}")
scrim_spirv(vertex card_vert card.vert DEPENDS card.glsl)
scrim_spirv(scene scene_frag card.frag DEPENDS card.glsl)
scrim_spirv(twin twin_frag card.frag OPTIONS -DTWIN "-I${snippets}" DEPENDS card.glsl "${snippets}/twin.glsl")
scrim_spirv(hlsl twin_hlsl card.hlsl OPTIONS -D -S frag -e main "-I${snippets}" DEPENDS "${snippets}/twin.hlsl")
scrim_spirv(guide_vertex guide_vert card.vert OPTIONS -DGUIDE DEPENDS card.glsl)
scrim_spirv(guide guide_frag twin.frag OPTIONS "-I${snippets}" DEPENDS "${snippets}/twin.glsl")
scrim_embed(vulkan_tests HEADER card_shaders.hpp NAMESPACE scrim::test::shaders
            FILES ${vertex} ${scene} ${twin} ${hlsl} ${guide_vertex} ${guide})
scrim_tiny_frames(vulkan)
