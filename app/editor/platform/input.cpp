#include "editor/platform/input.hpp"

#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>

#include <algorithm>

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
        case GLFW_KEY_LEFT_SUPER:
        case GLFW_KEY_RIGHT_SUPER:
            return GLFW_MOD_SUPER;
        default:
            return 0;
    }
}

std::string nameOfKey(int key) {
    static constexpr std::pair<int, const char*> names[] = {
        {GLFW_KEY_SPACE, "Space"}, {GLFW_KEY_ESCAPE, "Esc"},    {GLFW_KEY_ENTER, "Enter"},
        {GLFW_KEY_TAB, "Tab"},     {GLFW_KEY_DELETE, "Delete"}, {GLFW_KEY_BACKSPACE, "Backspace"},
        {GLFW_KEY_HOME, "Home"},   {GLFW_KEY_END, "End"},       {GLFW_KEY_LEFT, "←"},
        {GLFW_KEY_RIGHT, "→"},     {GLFW_KEY_UP, "↑"},          {GLFW_KEY_DOWN, "↓"},
    };
    for (const auto& [code, name] : names) {
        if (code == key) return name;
    }
    if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F25) return "F" + std::to_string(key - GLFW_KEY_F1 + 1);
    return {static_cast<char>(key)};  // GLFW's codes for printable keys are their ASCII.
}

}  // namespace

std::string describe(KeyChord chord) {
    if (chord.key == 0) return {};
    std::string words;
    if (chord.modifiers & GLFW_MOD_CONTROL) words += "Ctrl+";
    if (chord.modifiers & GLFW_MOD_ALT) words += "Alt+";
    if (chord.modifiers & GLFW_MOD_SHIFT) words += "Shift+";
    return words + nameOfKey(chord.key);
}

bool wasPressed(std::span<const KeyPress> presses, int key, Repeats repeats) {
    return std::any_of(presses.begin(), presses.end(), [=](const KeyPress& press) {
        return press.chord.key == key && (!press.repeat || repeats == Repeats::Count);
    });
}

int keyOnKeycap(int place, std::string_view name) {
    if (place == GLFW_KEY_KP_ENTER) return GLFW_KEY_ENTER;
    if (place == GLFW_KEY_KP_ADD) return GLFW_KEY_EQUAL;
    if (place == GLFW_KEY_KP_SUBTRACT) return GLFW_KEY_MINUS;
    // Keys of other scripts go by their places, and so do digits, which some layouts reach with Shift.
    const bool isDigit = place >= GLFW_KEY_0 && place <= GLFW_KEY_9;
    if (place >= GLFW_KEY_ESCAPE || name.size() != 1 || (isDigit && name != "-")) return place;
    // GLFW's codes for printable keys are their ASCII, in capitals.
    if (name[0] >= 'a' && name[0] <= 'z') return GLFW_KEY_A + (name[0] - 'a');
    return name == "+" ? GLFW_KEY_EQUAL : name[0];
}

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
    imgui::publish(held_);
}

void InputQueue::deliver(GLFWwindow* window, const Event& event) {
    constexpr int known = GLFW_MOD_SHIFT | GLFW_MOD_CONTROL | GLFW_MOD_ALT | GLFW_MOD_SUPER;
    switch (event.kind) {
        case InputKind::Move:
            held_.pointer = event.amount;
            break;
        case InputKind::Button:
            if (event.code < std::ssize(held_.buttons)) held_.buttons[event.code] = event.action == GLFW_PRESS;
            held_.modifiers = event.modifiers & known;
            break;
        case InputKind::Wheel:
            ImGui_ImplGlfw_ScrollCallback(window, event.amount.x, event.amount.y);
            break;
        case InputKind::Letter:
            ImGui_ImplGlfw_CharCallback(window, static_cast<unsigned>(event.code));
            break;
        case InputKind::Key: {
            const char* name = glfwGetKeyName(event.code, event.scancode);
            const int key = keyOnKeycap(event.code, name ? name : "");
            ImGui_ImplGlfw_KeyCallback(window, imgui::keyForBackend(event.code, key), event.scancode, event.action,
                                       event.modifiers);
            // X11 reports the modifiers as they were before the event.
            const int own = modifierOfKey(key);
            held_.modifiers =
                event.action == GLFW_RELEASE ? event.modifiers & known & ~own : (event.modifiers & known) | own;
            if (event.action != GLFW_RELEASE) presses_.push_back({{key, held_.modifiers}, event.action == GLFW_REPEAT});
            break;
        }
    }
}

}  // namespace scrim::editor
