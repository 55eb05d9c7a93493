#pragma once

#include "editor/workspace.hpp"

namespace scrim::editor {

/// The dialog that lists every command that has a key, and what the mouse does.
void drawShortcutList(Workspace& workspace);

}  // namespace scrim::editor
