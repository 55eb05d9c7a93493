#include "editor/platform/window.hpp"

#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include <algorithm>
#include <cmath>
#include <string_view>

#include "io/file.hpp"
#include "scrim/problem.hpp"

namespace scrim::editor {
namespace {

constexpr int smallestWidth = 960;
constexpr int smallestHeight = 540;

std::string lastGlfwError() {
    const char* description = nullptr;
    glfwGetError(&description);
    return description ? description : "no reason given";
}

Window& ownerOf(GLFWwindow* window) {
    return *static_cast<Window*>(glfwGetWindowUserPointer(window));
}

ImVec2 framebufferSize(GLFWwindow* window) {
    int width = 0;
    int height = 0;
    glfwGetFramebufferSize(window, &width, &height);
    return {static_cast<float>(width), static_cast<float>(height)};
}

/// 1, except where the system measures windows in points.
float pixelsPerScreenUnit(GLFWwindow* window) {
    int width = 0;
    glfwGetWindowSize(window, &width, nullptr);
    return width > 0 ? framebufferSize(window).x / static_cast<float>(width) : 1;
}

std::size_t hashOf(const ImDrawData& data) {
    std::size_t hash = 0;
    for (int index = 0; index < data.CmdListsCount; ++index) {
        const ImVector<ImDrawVert>& vertices = data.CmdLists[index]->VtxBuffer;
        const std::string_view bytes(reinterpret_cast<const char*>(vertices.Data), vertices.size_in_bytes());
        hash = hash * 31 + std::hash<std::string_view>{}(bytes);
    }
    return hash;
}

}  // namespace

Window::Library::Library() {
    if (!glfwInit()) {
        throw Error({{.code = "no-display",
                      .message = "The editor needs a display (" + lastGlfwError() +
                                 "). Without one, 'scrim render' draws a stage to a PNG.",
                      .file = "scrim"}});
    }
}

Window::Library::~Library() {
    glfwTerminate();
}

Window::Window(const Placement& placement) {
    create(placement);
    glfwMakeContextCurrent(window_);
    glfwSwapInterval(1);
    gl_ = std::make_unique<gl::Api>(loader());
    installCallbacks();

    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.ConfigInputTextCursorBlink = false;  // A blinking caret would keep an idle editor drawing.
    ImGui_ImplGlfw_InitForOpenGL(window_, false);
    ImGui_ImplOpenGL3_Init("#version 330 core");
    ImGui_ImplOpenGL3_CreateDeviceObjects();
}

Window::~Window() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
    glfwDestroyWindow(window_);
}

void Window::create(const Placement& placement) {
    int left = 0;
    int top = 0;
    int screenWidth = 1920;
    int screenHeight = 1080;
    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor())
        glfwGetMonitorWorkarea(monitor, &left, &top, &screenWidth, &screenHeight);

    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    window_ = glfwCreateWindow(smallestWidth, smallestHeight, "Scrim", nullptr, nullptr);
    if (!window_) {
        throw Error({{.code = "no-display",
                      .message = "The editor needs OpenGL 3.3 (" + lastGlfwError() + "). Update the graphics driver.",
                      .file = "scrim"}});
    }
    const auto fit = [units = scale().unitsPerLogicalPixel()](int wanted, int usual, int screen) {
        return std::min(static_cast<int>(std::lround(static_cast<float>(wanted > 0 ? wanted : usual) * units)), screen);
    };
    const int width = fit(placement.width, 1600, screenWidth);
    const int height = fit(placement.height, 940, screenHeight);
    glfwSetWindowSize(window_, width, height);
    glfwSetWindowSizeLimits(window_, std::min(smallestWidth, width), std::min(smallestHeight, height), GLFW_DONT_CARE,
                            GLFW_DONT_CARE);
    glfwSetWindowPos(window_, left + (screenWidth - width) / 2, top + (screenHeight - height) / 2);
    // A window as tall as the screen would have its title bar above the top edge.
    if (placement.maximized || height == screenHeight) glfwMaximizeWindow(window_);
    glfwShowWindow(window_);
}

