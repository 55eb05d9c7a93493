#pragma once

#include <array>
#include <scrim/look.hpp>

#include "render/shadow_fit.hpp"
#include "render/surface_programs.hpp"

namespace scrim::render {

/// The block of shaders/scene/environment.glsl, member for member.
struct Environment {
    glm::vec3 toSun;
    float shadowStrength;
    glm::vec3 sunLight;
    float emissiveScale;
    glm::vec3 skyLight;
    float fogStart;
    glm::vec3 groundLight;
    float fogDensity;
    glm::vec3 zenithColor;
    float fogOpacity;
    glm::vec3 horizonColor;
    float shadowRadius;
    glm::vec3 fogColor;
    float shadowReach;
    glm::mat4 worldToSun;
    glm::vec4 cascadeStarts;
    std::array<glm::vec4, maxCascades> cascadeScales;
    std::array<glm::vec4, maxCascades> cascadeOffsets;
    float fogFalloff;
    float originHeight;
    glm::vec2 padding;
};

glm::vec3 directionToSun(const LookLighting& lighting);

/// `shadowSize` is the side of a cascade's map, in texels. `originHeight` is that of Camera::origin.
Environment environmentOf(const Look& look, const ShadowFit& shadows, int shadowSize, float originHeight);

}  // namespace scrim::render
