#pragma once

#include "editor/workspace.hpp"

namespace scrim::editor {

/// The game's camera, and the stage's clipping plane.
void drawCameraPage(Workspace& workspace);

}  // namespace scrim::editor
