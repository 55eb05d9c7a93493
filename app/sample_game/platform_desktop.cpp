#include <GLFW/glfw3.h>

#include "window.hpp"

namespace sample {

void play(std::unique_ptr<Window> window) {
    glfwSwapInterval(1);
    while (window->isOpen()) window->frame();
}

float pixelRatioOf(GLFWwindow* window) {
    float ratio = 1;
    glfwGetWindowContentScale(window, &ratio, nullptr);
    return ratio;
}

}  // namespace sample
