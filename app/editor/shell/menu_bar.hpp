#pragma once

#include "editor/widgets/widgets.hpp"
#include "editor/workspace.hpp"

namespace scrim::editor {

/// The menus, the names of what is open, and Export.
void drawMenuBar(Workspace& workspace, const ui::Box& box);

}  // namespace scrim::editor
