#include "editor/widgets/commands.hpp"

#include <GLFW/glfw3.h>
#include <imgui_internal.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "editor/widgets/probe.hpp"
#include "editor/widgets/widgets.hpp"

namespace scrim::editor {
namespace {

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

/// Whether a text field that has the keyboard has a use for the chord.
bool belongsToTyping(KeyChord chord) {
    if (chord.key >= GLFW_KEY_F1 && chord.key <= GLFW_KEY_F25) return false;
    if ((chord.modifiers & GLFW_MOD_CONTROL) == 0 || (chord.modifiers & GLFW_MOD_ALT) != 0) return true;
    return chord.key >= GLFW_KEY_ESCAPE ||
           std::string_view("ACVXYZ").find(static_cast<char>(chord.key)) != std::string_view::npos;
}

std::string firstShortcut(const Command& command) {
    return command.shortcuts.empty() ? "" : describe(command.shortcuts.front());
}

}  // namespace

std::string describe(KeyChord chord) {
    std::string words;
    if (chord.modifiers & GLFW_MOD_CONTROL) words += "Ctrl+";
    if (chord.modifiers & GLFW_MOD_ALT) words += "Alt+";
    if (chord.modifiers & GLFW_MOD_SHIFT) words += "Shift+";
    return words + nameOfKey(chord.key);
}

const Command& Commands::named(std::string_view name) const {
    const auto found =
        std::find_if(commands_.begin(), commands_.end(), [&](const Command& command) { return command.name == name; });
    if (found == commands_.end()) throw std::logic_error("No command is named " + std::string(name));
    return *found;
}

void Commands::request(std::string_view name) {
    request(named(name));
}

void Commands::request(const Command& command) {
    if (ImGui::GetIO().WantTextInput) ImGui::ClearActiveID();
    requested_.push_back(&command);
}

void Commands::requestFor(std::span<const KeyPress> presses) {
    for (const KeyPress& press : presses) {
        if (ImGui::GetIO().WantTextInput && belongsToTyping(press.chord)) continue;
        for (const Command& command : commands_) {
            const bool bound = std::count(command.shortcuts.begin(), command.shortcuts.end(), press.chord) > 0;
            if (bound && (command.repeats || !press.repeat)) request(command);
        }
    }
}

void Commands::runDue() {
    for (const Command* command : std::exchange(due_, std::exchange(requested_, {}))) {
        if (command->isEnabled()) command->run();
    }
}

void Commands::menuItem(std::string_view name, std::string_view caption) {
    const Command& command = named(name);
    const std::string shortcut = firstShortcut(command);
    if (ui::menuItem(caption.empty() ? name : caption,
                     {.shortcut = shortcut, .checked = command.isChecked(), .enabled = command.isEnabled()})) {
        request(command);
    }
    if (!caption.empty()) probe::item(name);
}

void Commands::iconButton(const char* glyph, std::string_view name) {
    const Command& command = named(name);
    ImGui::BeginDisabled(!command.isEnabled());
    if (ui::iconButton(glyph, name, command.isChecked(), firstShortcut(command))) request(command);
    ImGui::EndDisabled();
}

}  // namespace scrim::editor
