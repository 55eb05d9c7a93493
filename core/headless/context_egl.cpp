#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>
#include <stdexcept>
#include <vector>

#include "headless/context.hpp"

namespace scrim::headless {
namespace {

/// One for each device. Drivers list their GPUs before the software rasteriser.
std::vector<EGLDisplay> deviceDisplays() {
    const auto queryDevices = reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
    std::array<EGLDeviceEXT, 16> devices{};
    EGLint count = 0;
    if (queryDevices) queryDevices(devices.size(), devices.data(), &count);
    std::vector<EGLDisplay> displays(count);
    for (EGLint i = 0; i < count; ++i)
        displays[i] = eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, devices[i], nullptr);
    return displays;
}

EGLConfig chooseConfig(EGLDisplay display, const Context::Options& options) {
    // clang-format off
    const std::array<EGLint, 19> wanted{
        EGL_SURFACE_TYPE, EGL_PBUFFER_BIT,
        EGL_RENDERABLE_TYPE, options.es ? EGL_OPENGL_ES3_BIT : EGL_OPENGL_BIT,
        EGL_RED_SIZE, 8, EGL_GREEN_SIZE, 8, EGL_BLUE_SIZE, 8, EGL_ALPHA_SIZE, 8,
        EGL_DEPTH_SIZE, 24, EGL_STENCIL_SIZE, 8, EGL_SAMPLES, options.samples,
        EGL_NONE};
    // clang-format on
    EGLConfig config = nullptr;
    EGLint count = 0;
    eglChooseConfig(display, wanted.data(), &config, 1, &count);
    return count > 0 ? config : nullptr;
}

EGLContext createContext(EGLDisplay display, EGLConfig config, const Context::Options& options) {
    const bool es = options.es;
    const EGLint profile =
        options.compatibility ? EGL_CONTEXT_OPENGL_COMPATIBILITY_PROFILE_BIT : EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT;
    // clang-format off
    const std::array<EGLint, 7> desktopVersion{
        EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3,
        EGL_CONTEXT_OPENGL_PROFILE_MASK, profile, EGL_NONE};
    // clang-format on
    constexpr std::array<EGLint, 3> esVersion{EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
    eglBindAPI(es ? EGL_OPENGL_ES_API : EGL_OPENGL_API);
    return eglCreateContext(display, config, EGL_NO_CONTEXT, es ? esVersion.data() : desktopVersion.data());
}

}  // namespace

struct Context::Native {
    EGLDisplay display = EGL_NO_DISPLAY;
    EGLContext context = EGL_NO_CONTEXT;
    EGLSurface surface = EGL_NO_SURFACE;
    EGLenum api = eglQueryAPI();  ///< Each thread binds its own.
};

GlFunction loadGl(const char* name) {
    return eglGetProcAddress(name);
}

Context::Context(const Options& options) {
    for (EGLDisplay display : deviceDisplays()) {
        EGLConfig config = eglInitialize(display, nullptr, nullptr) ? chooseConfig(display, options) : nullptr;
        EGLContext context = config ? createContext(display, config, options) : EGL_NO_CONTEXT;
        if (context == EGL_NO_CONTEXT) continue;
        const std::array<EGLint, 5> size{EGL_WIDTH, options.width, EGL_HEIGHT, options.height, EGL_NONE};
        EGLSurface surface = options.width > 0 ? eglCreatePbufferSurface(display, config, size.data()) : EGL_NO_SURFACE;
        native_ = std::make_unique<Native>(Native{display, context, surface});
        if (options.current) makeCurrent();
        return;
    }
    throw std::runtime_error(
        "No EGL device offers OpenGL 3.3 or ES 3.0. Install a GPU driver, or Mesa's software one "
        "(on Debian, libegl-mesa0 and libgl1-mesa-dri).");
}

// The display stays initialised: other contexts in the process share it.
Context::~Context() {
    if (eglGetCurrentContext() == native_->context) release();
    if (native_->surface != EGL_NO_SURFACE) eglDestroySurface(native_->display, native_->surface);
    eglDestroyContext(native_->display, native_->context);
}

void Context::makeCurrent() const {
    eglBindAPI(native_->api);
    eglMakeCurrent(native_->display, native_->surface, native_->surface, native_->context);
}

void Context::release() const {
    eglMakeCurrent(native_->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
}

}  // namespace scrim::headless
