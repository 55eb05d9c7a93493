#include "render/far_light.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "render/surface_programs.hpp"

namespace scrim::render {
namespace {

constexpr float brightestFarLight = 6e4F;  // A half float ends at 65504.

/// The share of the inverse square that is left at a distance, as shaders/scene/local_light.glsl has it.
float leftWithin(float range, float squareDistance) {
    const float spent = squareDistance / (range * range);
    return std::max(1 - spent * spent, 0.0F);
}

}  // namespace

bool FarLight::update(const gl::Api& gl, std::span<const ShiningLight> lights, const model::Bounds& level) {
    if (std::ranges::none_of(lights, [](const ShiningLight& light) { return light.reach < light.range; })) return false;
    // The stage's order, which the view does not change.
    std::vector<ShiningLight> ordered(lights.begin(), lights.end());
    std::ranges::sort(ordered, {}, &ShiningLight::placed);
    std::vector<Source> sources;
    for (const ShiningLight& light : ordered)
        sources.push_back({light.placed->position, light.color, coneRamp(*light.placed), light.reach, light.range});

    if (!texture_) texture_ = gl::Texture(gl);
    gl.ActiveTexture(GL_TEXTURE0 + FarLightUnit);
    gl.BindTexture(GL_TEXTURE_3D, texture_.name());
    const bool sameLevel = level.min == level_.min && level.max == level_.max;
    if (sameLevel && sources == sources_) return true;

    if (!sameLevel || !exchange(sources)) {
        layOut(level);
        add(sources, 1);
    }
    sources_ = std::move(sources);
    std::vector<glm::vec3> texels(sums_.size());
    std::ranges::transform(sums_, texels.begin(),
                           [](const glm::dvec3& sum) { return glm::clamp(glm::vec3(sum), 0.0F, brightestFarLight); });
    gl.TexImage3D(GL_TEXTURE_3D, 0, GL_RGBA16F, size_.x, size_.y, 6 * size_.z, 0, GL_RGB, GL_FLOAT, texels.data());
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        gl.TexParameteri(GL_TEXTURE_3D, filter, GL_LINEAR);
    return true;
}

bool FarLight::exchange(std::span<const Source> sources) {
    if (sources.size() != sources_.size()) return false;
    std::vector<Source> gone;
    std::vector<Source> come;
    for (std::size_t index = 0; index < sources.size(); ++index) {
        if (sources[index] == sources_[index]) continue;
        gone.push_back(sources_[index]);
        come.push_back(sources[index]);
    }
    if (2 * come.size() >= sources.size()) return false;
    add(gone, -1);
    add(come, 1);
    return true;
}

void FarLight::layOut(const model::Bounds& level) {
    level_ = level;
    constexpr int mostPoints = 1500;
    constexpr float mostAlong = 32;  // Six times this is within the depth that every driver allows.
    const glm::vec3 extent = level_.size();
    for (spacing_ = std::max({extent.x, extent.y, extent.z, 1.0F}) / mostAlong;; spacing_ *= 1.1F) {
        size_ = glm::ivec3(glm::ceil(extent / spacing_)) + 1;
        if (size_.x * size_.y * size_.z <= mostPoints) break;
    }
    origin_ = level_.min;
    sums_.assign(std::size_t{6} * size_.x * size_.y * size_.z, glm::dvec3(0));
}

void FarLight::add(std::span<const Source> sources, double sign) {
    const int points = size_.x * size_.y * size_.z;
    for (int index = 0; index < points; ++index) {
        const glm::ivec3 place(index % size_.x, index / size_.x % size_.y, index / (size_.x * size_.y));
        const glm::vec3 point = origin_ + glm::vec3(place) * spacing_;
        glm::dvec3 sides[6]{};
        for (const Source& source : sources) {
            const glm::vec3 offset = source.position - point;
            const float square = std::max(glm::dot(offset, offset), 1e-12F);
            if (square >= source.range * source.range || source.reach == source.range) continue;
            const float inverse = 1 / std::sqrt(square);
            const glm::vec3 toLight = offset * inverse;
            const float cone = std::clamp(glm::dot(source.cone, glm::vec4(toLight, 1)), 0.0F, 1.0F);
            const float left = leftWithin(source.range, square) - leftWithin(source.reach, square);
            const glm::dvec3 light(
                glm::min(source.color * (left * cone * cone * inverse * inverse), brightestFarLight));
            for (int axis = 0; axis < 3; ++axis)
                sides[2 * axis + (toLight[axis] < 0)] += light * static_cast<double>(std::abs(toLight[axis]));
        }
        for (int side = 0; side < 6; ++side) sums_[side * points + index] += sign * sides[side];
    }
}

}  // namespace scrim::render
