# Two small games that answer `scrim render`'s command line for unlit stages, each through one public interface.
add_library(host_player STATIC player.cpp poser.cpp)
scrim_test_options(host_player)
target_link_libraries(host_player PRIVATE scrim::json scrim::stage)

add_executable(c_host c_context.cpp c_host.c c_renderer.c)
scrim_c99(c_host)
target_link_libraries(c_host PRIVATE host_player sample_glad scrim::c scrim::headless)

add_library(host_vulkan_renderer STATIC vulkan_renderer.cpp)
scrim_test_options(host_vulkan_renderer)
target_link_libraries(host_vulkan_renderer PUBLIC glm::glm scrim::headless_vulkan)
set(snippets "${PROJECT_SOURCE_DIR}/shaders/silhouette")
scrim_spirv(vertex surface_vert surface.vert DEPENDS surface.glsl)
scrim_spirv(scene scene_frag surface.frag DEPENDS surface.glsl)
scrim_spirv(twin twin_frag surface.frag OPTIONS -DTWIN "-I${snippets}" DEPENDS surface.glsl "${snippets}/twin.glsl")
scrim_embed(host_vulkan_renderer HEADER surface_shaders.hpp NAMESPACE hosts::shaders FILES ${vertex} ${scene} ${twin})

add_executable(vulkan_host vulkan_host.cpp)
target_link_libraries(vulkan_host PRIVATE host_player host_vulkan_renderer scrim::vulkan)

foreach(api c vulkan)
  scrim_test_options(${api}_host)
  set_target_properties(${api}_host PROPERTIES OUTPUT_NAME ${api} BUILD_RPATH_USE_ORIGIN ON
                                               RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/hosts")
endforeach()

scrim_python_test(hosts hosts_test.py)
