# The tools' libraries, as scrim_dep::<name>, whether Debian, vcpkg or a cross build provides them.

# _scrim_dependency(<name> [PACKAGE <package> TARGET <target>] HEADERS <file>... [FOLDERS <suffix>...] [LIBRARY <name>])
#
# Takes the CMake package if there is one, and else looks for the headers and the library.
function(_scrim_dependency name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "PACKAGE;TARGET;LIBRARY" "HEADERS;FOLDERS")
  add_library(scrim_dep::${name} INTERFACE IMPORTED)
  if(arg_PACKAGE)
    find_package(${arg_PACKAGE} CONFIG QUIET)
    if(TARGET ${arg_TARGET})
      target_link_libraries(scrim_dep::${name} INTERFACE ${arg_TARGET})
      return()
    endif()
  endif()
  foreach(header IN LISTS arg_HEADERS)
    string(MAKE_C_IDENTIFIER "SCRIM_FOLDER_OF_${header}" folder)
    find_path(${folder} ${header} PATH_SUFFIXES ${arg_FOLDERS} REQUIRED)
    target_include_directories(scrim_dep::${name} INTERFACE "${${folder}}")
  endforeach()
  if(arg_LIBRARY)
    find_library(SCRIM_LIBRARY_${name} ${arg_LIBRARY} REQUIRED)
    target_link_libraries(scrim_dep::${name} INTERFACE "${SCRIM_LIBRARY_${name}}")
  endif()
endfunction()

find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(Threads REQUIRED)

_scrim_dependency(cli11 HEADERS CLI/CLI.hpp)
_scrim_dependency(draco PACKAGE draco TARGET draco::draco HEADERS draco/compression/decode.h LIBRARY draco)
_scrim_dependency(glfw PACKAGE glfw3 TARGET glfw HEADERS GLFW/glfw3.h LIBRARY glfw3)
_scrim_dependency(imgui PACKAGE imgui TARGET imgui::imgui
                  HEADERS imgui.h imgui_impl_glfw.h FOLDERS imgui imgui/backends LIBRARY imgui)
_scrim_dependency(meshoptimizer PACKAGE meshoptimizer TARGET meshoptimizer::meshoptimizer
                  HEADERS meshoptimizer.h LIBRARY meshoptimizer)
_scrim_dependency(stb HEADERS stb_image.h FOLDERS stb)
_scrim_dependency(tinygltf HEADERS tiny_gltf.h)
_scrim_dependency(webp PACKAGE WebP TARGET WebP::webp HEADERS webp/decode.h LIBRARY webp)

# Debian compiles stb into a library, which its Dear ImGui needs too. Elsewhere stb is headers alone.
find_library(SCRIM_LIBRARY_stb stb)
if(SCRIM_LIBRARY_stb)
  target_link_libraries(scrim_dep::stb INTERFACE "${SCRIM_LIBRARY_stb}")
else()
  file(CONFIGURE OUTPUT stb.c CONTENT [[
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_image.h>
#include <stb_image_write.h>
#include <stb_truetype.h>
]])
  add_library(scrim_stb STATIC "${CMAKE_CURRENT_BINARY_DIR}/stb.c")
  target_include_directories(scrim_stb SYSTEM PRIVATE "${SCRIM_FOLDER_OF_stb_image_h}")
  target_link_libraries(scrim_dep::stb INTERFACE scrim_stb)
endif()
target_link_libraries(scrim_dep::imgui INTERFACE scrim_dep::glfw scrim_dep::stb ${CMAKE_DL_LIBS})
target_compile_definitions(scrim_dep::glfw INTERFACE GLFW_INCLUDE_NONE)
