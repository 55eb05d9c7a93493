#pragma once

#include <span>
#include <vector>

#include "gl/object.hpp"
#include "render/light_reach.hpp"

namespace scrim::render {

/// What a crowd of lights gives beyond each one's reach. That changes slowly from place to place, so it is summed at
/// the points of a coarse lattice, for a matt surface facing each of the six ways. It casts no shadow.
class FarLight {
public:
    /// Sums again the lights that have changed, and leaves it bound to FarLightUnit. False if there is none.
    bool update(const gl::Api& gl, std::span<const ShiningLight> lights, const model::Bounds& level);

    glm::vec3 origin() const { return origin_; }
    /// Metres between points.
    float spacing() const { return spacing_; }
    /// In points. The texture is six times as deep: +X, -X, +Y and so on.
    glm::ivec3 size() const { return size_; }

private:
    struct Source {
        glm::vec3 position;
        glm::vec3 color;
        glm::vec4 cone;
        float reach;
        float range;

        bool operator==(const Source&) const = default;
    };

    /// Takes out each old source that differs, and puts in the new one. False if starting afresh is no more work.
    bool exchange(std::span<const Source> sources);
    /// An empty lattice.
    void layOut(const model::Bounds& level);
    void add(std::span<const Source> sources, double sign);

    std::vector<Source> sources_;
    std::vector<glm::dvec3> sums_;  ///< As the texture has them. Doubles, so that what is taken out leaves no trace.
    model::Bounds level_;
    glm::vec3 origin_{0};
    float spacing_ = 1;
    glm::ivec3 size_{0};
    gl::Texture texture_;
};

}  // namespace scrim::render
