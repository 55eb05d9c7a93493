scrim_library(
  silhouette_core
  basic_pass.cpp
  camera.cpp
  constants.cpp
  diagnosis.cpp
  palette.cpp
  pass.cpp
  planner.cpp
  rail.cpp
  recent_rails.cpp
  roster.cpp
  schedule.cpp
  selection.cpp
  tile_set.cpp
  warnings.cpp)
target_include_directories(scrim_silhouette_core PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
target_link_libraries(scrim_silhouette_core PUBLIC scrim::look)
scrim_embed(scrim_silhouette_core HEADER twin_snippets.hpp NAMESPACE scrim::silhouette::snippets
            FILES "${scrim_SOURCE_DIR}/shaders/silhouette/twin.glsl")
