scrim_library(
  silhouette
  camera.cpp
  constants.cpp
  host_targets.cpp
  palette.cpp
  pipeline.cpp
  plan.cpp
  programs.cpp
  roster.cpp
  silhouette_pass.cpp
  tile_set.cpp)
target_include_directories(scrim_silhouette PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
target_link_libraries(scrim_silhouette PUBLIC scrim::look PRIVATE scrim::gl)

set(shaders
    common
    composite.frag
    composite.vert
    count.frag
    lit
    outline
    rail.frag
    reach
    runs.vert
    slots.vert
    spread.frag
    summary.frag
    survey.frag
    twin
    wipe.frag)
list(TRANSFORM shaders REPLACE ".+" "${scrim_SOURCE_DIR}/shaders/silhouette/\\0.glsl")
scrim_embed(scrim_silhouette HEADER silhouette_shaders.hpp NAMESPACE scrim::silhouette::shaders FILES ${shaders})
