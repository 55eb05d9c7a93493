#pragma once

#include <vector>

#include "shape.hpp"

namespace sample {

/// A rectangle of the ground, in X and Z.
struct Plot {
    glm::vec2 low;
    glm::vec2 high;
};

/// A walled garden.
struct Level {
    static constexpr Plot vaultPlot{{5.5F, -9.5F}, {9.0F, -6.5F}};
    static constexpr float vaultHeight = 3.4F;
    static constexpr Plot cottagePlot{{-9.5F, 1.6F}, {-4.5F, 5}};
    static constexpr float cottageHeight = 4.9F;
    static constexpr float cottageEaves = 0.4F;  ///< How far its roof reaches past its plot.
    static constexpr glm::vec2 danceTree{-10, -7};

    Shape scenery;
    /// Apart from the scenery, so that it can be outlined.
    Shape cottage;
    /// Lined with lead: no silhouette shows through it.
    Shape vault;
    std::vector<Plot> obstacles;
};

Level buildLevel();

}  // namespace sample
