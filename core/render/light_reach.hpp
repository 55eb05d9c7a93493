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
    float reach;      ///< Metres at which it has faded to nothing.
    Sphere lit;       ///< Holds all that it lights.
};

/// Those that give any light, in order. One without a range ends where it no longer shows; where such lights crowd a
/// level of that size, they all end sooner, so that their cost has a bound.
std::vector<ShiningLight> shiningLights(std::span<const stage::PlacedLight> lights, float scale, glm::vec3 levelSize);

}  // namespace scrim::render
