scrim_internal_library(
  analysis
  audit.cpp
  contrast.cpp
  explanation.cpp
  final_color.cpp
  layers.cpp
  likeness.cpp
  occlusion_map.cpp
  perception.cpp
  rail_timeline.cpp
  rail_track.cpp
  readability.cpp
  selection.cpp)
target_link_libraries(scrim_analysis PUBLIC scrim::render PRIVATE fmt::fmt)
