scrim_internal_library(
  bench
  baselines.cpp
  bench.cpp
  figure.cpp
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
