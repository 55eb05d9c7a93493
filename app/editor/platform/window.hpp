#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "editor/platform/input.hpp"
#include "gl/api.hpp"

namespace scrim::editor {

/// The operating system's window, with its OpenGL and ImGui contexts.
///
/// A *pass* runs the interface's code once, for one input event, and draws nothing. A *frame* is any number of passes
/// and then present(), which shows the last.
class Window {
public:
    /// In logical pixels. A size of 0 asks for one that suits the screen.
    struct Placement {
        int width = 0;
        int height = 0;
        bool maximized = false;
    };

    /// X11 and Windows size a window in pixels. Wayland and macOS size it in units that they scale themselves.
    struct Scale {
        float pixelsPerLogicalPixel = 1;
        float pixelsPerUnit = 1;

        float unitsPerLogicalPixel() const { return pixelsPerLogicalPixel / pixelsPerUnit; }
    };

    /// Throws scrim::Error, with advice, if there is no display or no OpenGL 3.3.
    explicit Window(const Placement& placement);
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    static gl::Loader loader();
    Scale scale() const;
    bool isMinimized() const;

    /// Returns at the first event, at wake(), or after `seconds`.
    static void wait(double seconds);
    /// From any thread.
    static void wake();
    /// Whether anything has happened that a pass has yet to see.
    bool hasNews() const { return !input_.empty() || damaged_ || closeRequested_ || !dropped_.empty(); }
    bool hasInput() const { return !input_.empty(); }

    void beginPass();
    static void endPass() { ImGui::Render(); }
    /// Draws the last pass, unless it and the textures in it are as last time. Returns whether it drew.
    bool present(bool texturesChanged, ImU32 fill);

    const std::vector<KeyPress>& keyPresses() const { return input_.presses(); }
    /// A GLFW key, by its place on the keyboard: WASD is ZQSD in France.
    bool isKeyDown(int key) const;
    std::vector<std::filesystem::path> takeDroppedFiles() { return std::exchange(dropped_, {}); }
    bool takeCloseRequest() { return std::exchange(closeRequested_, false); }

    void setTitle(const std::string& title);
    Placement placement() const;

private:
    struct Library {
        Library();
        ~Library();
    };

    void create(const Placement& placement);
    void installCallbacks();

    Library library_;
    GLFWwindow* window_ = nullptr;
    std::unique_ptr<gl::Api> gl_;
    InputQueue input_;
    std::vector<std::filesystem::path> dropped_;
    std::string title_;
    std::size_t presentedHash_ = 0;
    bool damaged_ = true;
    bool closeRequested_ = false;
};

}  // namespace scrim::editor
