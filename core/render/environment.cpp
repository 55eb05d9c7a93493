#include "render/environment.hpp"

#include <algorithm>
#include <cmath>
#include <glm/trigonometric.hpp>
#include <limits>

namespace scrim::render {

glm::vec3 directionToSun(const LookLighting& lighting) {
    const float azimuth = glm::radians(lighting.sunAzimuth);
    const float elevation = glm::radians(lighting.sunElevation);
    return {std::sin(azimuth) * std::cos(elevation), std::sin(elevation), std::cos(azimuth) * std::cos(elevation)};
}

Environment environmentOf(const Look& look, const ShadowFit& shadows, int shadowSize, float originHeight) {
    constexpr float softestRadius = 0.15F;  // Metres.
    const LookLighting& lighting = look.lighting;
    const LookFog fog = look.fog.value_or(LookFog{.opacity = 0});
    Environment environment{
        .toSun = directionToSun(lighting),
        .shadowStrength = lighting.shadowStrength,
        .sunLight = linearColor(lighting.sunColor) * lighting.sunIntensity,
        .emissiveScale = lighting.emissiveScale,
        .skyLight = linearColor(lighting.skyColor) * lighting.skyIntensity,
        .fogStart = fog.start,
        .groundLight = linearColor(lighting.groundColor) * lighting.skyIntensity,
        .fogDensity = fog.density,
        .zenithColor = linearColor(lighting.zenithColor),
        .fogOpacity = fog.opacity,
        .horizonColor = linearColor(lighting.horizonColor),
        .shadowRadius = lighting.shadowSoftness * softestRadius,
        .fogColor = linearColor(fog.color),
        .shadowReach = shadows.reach,
        .worldToSun = shadows.worldToSun,
        .cascadeStarts = glm::vec4(std::numeric_limits<float>::max()),
        .fogFalloff = fog.heightFalloff,
        .originHeight = originHeight,
    };
    for (std::size_t index = 0; index < shadows.cascades.size(); ++index) {
        const model::Bounds& box = shadows.cascades[index].box;
        const glm::vec3 scale = glm::vec3(1, 1, -1) / box.size();
        const float texel = std::max(box.size().x, box.size().y) / static_cast<float>(shadowSize);
        environment.cascadeStarts[static_cast<int>(index)] = shadows.cascades[index].start;
        environment.cascadeScales[index] = {scale, texel};
        environment.cascadeOffsets[index] = {0.5F - box.center() * scale, 0};
    }
    return environment;
}

}  // namespace scrim::render
