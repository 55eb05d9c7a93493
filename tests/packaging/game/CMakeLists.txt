# A game's own project. packaging_test.py copies it out of the checkout, with the sources in host/.
cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES CXX)

if(DEFINED SCRIM_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(scrim GIT_REPOSITORY "${SCRIM_GIT_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(scrim)
elseif(DEFINED SCRIM_FOLDER)
  add_subdirectory("${SCRIM_FOLDER}" _deps/scrim-build)
else()
  find_package(scrim 1.0 REQUIRED COMPONENTS look silhouette post ${MORE_COMPONENTS})
endif()

find_package(OpenGL REQUIRED COMPONENTS OpenGL EGL)
add_executable(game context_egl.cpp engine.cpp main.cpp play.cpp)
target_link_libraries(game PRIVATE scrim::look scrim::silhouette OpenGL::OpenGL OpenGL::EGL)
add_executable(post_game context_egl.cpp engine.cpp main.cpp play_post.cpp)
target_link_libraries(post_game PRIVATE scrim::post OpenGL::OpenGL OpenGL::EGL)

if(MORE_COMPONENTS STREQUAL vulkan)
  add_custom_command(OUTPUT twin.spv COMMAND glslangValidator -V "-I${scrim_SNIPPET_DIR}" -o twin.spv
                                             "${PROJECT_SOURCE_DIR}/twin.frag" VERBATIM)
  add_executable(vulkan_game vulkan_game.cpp twin.spv)
  target_link_libraries(vulkan_game PRIVATE scrim::vulkan)
endif()
