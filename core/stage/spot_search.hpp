#pragma once

#include "stage/arrange.hpp"
#include "stage/ground.hpp"

namespace scrim::stage {

/// A place to stand, and a view of it.
struct Spot {
    glm::vec3 feet{0};
    float heading = 0;  ///< Radians about Y.
    View view;
    float hiddenShare = 0;
    /// Set where the level has no ground, and the body stands level with its lowest point.
    std::optional<float> imaginedFloor;
    bool walks = false;  ///< It can walk up to here, hidden all the way.
};

/// Tries a few hundred places near the level's detail from many sides, and takes the one that makes the best picture of
/// a silhouette. `lead` is how far the body would like to walk to get there, in metres; 0 if it stands.
Spot findSpot(const LevelRays& level, const Body& body, float lead, const Progress& progress);

}  // namespace scrim::stage
