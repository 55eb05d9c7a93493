scrim_internal_library(model model.cpp rules.cpp)
target_link_libraries(scrim_model PUBLIC glm::glm scrim::io)
