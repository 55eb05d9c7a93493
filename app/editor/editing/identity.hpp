#pragma once

#include <optional>

#include "stage/stage.hpp"

namespace scrim::editor {

/// Where an item of `before` stands after an edit, an undo or a reload has moved the lists about; nothing if it is
/// gone.
std::optional<stage::ItemRef> sameItemIn(const stage::Stage& after, const stage::Stage& before, stage::ItemRef item);

}  // namespace scrim::editor
