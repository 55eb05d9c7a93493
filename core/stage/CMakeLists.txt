scrim_internal_library(stage stage.cpp)
target_link_libraries(scrim_stage PUBLIC scrim::model scrim::io glm::glm PRIVATE fmt::fmt)
