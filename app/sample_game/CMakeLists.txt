# A game with a renderer and a GL loader of its own. Of Scrim it links the runtime alone.
find_package(glm REQUIRED)

set(glad "${CMAKE_CURRENT_BINARY_DIR}/glad")
add_custom_command(
  OUTPUT "${glad}/src/gl.c" "${glad}/include/glad/gl.h"
  COMMAND "${SCRIM_GLAD}" --quiet --reproducible --api gl:core=3.3,gles2=3.0 --merge
          --extensions GL_EXT_color_buffer_float --out-path "${glad}" c
  COMMENT "Generating the sample game's OpenGL loader"
  VERBATIM)
add_library(sample_glad STATIC "${glad}/src/gl.c")
target_include_directories(sample_glad SYSTEM PUBLIC "${glad}/include")

add_library(sample_game STATIC figures.cpp game.cpp graphics.cpp level.cpp looks.cpp renderer.cpp shape.cpp
                               silhouettes.cpp world.cpp)
scrim_compile_options(sample_game)
target_include_directories(sample_game INTERFACE ..)
target_link_libraries(sample_game PUBLIC scrim::look scrim::post scrim::silhouette sample_glad glm::glm)
scrim_embed(sample_game HEADER sample_shaders.hpp NAMESPACE sample::shaders
            FILES shaders/flat.frag.glsl shaders/lit.frag.glsl shaders/mesh.vert.glsl shaders/present.frag.glsl
                  shaders/present.vert.glsl shaders/sway.glsl shaders/twin.frag.glsl shaders/walk.glsl)
scrim_embed(sample_game HEADER sample_looks.hpp NAMESPACE sample::archive
            FILES looks/evening.json looks/midnight.json looks/morning.json looks/xray.json)

add_executable(scrim_sample_game main.cpp window.cpp)
scrim_compile_options(scrim_sample_game)
target_compile_definitions(scrim_sample_game PRIVATE GLFW_INCLUDE_NONE)
target_link_libraries(scrim_sample_game PRIVATE sample_game)
if(EMSCRIPTEN)
  target_sources(scrim_sample_game PRIVATE platform_web.cpp)
  target_link_options(scrim_sample_game PRIVATE -sUSE_GLFW=3 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
                      -sALLOW_MEMORY_GROWTH -sMODULARIZE -sEXPORT_NAME=createGame -sINVOKE_RUN=0
                      -sEXPORTED_RUNTIME_METHODS=FS,callMain)
  configure_file(index.html "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/index.html" COPYONLY)
else()
  find_package(glfw3 3.3 REQUIRED)
  target_sources(scrim_sample_game PRIVATE platform_desktop.cpp)
  target_link_libraries(scrim_sample_game PRIVATE glfw)
endif()
