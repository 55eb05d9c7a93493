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
