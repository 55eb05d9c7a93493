# A game's own project, with no C++ in it. packaging_test.py copies it out of the checkout.
cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES C)

find_package(scrim 1.0 REQUIRED COMPONENTS c)
find_package(OpenGL REQUIRED COMPONENTS OpenGL EGL)
add_executable(game engine.c main.c play.c)
target_link_libraries(game PRIVATE scrim::c OpenGL::OpenGL OpenGL::EGL)
