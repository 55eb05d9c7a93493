#include <GLFW/glfw3.h>

#include "editor/shell/shell.hpp"
#include "editor/widgets/probe.hpp"

namespace scrim::editor {
namespace {

void shortcutRow(std::string_view action, std::string_view keys) {
    ui::text(action, color::dim);
    ui::alignRight(ui::textSize(keys).x);
    ui::text(keys);
    probe::state(std::string("shortcut/").append(action), keys);
}

void shortcutsOf(const Commands& commands, std::string_view category) {
    bool headed = false;
    for (const Command& command : commands.all()) {
        if (command.category != category || command.shortcuts.empty()) continue;
        if (!std::exchange(headed, true)) ui::heading(category);
        shortcutRow(command.name, describe(command.shortcuts.front()));
    }
}

void mouseShortcuts() {
    ui::heading("Mouse");
    shortcutRow("Orbit", "Drag, or right drag");
    shortcutRow("Pan", "Shift+drag, or middle");
    shortcutRow("Zoom", "Wheel");
    shortcutRow("Select more", "Ctrl or Shift+click");
    shortcutRow("Select by a box", "Ctrl+drag");
    shortcutRow("Fine steps on a slider", "Shift+drag");
    shortcutRow("Copy or paste a value", "Right click");
    shortcutRow("Cancel a drag", "Esc");
}

}  // namespace

bool drawShortcutList(const Commands& commands, std::span<const KeyPress> presses) {
    if (!ui::beginDialog("shortcuts", "Shortcuts", px(920, 600))) return true;
    ImGui::BeginChild("columns", {0, -px(36)});
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, px(14, 0));
    if (ImGui::BeginTable("list", 3, ImGuiTableFlags_SizingStretchSame)) {
        ImGui::TableNextColumn();
        shortcutsOf(commands, "File");
        shortcutsOf(commands, "Edit");
        shortcutsOf(commands, "Panels");
        ImGui::TableNextColumn();
        shortcutsOf(commands, "View");
        shortcutsOf(commands, "Playback");
        ImGui::TableNextColumn();
        shortcutsOf(commands, "Tools");
        mouseShortcuts();
        ImGui::EndTable();
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
    ImGui::Dummy({0, ImGui::GetFrameHeight()});
    ui::alignRight(px(96));
    const bool closed = ui::button("Close", {.emphasis = ui::Emphasis::Primary, .width = px(96)}) ||
                        wasPressed(presses, GLFW_KEY_ESCAPE) || wasPressed(presses, GLFW_KEY_ENTER);
    if (closed) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    return !closed;
}

}  // namespace scrim::editor
