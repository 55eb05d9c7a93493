#pragma once

#if defined(HOST_USES_GLEW)
#include <GL/glew.h>
#elif defined(HOST_USES_GLAD)
#include <glad/gl.h>
#elif defined(__EMSCRIPTEN__)
#include <GLES3/gl3.h>
#else
#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>
#endif

using GlFunction = void (*)();
GlFunction getProcAddress(const char* name);

/// Makes a context current whose default framebuffer has colour and depth. Returns its GLSL's #version line.
const char* openContext(int size, bool multisampled);
