#pragma once

#include <imgui.h>

#include <array>
#include <deque>
#include <vector>

struct GLFWwindow;

namespace scrim::editor {

/// A GLFW key, with GLFW's modifier bits. Letters are those on the keycaps, whatever the layout.
struct KeyChord {
    int key = 0;
    int modifiers = 0;

    bool operator==(const KeyChord&) const = default;
};

struct KeyPress {
    KeyChord chord;
    bool repeat = false;
};

/// Hands ImGui the window's events in order, and only as many each pass as it can tell apart, so that no click or
/// key is lost or misplaced however slow a frame is.
class InputQueue {
public:
    struct Event {
        enum class Kind { Move, Button, Wheel, Key, Letter };

        Kind kind = Kind::Move;
        ImVec2 amount;  ///< The pointer's position in framebuffer pixels, or the wheel's turn.
        int code = 0;   ///< GLFW's button or key, or a code point.
        int scancode = 0;
        int action = 0;
        int modifiers = 0;
    };

    void push(const Event& event) { events_.push_back(event); }
    bool empty() const { return events_.empty(); }

    /// Call it between the backend's NewFrame and ImGui's.
    void feed(GLFWwindow* window);

    /// The keys that went down in this pass.
    const std::vector<KeyPress>& presses() const { return presses_; }

private:
    void deliver(GLFWwindow* window, const Event& event);
    void publishHeldState() const;

    std::deque<Event> events_;
    std::vector<KeyPress> presses_;
    ImVec2 pointer_{-FLT_MAX, -FLT_MAX};
    std::array<bool, 3> buttons_{};
    int modifiers_ = 0;
};

}  // namespace scrim::editor
