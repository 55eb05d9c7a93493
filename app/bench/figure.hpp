#pragma once

#include <cstdint>
#include <glm/mat4x4.hpp>
#include <vector>

#include "model/bounds.hpp"

namespace scrim::bench {

/// A character's mesh, drawn in one call.
struct Figure {
    struct Vertex {
        glm::vec3 position;
        glm::vec4 joints{0};
        glm::vec4 weights{1, 0, 0, 0};
    };

    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    /// With one alone, nothing is skinned.
    std::vector<glm::mat4> jointMatrices{glm::mat4(1)};
    /// As a game would give them: sure to hold it, but not the tightest.
    model::Bounds bounds;
};

/// 4,608 triangles, half as wide as tall.
Figure ellipsoid();

/// The skinned parts of the demo's hero, in mid-stride.
Figure demoHero();

}  // namespace scrim::bench
