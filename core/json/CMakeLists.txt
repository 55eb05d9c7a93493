find_package(nlohmann_json 3.11 REQUIRED)

scrim_library(json decimal.cpp keys.cpp reader.cpp value.cpp writer.cpp)
target_include_directories(scrim_json PUBLIC "$<BUILD_INTERFACE:${scrim_SOURCE_DIR}/core/look/include>")
# Headers only, and only in reader.cpp: an installed Scrim does not need the package.
target_include_directories(
  scrim_json SYSTEM PRIVATE "$<TARGET_PROPERTY:nlohmann_json::nlohmann_json,INTERFACE_INCLUDE_DIRECTORIES>")
