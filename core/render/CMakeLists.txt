scrim_internal_library(
  render
  camera.cpp
  canvas.cpp
  color.cpp
  cutout_coverage.cpp
  device.cpp
  draw_list.cpp
  environment.cpp
  gpu_image.cpp
  gpu_model.cpp
  painter.cpp
  picking.cpp
  post_stack.cpp
  scene_pass.cpp
  shadow_fit.cpp
  shadow_maps.cpp
  silhouette_host.cpp
  surface_programs.cpp
  target.cpp)
target_link_libraries(scrim_render PUBLIC scrim::look scrim::silhouette scrim::stage glm::glm PRIVATE scrim::gl)

file(GLOB shaders CONFIGURE_DEPENDS ../../shaders/scene/*.glsl ../../shaders/post/*.glsl)
scrim_embed(scrim_render HEADER render_shaders.hpp NAMESPACE scrim::render::shaders FILES ${shaders})
