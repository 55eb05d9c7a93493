#include "window.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <cstdio>
#include <fstream>
#include <iostream>
#include <stdexcept>
#include <utility>

namespace sample {
namespace {

Window& ownerOf(GLFWwindow* window) {
    return *static_cast<Window*>(glfwGetWindowUserPointer(window));
}

}  // namespace

Window::Window(glm::ivec2 size, bool es) {
    glfwSetErrorCallback([](int, const char* message) { std::fprintf(stderr, "%s\n", message); });
    if (glfwInit() == 0) throw std::runtime_error("There is no display to open the game on.");
    glfwWindowHint(GLFW_CLIENT_API, es ? GLFW_OPENGL_ES_API : GLFW_OPENGL_API);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, es ? 0 : 3);
    if (!es) glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    window_ = glfwCreateWindow(size.x, size.y, "Scrim sample game", nullptr, nullptr);
    if (window_ == nullptr) throw std::runtime_error("The game needs OpenGL 3.3, or ES 3.0 with --es.");
    glfwMakeContextCurrent(window_);
    loadGraphics(glfwGetProcAddress);
    game_.emplace(glfwGetProcAddress);

    glfwSetWindowUserPointer(window_, this);
    glfwSetKeyCallback(window_, [](GLFWwindow* window, int key, int, int action, int) {
        if (action == GLFW_PRESS) ownerOf(window).press(key);
    });
    glfwSetDropCallback(window_, [](GLFWwindow* window, int, const char** paths) {
        const std::string_view path = paths[0];
        ownerOf(window).game().looks().follow(std::u8string(path.begin(), path.end()));
    });
}

Window::~Window() {
    game_.reset();
    glfwTerminate();
}

bool Window::isOpen() const {
    return glfwWindowShouldClose(window_) == 0;
}

Input Window::heldKeys() const {
    const auto held = [this](int key) { return glfwGetKey(window_, key); };
    return {.walk = {glm::vec2(held(GLFW_KEY_D) - held(GLFW_KEY_A), held(GLFW_KEY_W) - held(GLFW_KEY_S)),
                     glm::vec2(held(GLFW_KEY_RIGHT) - held(GLFW_KEY_LEFT), held(GLFW_KEY_UP) - held(GLFW_KEY_DOWN))},
            .xray = held(GLFW_KEY_X) == GLFW_PRESS};
}

void Window::press(int key) {
    if (key == GLFW_KEY_T) game_->toggleTeammate();
    if (key == GLFW_KEY_P) game_->looks().next();
    if (key == GLFW_KEY_I) game_->diagnose(std::cout);
    if (key == GLFW_KEY_V) game_->toggleSplitScreen();
    if (key == GLFW_KEY_ESCAPE) glfwSetWindowShouldClose(window_, GLFW_TRUE);
}

glm::ivec2 Window::framebufferSize() const {
    glm::ivec2 size{};
    glfwGetFramebufferSize(window_, &size.x, &size.y);
    return size;
}

void Window::frame() {
    constexpr double longestStep = 0.1;  // Seconds. A longer one could carry a player through a wall.
    glfwPollEvents();
    const double previous = std::exchange(time_, glfwGetTime());
    const auto seconds = static_cast<float>(std::min(time_ - previous, longestStep));
    game_->frame(heldKeys(), seconds, framebufferSize(), pixelRatioOf(window_));
    glfwSwapBuffers(window_);

    const std::string title = game_->looks().current().name + " - " + std::to_string(game_->world().gemsLeft()) +
                              " gems left - WASD walk, hold X x-ray, T teammate, P preset, V split screen, I why";
    if (std::exchange(title_, title) != title) glfwSetWindowTitle(window_, title.c_str());
}

void Window::capture(const std::filesystem::path& file) {
    const glm::ivec2 size = framebufferSize();
    for (int step = 0; step < 5; ++step) game_->frame({}, 0.1F, size, 1);
    std::vector<std::array<char, 4>> pixels(static_cast<std::size_t>(size.x) * size.y);
    glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());

    std::ofstream picture(file, std::ios::binary);
    picture << "P6\n# " << glGetString(GL_VERSION) << '\n' << size.x << ' ' << size.y << "\n255\n";
    for (int y = size.y - 1; y >= 0; --y) {
        for (int x = 0; x < size.x; ++x) picture.write(pixels[y * size.x + x].data(), 3);
    }
    if (!picture.flush()) throw std::runtime_error("Cannot write " + file.string() + ".");
}

}  // namespace sample
