# The WebAssembly of the npm package. `./dev web` packs it with the TypeScript.
add_executable(scrim_three binding/exports_web.cpp binding/loader_web.cpp binding/page_web.cpp)
# It and glad both declare OpenGL.
set_source_files_properties(binding/loader_web.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
scrim_compile_options(scrim_three)
target_include_directories(scrim_three PRIVATE "${scrim_SOURCE_DIR}/core" "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(scrim_three PRIVATE scrim::gl scrim::post scrim::silhouette)
set_target_properties(scrim_three PROPERTIES OUTPUT_NAME scrim_core RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
target_link_options(
  scrim_three PRIVATE -Oz --no-entry -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sMODULARIZE -sEXPORT_ES6
  -sENVIRONMENT=web -sFILESYSTEM=0 -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=2MB -sTOTAL_STACK=1MB
  -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sGL_POOL_TEMP_BUFFERS=0 -sEXPORTED_FUNCTIONS=_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=GL,UTF8ToString,allocateUTF8)

# Emscripten's own loader would bring all of WebGL into the download. Ours has the functions that the runtime names.
file(GLOB sources CONFIGURE_DEPENDS ../gl/*.?pp ../post/*.?pp ../silhouette_gl/*.?pp)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${sources})
set(code " GetStringi ") # glad's own.
foreach(source IN LISTS sources)
  file(READ "${source}" text)
  string(APPEND code "${text}")
endforeach()
find_file(SCRIM_GLES3_HEADER GLES3/gl3.h REQUIRED)
file(STRINGS "${SCRIM_GLES3_HEADER}" declarations REGEX "GL_APIENTRY gl")
string(REGEX MATCHALL "GL_APIENTRY gl[A-Za-z0-9_]+" names "${declarations}")
list(TRANSFORM names REPLACE "GL_APIENTRY gl" "")
list(REMOVE_ITEM names MapBufferRange UnmapBuffer) # WebGL has neither.
set(entries "")
foreach(name IN LISTS names)
  if(code MATCHES "[^A-Za-z]${name}[^A-Za-z0-9_]")
    string(APPEND entries "entry(\"gl${name}\", gl${name}),\n")
  endif()
endforeach()
file(CONFIGURE OUTPUT gl_functions.inc CONTENT "${entries}")
