// Windows has no context without a window, so this one has a window that is never shown.
#include <GLFW/glfw3.h>

#include <algorithm>
#include <stdexcept>

#include "headless/context.hpp"

namespace scrim::headless {

struct Context::Native {
    GLFWwindow* window = nullptr;
};

GlFunction loadGl(const char* name) {
    return glfwGetProcAddress(name);
}

Context::Context(const Options& options) : native_(std::make_unique<Native>()) {
    if (glfwInit() == GLFW_TRUE) {
        glfwDefaultWindowHints();
        glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
        glfwWindowHint(GLFW_DECORATED, GLFW_FALSE);  // A title bar would set a least width.
        glfwWindowHint(GLFW_SAMPLES, options.samples);
        glfwWindowHint(GLFW_CLIENT_API, options.es ? GLFW_OPENGL_ES_API : GLFW_OPENGL_API);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, options.es ? 0 : 3);
        if (!options.es) glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        native_->window =
            glfwCreateWindow(std::max(options.width, 1), std::max(options.height, 1), "Scrim", nullptr, nullptr);
        glfwDefaultWindowHints();
    }
    if (!native_->window) {
        throw std::runtime_error("The graphics driver offers no OpenGL 3.3. Install the one from the GPU's maker.");
    }
    if (options.current) makeCurrent();
}

// GLFW stays initialised: other windows in the process share it.
Context::~Context() {
    glfwDestroyWindow(native_->window);
}

void Context::makeCurrent() const {
    glfwMakeContextCurrent(native_->window);
}

void Context::release() const {
    glfwMakeContextCurrent(nullptr);
}

}  // namespace scrim::headless
