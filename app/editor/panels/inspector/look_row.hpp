#pragma once

#include "editor/workspace.hpp"

namespace scrim::editor {

/// One value of the look: its label, its widget, the mark and the revert of an override, and its problem.
void drawLookRow(Workspace& workspace, const look::Key& key);

/// The look's problem at that JSON path, if it has one, as a note.
void drawProblemAt(const Workspace& workspace, const std::string& path);

std::string clipboardText();

}  // namespace scrim::editor
