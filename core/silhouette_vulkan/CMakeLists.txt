find_path(SCRIM_VULKAN_HEADERS vulkan/vulkan_core.h HINTS ENV VULKAN_SDK PATH_SUFFIXES include Include
          DOC "The folder that holds vulkan/vulkan_core.h, of version 1.3 or later")
find_program(SCRIM_GLSLANG NAMES glslangValidator glslang HINTS ENV VULKAN_SDK PATH_SUFFIXES bin Bin
             DOC "Khronos's GLSL compiler")
find_program(SCRIM_SPIRV_OPT spirv-opt HINTS ENV VULKAN_SDK PATH_SUFFIXES bin Bin DOC "Khronos's SPIR-V optimiser")
if(EMSCRIPTEN OR NOT SCRIM_VULKAN_HEADERS OR NOT SCRIM_GLSLANG OR NOT SCRIM_SPIRV_OPT)
  message(STATUS "scrim::vulkan is left out: it needs the Vulkan headers, glslang and spirv-opt")
  return()
endif()

scrim_library(
  vulkan
  backend.cpp
  barriers.cpp
  device.cpp
  frames.cpp
  host_images.cpp
  mask.cpp
  pipelines.cpp
  resources.cpp
  vulkan_pass.cpp)
target_include_directories(scrim_vulkan PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
target_include_directories(scrim_vulkan SYSTEM PUBLIC "$<BUILD_INTERFACE:${SCRIM_VULKAN_HEADERS}>")
target_compile_definitions(scrim_vulkan PRIVATE VK_NO_PROTOTYPES)
target_link_libraries(scrim_vulkan PUBLIC scrim::silhouette_core)
if(NOT PROJECT_IS_TOP_LEVEL AND NOT SCRIM_INSTALL)
  set_target_properties(scrim_vulkan PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

set(rules "${scrim_SOURCE_DIR}/shaders/silhouette")
set(scrim_SNIPPET_DIR "${rules}" CACHE INTERNAL "The folder of twin.glsl and twin.hlsl")
file(GLOB included CONFIGURE_DEPENDS "${rules}/*.glsl" "${rules}/vulkan/*.glsl")
set(modules "")
foreach(module "survey;survey.comp" "survey_samples;survey.comp;-DSAMPLED_DEPTH=1" "rail;rail.comp" "spread;spread.comp"
               "smooth;smooth.comp" "paint_vert;paint.vert" "paint_frag;paint.frag")
  list(POP_FRONT module name source)
  scrim_spirv(file ${name} "${rules}/vulkan/${source}" SMALL OPTIONS ${module} DEPENDS ${included})
  list(APPEND modules "${file}")
endforeach()
scrim_embed(scrim_vulkan HEADER vulkan_shaders.hpp NAMESPACE scrim::silhouette::vulkan::shaders
            FILES ${modules} "${rules}/twin.hlsl")
