scrim_internal_library(render color.cpp)
target_link_libraries(scrim_render PUBLIC scrim::look scrim::stage glm::glm)
target_include_directories(scrim_render PUBLIC ../silhouette/include)
