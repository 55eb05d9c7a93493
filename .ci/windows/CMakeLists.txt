# The editor's libraries for Windows, from Debian's source packages unpacked in SOURCES. Only the parts that Scrim
# calls are compiled: of Draco and meshoptimizer, the decoders.
cmake_minimum_required(VERSION 3.21)
project(scrim_windows_libraries LANGUAGES C CXX)
set(CMAKE_CXX_STANDARD 17)
add_compile_options(-w)

set(GLFW_BUILD_EXAMPLES OFF CACHE BOOL "")
set(GLFW_BUILD_TESTS OFF CACHE BOOL "")
set(GLFW_BUILD_DOCS OFF CACHE BOOL "")
add_subdirectory("${SOURCES}/glfw3" glfw)
set(FMT_INSTALL ON CACHE BOOL "")
add_subdirectory("${SOURCES}/fmtlib" fmt)

set(imgui "${SOURCES}/imgui")
file(GLOB sources "${imgui}/*.cpp" "${imgui}/backends/imgui_impl_glfw.cpp" "${imgui}/backends/imgui_impl_opengl3.cpp"
     "${imgui}/misc/cpp/*.cpp")
file(GLOB headers "${imgui}/*.h" "${imgui}/backends/*.h" "${imgui}/misc/cpp/*.h")
add_library(imgui STATIC ${sources})
target_include_directories(imgui PRIVATE "${imgui}")
target_compile_definitions(imgui PRIVATE IMGUI_DISABLE_DEMO_WINDOWS)
target_link_libraries(imgui PRIVATE glfw)
install(FILES ${headers} DESTINATION include/imgui)

set(draco "${SOURCES}/draco/src/draco")
file(GLOB_RECURSE sources "${draco}/attributes/*.cc" "${draco}/compression/*.cc" "${draco}/core/*.cc"
     "${draco}/mesh/*.cc" "${draco}/metadata/*.cc" "${draco}/point_cloud/*.cc")
list(FILTER sources EXCLUDE REGEX "(test|encode|builder|cleanup|stripifier|equivalent|splitter)[^/]*$")
# The encoder's buffer is named by code that both directions share.
add_library(draco STATIC ${sources} "${draco}/core/encoder_buffer.cc")
file(CONFIGURE OUTPUT draco/draco_features.h CONTENT [[
#define DRACO_POINT_CLOUD_COMPRESSION_SUPPORTED
#define DRACO_MESH_COMPRESSION_SUPPORTED
#define DRACO_NORMAL_ENCODING_SUPPORTED
#define DRACO_STANDARD_EDGEBREAKER_SUPPORTED
#define DRACO_PREDICTIVE_EDGEBREAKER_SUPPORTED
#define DRACO_BACKWARDS_COMPATIBILITY_SUPPORTED
]])
target_include_directories(draco PRIVATE "${SOURCES}/draco/src" "${PROJECT_BINARY_DIR}")
set_target_properties(draco PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
install(DIRECTORY "${draco}" DESTINATION include FILES_MATCHING PATTERN *.h)
install(FILES "${PROJECT_BINARY_DIR}/draco/draco_features.h" DESTINATION include/draco)

set(meshoptimizer "${SOURCES}/meshoptimizer/src")
file(GLOB sources "${meshoptimizer}/*codec.cpp" "${meshoptimizer}/vertexfilter.cpp")
add_library(meshoptimizer STATIC ${sources})
install(FILES "${meshoptimizer}/meshoptimizer.h" DESTINATION include)

set(webp "${SOURCES}/libwebp")
file(GLOB sources "${webp}/src/dec/*.c" "${webp}/src/enc/*.c" "${webp}/src/dsp/*.c" "${webp}/src/utils/*.c"
     "${webp}/sharpyuv/*.c")
list(FILTER sources EXCLUDE REGEX "(mips|msa|neon|sse41)[^/]*$")
add_library(webp STATIC ${sources})
target_include_directories(webp PRIVATE "${webp}")
install(FILES "${webp}/src/webp/decode.h" "${webp}/src/webp/encode.h" "${webp}/src/webp/types.h"
        DESTINATION include/webp)

install(TARGETS imgui draco meshoptimizer webp)
