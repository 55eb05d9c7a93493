// How far each point and spot light is drawn.
#pragma once

#include <span>
#include <vector>

#include "model/bounds.hpp"
#include "stage/lights.hpp"

namespace scrim::render {

struct Sphere {
    glm::vec3 center;
    float radius;

    model::Bounds bounds() const { return {center - radius, center + radius}; }
    bool touches(const model::Bounds& box) const;
};

struct ShiningLight {
    const stage::PlacedLight* placed;
    glm::vec3 color;  ///< Under the look.
    float range;      ///< Metres at which it has faded to nothing.
    float reach;      ///< Metres to which pixels work it out. What is left of it up to `range` is FarLight's.
    Sphere lit;       ///< Holds all within its reach that it lights.

    /// At most to its range.
    void reachTo(float metres);
};

/// Those that give any light, in order. One without a range gets that at which it no longer shows. Where they crowd a
/// level of that size, each reaches less far than that, so that a pixel's cost has a bound.
std::vector<ShiningLight> shiningLights(std::span<const stage::PlacedLight> lights, float scale, glm::vec3 levelSize);

/// Its dot product with (the direction to the light, 1) runs from 0 at the cone's edge to 1 at its inner angle.
glm::vec4 coneRamp(const stage::PlacedLight& light);

}  // namespace scrim::render
