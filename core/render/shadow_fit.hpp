// Where the sun's shadow maps lie. No OpenGL.
#pragma once

#include <vector>

#include "render/camera.hpp"

namespace scrim::render {

struct Cascade {
    float start = 0;  ///< Metres along the view axis, from which it is the one to use.
    /// In the sun's space. Its sides and its centre take only a few, widely spaced values, so while the camera moves
    /// the texels stay where they are in the world, and the box seldom changes at all.
    model::Bounds box;
};

struct ShadowFit {
    glm::mat4 worldToSun{1};  ///< A rotation that points +Z at the sun.
    std::vector<Cascade> cascades;
    float reach = 0;  ///< Metres along the view axis, by which shadows have faded out.
};

/// Covers as much of `receivers` as the camera sees, with as few cascades as keep texels near the size of pixels.
/// There are none if it sees nothing of them.
ShadowFit fitShadows(const Camera& camera, const model::Bounds& receivers, const glm::vec3& toSun, int mostCascades);

}  // namespace scrim::render
