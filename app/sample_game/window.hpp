#pragma once

#include <memory>
#include <optional>
#include <string>

#include "game.hpp"

struct GLFWwindow;

namespace sample {

/// The game in a GLFW window, which on the web is the page's canvas.
class Window : Pinned {
public:
    /// Throws std::runtime_error if there is no display or no such context.
    Window(glm::ivec2 size, bool es);
    ~Window();

    Game& game() { return *game_; }
    bool isOpen() const;
    /// Reads the keyboard and the clock, and shows the next frame.
    void frame();
    /// Plays the first half second in fixed steps, with no input, and saves the last frame as a PPM picture.
    void capture(const std::filesystem::path& file);

private:
    Input heldKeys() const;
    void press(int key);
    glm::ivec2 framebufferSize() const;

    GLFWwindow* window_ = nullptr;
    std::optional<Game> game_;
    double time_ = 0;
    std::string title_;
};

/// Calls frame() until the window closes. In a browser it returns at once, and the page goes on calling.
void play(std::unique_ptr<Window> window);

/// Buffer pixels for each logical pixel.
float pixelRatioOf(GLFWwindow* window);

}  // namespace sample
