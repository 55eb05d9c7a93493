// Where a character's path goes through a wall.
#pragma once

#include <string>
#include <vector>

#include "stage/rays.hpp"

namespace scrim::editor {

struct Crossing {
    std::size_t key = 0;  ///< That ends the leg.
    float time = 0;
    glm::vec3 position{0};  ///< On the path.
    stage::ItemRef piece;
    int part = 0;
};

/// The first few places, in order of time, where the middle of its body meets something solid and too steep to walk up.
/// The two faces of a wall are one place, and so is a wall that is passed there and back. Pieces that have a path of
/// their own, as a door may, do not count.
std::vector<Crossing> crossingsOf(const stage::Scene& scene, const stage::LevelRays& level, std::size_t character);

/// "The path goes through wall 2 at 1.5 s, and ...". Empty for none.
std::string describeCrossings(const stage::Scene& scene, const std::vector<Crossing>& crossings);

}  // namespace scrim::editor
