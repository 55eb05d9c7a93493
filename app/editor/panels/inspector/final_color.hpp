#pragma once

#include "look/fields.hpp"

namespace scrim::editor {

class Workspace;

/// A swatch of what the colour at `key` becomes after tone mapping and grade. It opens a picker for that final colour,
/// which solves for the preset's value.
void drawFinalColor(Workspace& workspace, const look::Key& key, float width);

}  // namespace scrim::editor
