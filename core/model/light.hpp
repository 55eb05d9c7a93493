#pragma once

#include <glm/ext/scalar_constants.hpp>
#include <glm/vec3.hpp>
#include <optional>

namespace scrim::model {

/// What takes a white, matt surface that faces it at 1 m to white, as in Blender. That shows 1 W/m^2 as 1 / pi, and its
/// exporter writes 683 lumens for a watt.
inline constexpr float candelaOfWhite = 683 * glm::pi<float>();

/// A point or a spot light of KHR_lights_punctual, as the file has it. Clips can take any value out of its range.
struct Light {
    bool spot = false;
    glm::vec3 color{1};  ///< Linear.
    float candela = 1;
    std::optional<float> range;  ///< None: it has no end.
    float innerAngle = 0;        ///< Radians from a spot's axis.
    float outerAngle = glm::pi<float>() / 4;
};

/// A light on a node of the scene. A spot shines down the node's -Z.
struct Lamp {
    int node = 0;
    int light = 0;
};

}  // namespace scrim::model
