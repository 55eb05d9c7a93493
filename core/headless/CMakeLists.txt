find_package(OpenGL REQUIRED COMPONENTS EGL)
scrim_internal_library(headless context_egl.cpp)
target_link_libraries(scrim_headless PRIVATE OpenGL::EGL)
