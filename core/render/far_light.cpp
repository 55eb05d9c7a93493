#include "render/far_light.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "render/surface_programs.hpp"

namespace scrim::render {
namespace {

/// The share of the inverse square that is left at a distance, as shaders/scene/local_light.glsl has it.
float leftWithin(float range, float squareDistance) {
    const float spent = squareDistance / (range * range);
    return std::max(1 - spent * spent, 0.0F);
}

}  // namespace

bool FarLight::update(const gl::Api& gl, std::span<const ShiningLight> lights, const model::Bounds& level) {
    std::vector<Source> sources;
    for (const ShiningLight& light : lights) {
        if (light.reach < light.range)
            sources.push_back({light.placed->position, light.color, coneRamp(*light.placed), light.reach, light.range});
    }
    if (sources.empty()) return false;
    if (!texture_) texture_ = gl::Texture(gl);
    gl.ActiveTexture(GL_TEXTURE0 + FarLightUnit);
    gl.BindTexture(GL_TEXTURE_3D, texture_.name());
    if (sources == sources_ && level.min == level_.min && level.max == level_.max) return true;

    sources_ = std::move(sources);
    level_ = level;
    layOut();
    gl.TexImage3D(GL_TEXTURE_3D, 0, GL_RGBA16F, size_.x, size_.y, 6 * size_.z, 0, GL_RGB, GL_FLOAT, sum().data());
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        gl.TexParameteri(GL_TEXTURE_3D, filter, GL_LINEAR);
    return true;
}

void FarLight::layOut() {
    constexpr int mostPoints = 1500;
    constexpr float mostAlong = 32;  // Six times this is within the depth that every driver allows.
    const glm::vec3 extent = level_.size();
    for (spacing_ = std::max({extent.x, extent.y, extent.z, 1.0F}) / mostAlong;; spacing_ *= 1.1F) {
        size_ = glm::ivec3(glm::ceil(extent / spacing_)) + 1;
        if (size_.x * size_.y * size_.z <= mostPoints) break;
    }
    origin_ = level_.min;
}

std::vector<glm::vec3> FarLight::sum() const {
    const int points = size_.x * size_.y * size_.z;
    std::vector<glm::vec3> texels(6 * static_cast<std::size_t>(points));
    for (int index = 0; index < points; ++index) {
        const glm::ivec3 place(index % size_.x, index / size_.x % size_.y, index / (size_.x * size_.y));
        const glm::vec3 point = origin_ + glm::vec3(place) * spacing_;
        glm::vec3 sides[6]{};
        for (const Source& source : sources_) {
            const glm::vec3 offset = source.position - point;
            const float square = std::max(glm::dot(offset, offset), 1e-12F);
            if (square >= source.range * source.range) continue;
            const glm::vec3 toLight = offset / std::sqrt(square);
            const float cone = std::clamp(glm::dot(source.cone, glm::vec4(toLight, 1)), 0.0F, 1.0F);
            const float left = leftWithin(source.range, square) - leftWithin(source.reach, square);
            const glm::vec3 light = source.color * (left * cone * cone / square);
            for (int axis = 0; axis < 3; ++axis)
                sides[2 * axis + (toLight[axis] < 0)] += light * std::abs(toLight[axis]);
        }
        // A half float ends at 65504.
        for (int side = 0; side < 6; ++side) texels[side * points + index] = glm::min(sides[side], 6e4F);
    }
    return texels;
}

}  // namespace scrim::render
