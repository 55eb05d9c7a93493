#pragma once

#include "editor/workspace.hpp"

namespace scrim::editor {

/// Every command but those of the panels and tools, which their hosts add.
void addCommands(Workspace& workspace);

}  // namespace scrim::editor
