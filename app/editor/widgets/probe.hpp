// What the editor shows, as text, for programs that drive it. With SCRIM_EDITOR_PROBE naming a file, the editor
// replaces that file after each frame, a line for each widget and each piece of state, in tab-separated columns:
//
//     widget  NAME  LEFT  TOP  RIGHT  BOTTOM  VISIBLE_TOP  VISIBLE_BOTTOM
//     state   NAME  VALUE
//
// Without the variable these calls do nothing.
#pragma once

#include <imgui.h>

#include <string_view>

namespace scrim::editor::probe {

bool enabled();

/// Names the last ImGui item. The widgets of widgets.hpp name themselves, by their label.
void item(std::string_view name);
/// Names something drawn by hand in the current window.
void area(std::string_view name, ImVec2 min, ImVec2 max);
void state(std::string_view name, std::string_view value);
void state(std::string_view name, double value);

/// Forgets the last frame's lines.
void beginFrame();
void write();

}  // namespace scrim::editor::probe
