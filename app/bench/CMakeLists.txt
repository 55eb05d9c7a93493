scrim_internal_library(
  bench
  baselines.cpp
  bench.cpp
  crowd.cpp
  figure.cpp
  gl_runner.cpp
  post_effects.cpp
  report.cpp
  scene.cpp
  stopwatch.cpp)
target_include_directories(scrim_bench PUBLIC "${PROJECT_SOURCE_DIR}/app")
target_link_libraries(
  scrim_bench
  PRIVATE fmt::fmt
          scrim::gl
          scrim::headless
          scrim::io
          scrim::json
          scrim::model
          scrim::post
          scrim::silhouette)

file(GLOB shaders CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/shaders/bench/*.glsl")
scrim_embed(scrim_bench HEADER bench_shaders.hpp NAMESPACE scrim::bench::shaders FILES ${shaders})

if(NOT TARGET scrim::vulkan)
  target_sources(scrim_bench PRIVATE vulkan_missing.cpp)
  return()
endif()

# For the linter, which sees only what a target compiles.
add_library(bench_without_vulkan OBJECT EXCLUDE_FROM_ALL vulkan_missing.cpp)
scrim_compile_options(bench_without_vulkan)
target_link_libraries(bench_without_vulkan PRIVATE scrim::bench scrim::gl scrim::model scrim::silhouette)

target_sources(scrim_bench PRIVATE vulkan_runner.cpp vulkan_scene.cpp)
target_link_libraries(scrim_bench PRIVATE scrim::headless_vulkan)
set(snippets "${scrim_SNIPPET_DIR}")
set(modules "")
foreach(module "rigid;vert;-DFIGURE;-DJOINTS=1" "skinned;vert;-DFIGURE;-DJOINTS=2"
               "instanced;vert;-DFIGURE;-DJOINTS=1;-DINSTANCED" "screen;vert" "body;frag;-DBODY" "slats;frag;-DSLATS"
               "twin;frag" "instanced_twin;frag;-DINSTANCED")
  list(POP_FRONT module name stage)
  set(source "${PROJECT_SOURCE_DIR}/shaders/bench/vulkan.${stage}")
  scrim_spirv(file ${name} "${source}" OPTIONS ${module} "-I${snippets}" DEPENDS ${shaders} "${snippets}/twin.glsl")
  list(APPEND modules "${file}")
endforeach()
scrim_embed(scrim_bench HEADER bench_spirv.hpp NAMESPACE scrim::bench::spirv FILES ${modules})
