#pragma once

#include <vector>

#include "analysis/likeness.hpp"

namespace scrim::editor {

class Workspace;

/// The look's groups as each kind of colour vision sees them, with a warning and a fix for each pair that is alike.
void drawGroupLikeness(Workspace& workspace, const std::vector<analysis::AlikePair>& alike);

}  // namespace scrim::editor
