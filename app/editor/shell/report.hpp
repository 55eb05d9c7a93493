#pragma once

#include "editor/workspace.hpp"

namespace scrim::editor {

/// Tells the probe (widgets/probe.hpp) what is open and how it is being shown.
void reportState(const Workspace& workspace);

}  // namespace scrim::editor