void Window::installCallbacks() {
    using Kind = InputQueue::Event::Kind;
    glfwSetWindowUserPointer(window_, this);
    glfwSetCursorPosCallback(window_, [](GLFWwindow* window, double x, double y) {
        const float pixels = pixelsPerScreenUnit(window);
        ownerOf(window).input_.push(
            {.kind = Kind::Move, .amount = {static_cast<float>(x) * pixels, static_cast<float>(y) * pixels}});
    });
    glfwSetCursorEnterCallback(window_, [](GLFWwindow* window, int entered) {
        if (entered || ImGui::IsAnyMouseDown()) return;
        ownerOf(window).input_.push({.kind = Kind::Move, .amount = {-FLT_MAX, -FLT_MAX}});
    });
    glfwSetMouseButtonCallback(window_, [](GLFWwindow* window, int button, int action, int modifiers) {
        ownerOf(window).input_.push({.kind = Kind::Button, .code = button, .action = action, .modifiers = modifiers});
    });
    glfwSetScrollCallback(window_, [](GLFWwindow* window, double x, double y) {
        ownerOf(window).input_.push({.kind = Kind::Wheel, .amount = {static_cast<float>(x), static_cast<float>(y)}});
    });
    glfwSetKeyCallback(window_, [](GLFWwindow* window, int key, int scancode, int action, int modifiers) {
        ownerOf(window).input_.push(
            {.kind = Kind::Key, .code = key, .scancode = scancode, .action = action, .modifiers = modifiers});
    });
    glfwSetCharCallback(window_, [](GLFWwindow* window, unsigned letter) {
        ownerOf(window).input_.push({.kind = Kind::Letter, .code = static_cast<int>(letter)});
    });
    glfwSetDropCallback(window_, [](GLFWwindow* window, int count, const char** paths) {
        for (int index = 0; index < count; ++index) ownerOf(window).dropped_.push_back(io::pathFromUtf8(paths[index]));
    });
    glfwSetWindowCloseCallback(window_, [](GLFWwindow* window) { ownerOf(window).closeRequested_ = true; });
    glfwSetWindowRefreshCallback(window_, [](GLFWwindow* window) { ownerOf(window).damaged_ = true; });
    glfwSetFramebufferSizeCallback(window_, [](GLFWwindow* window, int, int) { ownerOf(window).damaged_ = true; });
}

gl::Loader Window::loader() {
    return glfwGetProcAddress;
}

bool Window::isMinimized() const {
    return glfwGetWindowAttrib(window_, GLFW_ICONIFIED) != 0;
}

void Window::wait(double seconds) {
    if (seconds > 0) {
        glfwWaitEventsTimeout(seconds);
    } else {
        glfwPollEvents();
    }
}

void Window::wake() {
    glfwPostEmptyEvent();
}

Window::Scale Window::scale() const {
    float content = 1;
    glfwGetWindowContentScale(window_, &content, nullptr);
    return {std::max(content, 1.0F), pixelsPerScreenUnit(window_)};
}

void Window::beginPass() {
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = framebufferSize(window_);
    io.DisplayFramebufferScale = {1, 1};
    input_.feed(window_);
    ImGui::NewFrame();
}

bool Window::present(bool texturesChanged, ImU32 fill) {
    ImDrawData* data = ImGui::GetDrawData();
    const std::size_t hash = hashOf(*data);
    if (!std::exchange(damaged_, false) && !texturesChanged && hash == presentedHash_) return false;
    presentedHash_ = hash;

    const ImVec4 background = ImGui::ColorConvertU32ToFloat4(fill);
    gl_->BindFramebuffer(GL_FRAMEBUFFER, 0);
    gl_->Disable(GL_SCISSOR_TEST);
    gl_->Disable(GL_FRAMEBUFFER_SRGB);
    gl_->ColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    gl_->ClearColor(background.x, background.y, background.z, 1);
    gl_->Clear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(data);
    glfwSwapBuffers(window_);
    return true;
}

bool Window::isKeyDown(int key) const {
    return glfwGetKey(window_, key) == GLFW_PRESS;
}

void Window::setTitle(const std::string& title) {
    if (title == title_) return;
    title_ = title;
    glfwSetWindowTitle(window_, title.c_str());
}

Window::Placement Window::placement() const {
    const auto logical = [this](float pixels) {
        return static_cast<int>(std::lround(pixels / scale().pixelsPerLogicalPixel));
    };
    const ImVec2 size = framebufferSize(window_);
    return {logical(size.x), logical(size.y), glfwGetWindowAttrib(window_, GLFW_MAXIMIZED) != 0};
}

}  // namespace scrim::editor
