find_package(nlohmann_json 3.11 REQUIRED)

# core/problem shares this archive, the lowest, so that a game has one fewer to link.
scrim_library(json ../problem/printable.cpp ../problem/problem.cpp comments.cpp decimal.cpp keys.cpp reader.cpp
              value.cpp writer.cpp)
target_include_directories(scrim_json PUBLIC "$<BUILD_INTERFACE:${scrim_SOURCE_DIR}/core/problem/include>")
# Headers only, and only in reader.cpp and writer.cpp: an installed Scrim does not need the package.
target_include_directories(
  scrim_json SYSTEM PRIVATE "$<TARGET_PROPERTY:nlohmann_json::nlohmann_json,INTERFACE_INCLUDE_DIRECTORIES>")
# Optimised for speed, nlohmann's templates are half as large again, and a preset loads well within its budget without.
target_compile_options(scrim_json PRIVATE $<$<AND:$<NOT:$<CONFIG:Debug>>,$<NOT:$<BOOL:${MSVC}>>>:-Os>)
