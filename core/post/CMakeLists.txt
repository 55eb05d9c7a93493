scrim_library(post host_images.cpp pipeline.cpp plan.cpp post_processor.cpp programs.cpp)
target_include_directories(scrim_post PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
target_link_libraries(scrim_post PUBLIC scrim::look PRIVATE scrim::gl)

file(GLOB shaders CONFIGURE_DEPENDS "${scrim_SOURCE_DIR}/shaders/post/*.glsl")
scrim_embed(scrim_post HEADER post_shaders.hpp NAMESPACE scrim::post::shaders FILES ${shaders})
