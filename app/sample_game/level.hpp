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

    Shape scenery;
    /// Lined with lead: no silhouette shows through it.
    Shape vault;
    std::vector<Plot> obstacles;
};

Level buildLevel();

}  // namespace sample
