scrim_internal_library(stage
  arrange.cpp assets.cpp box_tree.cpp bvh.cpp cameras.cpp clip_track.cpp ground.cpp guesses.cpp lights.cpp motion.cpp part_names.cpp
  rays.cpp scene.cpp spot_search.cpp sprites.cpp stage.cpp stage_file.cpp stage_reader.cpp stage_rules.cpp
  stage_shape.cpp stage_writer.cpp view.cpp)
target_link_libraries(scrim_stage PUBLIC scrim::model scrim::io glm::glm PRIVATE scrim::json scrim::look fmt::fmt)
