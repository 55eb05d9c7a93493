#pragma once

#include "editor/workspace.hpp"

namespace scrim::editor {

/// The right end of the viewport's bar: A/B, the debug and colour-vision views, the device and the capture.
void drawViewMenus(Workspace& workspace);

}  // namespace scrim::editor
