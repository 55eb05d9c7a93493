#pragma once

#include <span>
#include <vector>

#include "stage/stage.hpp"

namespace scrim::editor {

/// The characters, then the level, as the Stage panel lists them.
std::vector<stage::ItemRef> everyItemOf(const stage::Stage& stage);

/// Where items of `before` stand after an edit, an undo or a reload has moved the lists about, less those that are
/// gone.
std::vector<stage::ItemRef> sameItemsIn(const stage::Stage& after, const stage::Stage& before,
                                        std::span<const stage::ItemRef> items);

}  // namespace scrim::editor
