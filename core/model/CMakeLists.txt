scrim_internal_library(model
  color_profile.cpp photo.cpp
  backdrop.cpp image.cpp model.cpp pose.cpp rest_shape.cpp rules.cpp shared_image.cpp solid_blend.cpp travel.cpp
  gltf/accessor.cpp gltf/avatar.cpp gltf/budget.cpp gltf/checked_json.cpp gltf/clips.cpp gltf/container.cpp
  gltf/context.cpp gltf/draco.cpp gltf/image_queue.cpp gltf/lights.cpp gltf/load.cpp gltf/materials.cpp gltf/meshes.cpp
  gltf/meshopt.cpp gltf/scene.cpp gltf/schema.cpp gltf/selection.cpp gltf/source.cpp gltf/specular_glossiness.cpp
  gltf/targets.cpp gltf/uri.cpp)
find_path(SCRIM_FOLDER_OF_nlohmann_json nlohmann/json.hpp REQUIRED)
target_include_directories(scrim_model SYSTEM PRIVATE "${SCRIM_FOLDER_OF_nlohmann_json}")

# tinygltf only parses here: files, images and Draco are read by the code above, which checks them first.
target_compile_definitions(scrim_model PRIVATE TINYGLTF_NO_FS TINYGLTF_NO_STB_IMAGE TINYGLTF_NO_STB_IMAGE_WRITE)
find_library(SCRIM_LIBRARY_tinygltf tinygltf)
if(SCRIM_LIBRARY_tinygltf)
  # It must come before Draco, whose library on Debian exports another version of tinygltf under the same names.
  target_link_libraries(scrim_model PRIVATE "${SCRIM_LIBRARY_tinygltf}")
else()
  set(implementation "${CMAKE_CURRENT_BINARY_DIR}/tinygltf.cpp")
  file(CONFIGURE OUTPUT "${implementation}" CONTENT [[
#define TINYGLTF_IMPLEMENTATION
#define TINYGLTF_NO_INCLUDE_JSON
#include <nlohmann/json.hpp>
#include <tiny_gltf.h>
]])
  target_sources(scrim_model PRIVATE "${implementation}")
  set_source_files_properties("${implementation}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()

target_link_libraries(scrim_model
  PUBLIC glm::glm scrim::io
  PRIVATE fmt::fmt Threads::Threads scrim_dep::tinygltf scrim_dep::draco scrim_dep::meshoptimizer scrim_dep::stb
          scrim_dep::webp)
