#include "context.hpp"
// After the loader, which must come before any other OpenGL header.
#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <stdexcept>

GlFunction getProcAddress(const char* name) {
    return eglGetProcAddress(name);
}

const char* openContext(int size, bool multisampled) {
    // clang-format off
    const EGLint format[]{EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_RED_SIZE, 8,
                          EGL_ALPHA_SIZE, 8, EGL_DEPTH_SIZE, 24, EGL_SAMPLES, multisampled ? 4 : 0, EGL_NONE};
    // clang-format on
    const EGLint version[]{EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3, EGL_NONE};
    const EGLint area[]{EGL_WIDTH, size, EGL_HEIGHT, size, EGL_NONE};

    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
    EGLConfig config = nullptr;
    EGLint count = 0;
    eglInitialize(display, nullptr, nullptr);
    eglChooseConfig(display, format, &config, 1, &count);
    eglBindAPI(EGL_OPENGL_API);
    EGLSurface surface = eglCreatePbufferSurface(display, config, area);
    if (!eglMakeCurrent(display, surface, surface, eglCreateContext(display, config, EGL_NO_CONTEXT, version))) {
        throw std::runtime_error("EGL offers no OpenGL 3.3 context.");
    }
#if defined(HOST_USES_GLEW)
    // A GLEW built for GLX loads the functions, then complains that there is no X display.
    glewInit();
    if (!GLEW_VERSION_3_3) throw std::runtime_error("GLEW did not load.");
#elif defined(HOST_USES_GLAD)
    if (!gladLoadGL(getProcAddress)) throw std::runtime_error("glad did not load.");
#endif
    return "#version 330 core\n";
}
