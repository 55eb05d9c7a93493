scrim_library(silhouette backend.cpp host_targets.cpp pipeline.cpp programs.cpp rail_copies.cpp silhouette_pass.cpp)
target_include_directories(scrim_silhouette PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
target_link_libraries(scrim_silhouette PUBLIC scrim::silhouette_core PRIVATE scrim::gl)

file(GLOB shaders CONFIGURE_DEPENDS "${scrim_SOURCE_DIR}/shaders/silhouette/*.glsl"
     "${scrim_SOURCE_DIR}/shaders/silhouette/gl/*.glsl")
list(FILTER shaders EXCLUDE REGEX "/twin.glsl$")
scrim_embed(scrim_silhouette HEADER silhouette_shaders.hpp NAMESPACE scrim::silhouette::shaders FILES ${shaders})
