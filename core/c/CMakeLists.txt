if(EMSCRIPTEN)
  add_library(scrim_c STATIC)
  # A program links only the files whose functions it calls.
  set_target_properties(scrim_c PROPERTIES UNITY_BUILD OFF)
else()
  add_library(scrim_c SHARED)
endif()
add_library(scrim::c ALIAS scrim_c)
scrim_compile_options(scrim_c)
target_sources(scrim_c PRIVATE call.cpp fields.cpp gl_pass.cpp handles.cpp look.cpp look_file.cpp look_values.cpp
                               pass.cpp post.cpp structs.cpp)
target_include_directories(scrim_c PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>"
                           PRIVATE "${scrim_SOURCE_DIR}/core")
target_compile_definitions(scrim_c PRIVATE SCRIM_VERSION="${scrim_VERSION}")
target_link_libraries(scrim_c PRIVATE scrim::silhouette scrim::post)
if(TARGET scrim::vulkan)
  target_sources(scrim_c PRIVATE vulkan_pass.cpp)
  target_link_libraries(scrim_c PRIVATE scrim::vulkan)
else()
  target_sources(scrim_c PRIVATE vulkan_absent.cpp)
endif()

# Its users need no C++. It has a folder of its own, as on Windows its side files would have the names of scrim.exe's.
set_target_properties(
  scrim_c
  PROPERTIES EXPORT_NAME c
             OUTPUT_NAME scrim
             VERSION ${scrim_VERSION}
             SOVERSION ${scrim_VERSION_MAJOR}
             INTERFACE_COMPILE_FEATURES ""
             LIBRARY_OUTPUT_DIRECTORY "${scrim_BINARY_DIR}/lib"
             RUNTIME_OUTPUT_DIRECTORY "${scrim_BINARY_DIR}/lib")
if(NOT PROJECT_IS_TOP_LEVEL AND NOT SCRIM_INSTALL)
  set_target_properties(scrim_c PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

if(WIN32)
  set_target_properties(scrim_c PROPERTIES PREFIX "")
  target_compile_definitions(scrim_c PRIVATE "SCRIM_API=__declspec(dllexport)")
  # So that the one file is all that a game ships.
  target_link_options(scrim_c PRIVATE $<$<BOOL:${MINGW}>:-static>)
elseif(APPLE)
  target_link_options(scrim_c PRIVATE "LINKER:-exported_symbol,_scrim_*")
elseif(NOT EMSCRIPTEN)
  set(exports "${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
  target_link_options(scrim_c PRIVATE "LINKER:--version-script=${exports}")
  set_target_properties(scrim_c PROPERTIES LINK_DEPENDS "${exports}")
endif()
