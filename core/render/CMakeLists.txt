scrim_internal_library(
  render
  cached_shadow.cpp
  camera.cpp
  canvas.cpp
  color.cpp
  compiler.cpp
  cutout_coverage.cpp
  device.cpp
  display.cpp
  draw_list.cpp
  driver.cpp
  environment.cpp
  far_light.cpp
  gpu_image.cpp
  gpu_model.cpp
  grade_table.cpp
  light_grid.cpp
  light_reach.cpp
  local_lights.cpp
  local_shadows.cpp
  painter.cpp
  picking.cpp
  scene_pass.cpp
  shadow_fit.cpp
  shadow_maps.cpp
  silhouette_host.cpp
  surface_programs.cpp)
target_link_libraries(scrim_render PUBLIC scrim::look scrim::silhouette scrim::stage glm::glm PRIVATE scrim::gl scrim::post)
# color.cpp compiles a shader as C++.
target_include_directories(scrim_render PRIVATE "${PROJECT_SOURCE_DIR}/shaders")

file(GLOB shaders CONFIGURE_DEPENDS ../../shaders/scene/*.glsl ../../shaders/display/*.glsl
     ../../shaders/post/grade.glsl)
scrim_embed(scrim_render HEADER render_shaders.hpp NAMESPACE scrim::render::shaders FILES ${shaders})
