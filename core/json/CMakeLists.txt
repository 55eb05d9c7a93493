find_package(nlohmann_json 3.11 REQUIRED)

# core/problem shares this archive, the lowest, so that a game has one fewer to link.
scrim_library(json ../problem/printable.cpp ../problem/problem.cpp comments.cpp decimal.cpp keys.cpp reader.cpp
              value.cpp writer.cpp)
target_include_directories(scrim_json PUBLIC "$<BUILD_INTERFACE:${scrim_SOURCE_DIR}/core/problem/include>")
# Headers only, and only in reader.cpp and writer.cpp: an installed Scrim does not need the package.
target_include_directories(
  scrim_json SYSTEM PRIVATE "$<TARGET_PROPERTY:nlohmann_json::nlohmann_json,INTERFACE_INCLUDE_DIRECTORIES>")
# Optimised for speed, this library is half as large again. Only comparing keys is hot enough to be worth it.
if(NOT MSVC)
  target_compile_options(scrim_json PRIVATE $<$<NOT:$<CONFIG:Debug>>:-Os>)
  set_source_files_properties(keys.cpp PROPERTIES COMPILE_OPTIONS $<$<NOT:$<CONFIG:Debug,MinSizeRel>>:-O2>)
endif()
