#pragma once

#include <vector>

#include "analysis/likeness.hpp"
#include "editor/session/selection.hpp"

namespace scrim::editor {

/// The look's groups as each kind of colour vision sees them, with a warning and a fix for each pair that is alike.
void drawGroupLikeness(Document& document, Selection& selection, const std::vector<analysis::AlikePair>& alike);

}  // namespace scrim::editor
