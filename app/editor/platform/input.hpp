#pragma once

#include <deque>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "editor/platform/imgui_version.hpp"

struct GLFWwindow;

namespace scrim::editor {

/// A GLFW key, with GLFW's modifier bits. The key is the one on the keycap, whatever the layout.
struct KeyChord {
    int key = 0;
    int modifiers = 0;

    bool operator==(const KeyChord&) const = default;
};

struct KeyPress {
    KeyChord chord;
    bool repeat = false;
};

/// "Ctrl+Shift+S"; empty for a key of 0, which is none.
std::string describe(KeyChord chord);

/// A key that is held down answers one question only, so its repeats count only where they are asked for.
enum class Repeats { Ignored, Count };
bool wasPressed(std::span<const KeyPress> presses, int key, Repeats repeats = Repeats::Ignored);

/// GLFW names keys by their `place` on a US keyboard, which would put undo on W in France. `name` is what the key
/// types. Every + is GLFW_KEY_EQUAL, and the keypad's Enter and minus are the others.
int keyOnKeycap(int place, std::string_view name);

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

    std::deque<Event> events_;
    std::vector<KeyPress> presses_;
    imgui::HeldInput held_;
};

}  // namespace scrim::editor
