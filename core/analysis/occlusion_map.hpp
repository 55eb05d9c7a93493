// How hidden the view target would be from the game's camera, wherever it could stand. It casts rays, and needs no GL.
#pragma once

#include <optional>
#include <vector>

#include "stage/arrange.hpp"

namespace scrim::analysis {

struct OcclusionOptions {
    int resolution = 128;       ///< Cells along the longer side of the ground, at most.
    float occluderGap = 0.25f;  ///< The look's.
    /// Leaves out roofs, table tops and whatever else the view target cannot walk to from its place or its path.
    bool reachableOnly = true;
    float aspect = 16.0f / 9;  ///< Of the game's picture.

    bool operator==(const OcclusionOptions&) const = default;
};

struct OcclusionCell {
    glm::ivec2 place{0};  ///< In the grid, along X and Z. Storeys share one.
    glm::vec3 feet{0};
    glm::vec3 normal{0, 1, 0};
    float hiddenShare = 0;
    bool onScreen = true;  ///< False where a camera that stands still does not look.
};

struct OcclusionMap {
    glm::vec2 origin{0};  ///< The X and Z of the grid's corner.
    glm::ivec2 size{0};
    float cellSize = 1;
    std::vector<OcclusionCell> cells;  ///< Row by row; within a place, the highest first.
    float unreachableShare = 0;        ///< Of all the ground, what `reachableOnly` left out.

    /// The cell at a point's place that is nearest its height, if one is within `reach` of it.
    const OcclusionCell* cellAt(const glm::vec3& point, float reach) const;
    /// The same, or else the nearest cell within `radius` of the point, seen from above.
    const OcclusionCell* cellNear(const glm::vec3& point, float reach, float radius) const;
    /// The share of the cells on screen where a silhouette would show, with that `minHiddenShare`.
    float shareShowing(float threshold) const;
};

/// Empty without a view target, or any ground for it. Throws model::Cancelled if `progress` returns false.
OcclusionMap mapOcclusion(const stage::Scene& scene, const OcclusionOptions& options,
                          const stage::Progress& progress = {});

}  // namespace scrim::analysis
