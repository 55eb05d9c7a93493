#pragma once

#include "editor/workspace.hpp"

namespace scrim::editor {

/// Play, pause, the time and a scrubber, on the current line.
void drawTransport(Workspace& workspace, float width);

}  // namespace scrim::editor
