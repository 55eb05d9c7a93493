#include "render/light_reach.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

namespace scrim::render {
namespace {

/// Of white: about one step of an sRGB byte, in shade.
constexpr float faintestLight = 0.001F;
/// How many lights may reach a point of the level, on average.
constexpr float mostOverlap = 8;

float strengthOf(const glm::vec3& color) {
    return std::max({color.r, color.g, color.b});
}

/// The light at which each one's reach ends, or 0. Each covers a disc of the level, or else all of it.
float endingLight(std::span<const ShiningLight> lights, glm::vec3 levelSize) {
    const float area =
        std::max({levelSize.x * levelSize.z, levelSize.x * levelSize.y, levelSize.y * levelSize.z, 1.0F});
    const auto crowds = [&](float ending) {
        float overlap = 0;
        for (const ShiningLight& light : lights) {
            const float square = std::min(light.range * light.range, strengthOf(light.color) / ending);
            const float width = light.lit.radius / light.reach;  // Less for a spot.
            overlap += std::min(glm::pi<float>() * square * width * width / area, 1.0F);
        }
        return overlap > mostOverlap;
    };
    float low = -20;  // Powers of two.
    float high = 60;
    if (!crowds(std::exp2(low))) return 0;
    while (high - low > 1e-3F) (crowds(std::exp2((low + high) / 2)) ? low : high) = (low + high) / 2;
    return std::exp2(high);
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

void ShiningLight::reachTo(float metres) {
    reach = std::min(std::max(metres, 1e-3F), range);
    lit = litBy(*placed, reach);
}

std::vector<ShiningLight> shiningLights(std::span<const stage::PlacedLight> lights, float scale, glm::vec3 levelSize) {
    std::vector<ShiningLight> shining;
    for (const stage::PlacedLight& light : lights) {
        const float shows = std::sqrt(strengthOf(light.color * scale) / faintestLight);
        // A range far past where the light shows is as good as none, and would cost as much.
        const float range = light.range ? std::min(*light.range, 2 * shows) : shows;
        if (range >= 1e-3F) shining.push_back({&light, light.color * scale, range, range, litBy(light, range)});
    }
    const float ending = endingLight(shining, levelSize);
    for (ShiningLight& light : shining)
        light.reachTo(ending > 0 ? std::sqrt(strengthOf(light.color) / ending) : light.range);
    return shining;
}

glm::vec4 coneRamp(const stage::PlacedLight& light) {
    if (!light.cone) return {0, 0, 0, 1};
    const float edge = std::cos(light.cone->outerAngle);
    return -glm::vec4(light.cone->direction, edge) / std::max(std::cos(light.cone->innerAngle) - edge, 1e-5F);
}

}  // namespace scrim::render
