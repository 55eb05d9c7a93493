#include <emscripten/emscripten.h>
#include <emscripten/html5.h>

#include "window.hpp"

namespace sample {

void play(std::unique_ptr<Window> window) {
    emscripten_set_main_loop_arg([](void* kept) { static_cast<Window*>(kept)->frame(); }, window.release(), 0, 0);
}

// The page scales the canvas to fit.
float pixelRatioOf(GLFWwindow*) {
    glm::ivec2 buffer{};
    glm::dvec2 shown{};
    emscripten_get_canvas_element_size("#canvas", &buffer.x, &buffer.y);
    emscripten_get_element_css_size("#canvas", &shown.x, &shown.y);
    return shown.x > 0 ? static_cast<float>(buffer.x / shown.x) : 1;
}

}  // namespace sample
