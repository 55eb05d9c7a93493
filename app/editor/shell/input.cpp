#include "editor/shell/input.hpp"

#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>

namespace scrim::editor {
namespace {

using InputKind = InputQueue::Event::Kind;

int modifierOfKey(int key) {
    switch (key) {
        case GLFW_KEY_LEFT_SHIFT:
        case GLFW_KEY_RIGHT_SHIFT:
            return GLFW_MOD_SHIFT;
        case GLFW_KEY_LEFT_CONTROL:
        case GLFW_KEY_RIGHT_CONTROL:
            return GLFW_MOD_CONTROL;
        case GLFW_KEY_LEFT_ALT:
        case GLFW_KEY_RIGHT_ALT:
            return GLFW_MOD_ALT;
        default:
            return 0;
    }
}

/// GLFW names keys by their place on a US keyboard, which would put undo on W in France.
int keyOnKeycap(int key, int scancode) {
    const char* name = key < GLFW_KEY_ESCAPE ? glfwGetKeyName(key, scancode) : nullptr;
    return name && name[0] >= 'a' && name[0] <= 'z' ? GLFW_KEY_A + (name[0] - 'a') : key;
}

}  // namespace

void InputQueue::feed(GLFWwindow* window) {
    presses_.clear();
    // A run of moves, or of turns of the wheel, shares a pass. Every other event has one to itself.
    if (!events_.empty()) {
        const InputKind kind = events_.front().kind;
        const bool merges = kind == InputKind::Move || kind == InputKind::Wheel;
        do {
            deliver(window, events_.front());
            events_.pop_front();
        } while (merges && !events_.empty() && events_.front().kind == kind);
    }
    publishHeldState();
}

void InputQueue::deliver(GLFWwindow* window, const Event& event) {
    constexpr int known = GLFW_MOD_SHIFT | GLFW_MOD_CONTROL | GLFW_MOD_ALT;
    switch (event.kind) {
        case InputKind::Move:
            pointer_ = event.amount;
            break;
        case InputKind::Button:
            if (event.code < static_cast<int>(buttons_.size())) buttons_[event.code] = event.action == GLFW_PRESS;
            modifiers_ = event.modifiers & known;
            break;
        case InputKind::Wheel:
            ImGui_ImplGlfw_ScrollCallback(window, event.amount.x, event.amount.y);
            break;
        case InputKind::Letter:
            ImGui_ImplGlfw_CharCallback(window, static_cast<unsigned>(event.code));
            break;
        case InputKind::Key: {
            const int key = keyOnKeycap(event.code, event.scancode);
            ImGui_ImplGlfw_KeyCallback(window, key, event.scancode, event.action, event.modifiers);
            // X11 reports the modifiers as they were before the event.
            const int own = modifierOfKey(key);
            modifiers_ =
                event.action == GLFW_RELEASE ? event.modifiers & known & ~own : (event.modifiers & known) | own;
            if (event.action != GLFW_RELEASE) presses_.push_back({{key, modifiers_}, event.action == GLFW_REPEAT});
            break;
        }
    }
}

/// The backend asks GLFW for the state as it is now, which may be several events ahead.
void InputQueue::publishHeldState() const {
    ImGuiIO& io = ImGui::GetIO();
    const bool control = (modifiers_ & GLFW_MOD_CONTROL) != 0;
    const bool shift = (modifiers_ & GLFW_MOD_SHIFT) != 0;
    const bool alt = (modifiers_ & GLFW_MOD_ALT) != 0;
#if IMGUI_VERSION_NUM < 18700
    io.MousePos = pointer_;
    for (std::size_t button = 0; button < buttons_.size(); ++button) io.MouseDown[button] = buttons_[button];
    io.KeyCtrl = control;
    io.KeyShift = shift;
    io.KeyAlt = alt;
#else
    io.ConfigInputTrickleEventQueue = false;
    io.AddMousePosEvent(pointer_.x, pointer_.y);
    for (std::size_t button = 0; button < buttons_.size(); ++button) {
        io.AddMouseButtonEvent(static_cast<int>(button), buttons_[button]);
    }
    io.AddKeyEvent(ImGuiMod_Ctrl, control);
    io.AddKeyEvent(ImGuiMod_Shift, shift);
    io.AddKeyEvent(ImGuiMod_Alt, alt);
#endif
}

}  // namespace scrim::editor
