#include "render/light_reach.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

namespace scrim::render {
namespace {

/// Of white: about one step of an sRGB byte, in shade.
constexpr float faintestLight = 0.001F;
/// How many lights without a range may reach a point of the level, on average.
constexpr float mostOverlap = 8;

float strengthOf(const glm::vec3& color) {
    return std::max({color.r, color.g, color.b});
}

/// The light at which those without a range end. Each covers a disc of pi * strength / that, or else the whole level.
float endingLight(std::span<const ShiningLight> lights, glm::vec3 levelSize) {
    const float area =
        std::max({levelSize.x * levelSize.z, levelSize.x * levelSize.y, levelSize.y * levelSize.z, 1.0F});
    std::vector<float> coverings;  // The ending light at which each just covers the level.
    float sum = 0;
    for (const ShiningLight& light : lights) {
        if (!light.placed->range) sum += coverings.emplace_back(glm::pi<float>() * strengthOf(light.color) / area);
    }
    if (static_cast<float>(coverings.size()) <= mostOverlap) return faintestLight;
    // However strong a light is, it takes only one of the places.
    std::sort(coverings.rbegin(), coverings.rend());
    float places = mostOverlap;
    for (const float covering : coverings) {
        if (places == 1 || covering <= sum / places) break;
        sum -= covering;
        --places;
    }
    return std::max(faintestLight, sum / places);
}

Sphere litBy(const stage::PlacedLight& light, float reach) {
    if (!light.cone) return {light.position, reach};
    const float cosine = std::cos(light.cone->outerAngle);
    const float sine = std::sin(light.cone->outerAngle);
    // A wide cone fits the sphere round its rim, and a narrow one that through its rim and its tip.
    if (sine > cosine) return {light.position + light.cone->direction * reach * cosine, reach * sine};
    const float radius = reach / (2 * cosine);
    return {light.position + light.cone->direction * radius, radius};
}

}  // namespace

bool Sphere::touches(const model::Bounds& box) const {
    const glm::vec3 gap = center - glm::min(glm::max(center, box.min), box.max);
    return glm::dot(gap, gap) <= radius * radius;
}

std::vector<ShiningLight> shiningLights(std::span<const stage::PlacedLight> lights, float scale, glm::vec3 levelSize) {
    std::vector<ShiningLight> shining;
    for (const stage::PlacedLight& light : lights) {
        if (strengthOf(light.color * scale) > 0) shining.push_back({.placed = &light, .color = light.color * scale});
    }
    const float ending = endingLight(shining, levelSize);
    for (ShiningLight& light : shining) {
        const float strength = strengthOf(light.color);
        const std::optional<float>& range = light.placed->range;
        // A range far past where the light shows is as good as none, and would cost as much.
        light.reach = range ? std::min(*range, 2 * std::sqrt(strength / faintestLight)) : std::sqrt(strength / ending);
        light.reach = std::max(light.reach, 1e-3F);
        light.lit = litBy(*light.placed, light.reach);
    }
    return shining;
}

}  // namespace scrim::render
