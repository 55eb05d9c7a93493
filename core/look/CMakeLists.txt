scrim_library(
  look
  blend.cpp
  chain.cpp
  color.cpp
  export.cpp
  fields.cpp
  files.cpp
  key.cpp
  layers.cpp
  lens.cpp
  load.cpp
  log.cpp
  paths.cpp
  preset.cpp
  preset_save.cpp
  reporter.cpp
  text.cpp
  validate.cpp
  values.cpp
  view_checks.cpp)
target_include_directories(scrim_look PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
target_link_libraries(scrim_look PUBLIC scrim::json)

set(built_in_looks neutral noon dusk night diorama)
list(TRANSFORM built_in_looks REPLACE ".+" "${scrim_SOURCE_DIR}/presets/\\0.json")
scrim_embed(scrim_look HEADER built_in_looks.hpp NAMESPACE scrim::look::embedded FILES ${built_in_looks})
