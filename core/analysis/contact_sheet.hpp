#pragma once

#include <span>
#include <string>

#include "analysis/contrast.hpp"

namespace scrim::analysis {

struct SheetTile {
    model::Image picture;  ///< From closeUp().
    std::string caption;   ///< One line. Only ASCII is drawn; any other letter becomes "?".
    bool failing = false;
};

/// A tile's picture: the silhouette with some of the scene round it, enlarged by a whole number if it is small.
model::Image closeUp(const model::Image& frame, const Contrast& contrast);

/// Rows of up to four, under a title.
model::Image contactSheet(const std::string& title, std::span<const SheetTile> tiles);

}  // namespace scrim::analysis
