#include "stage/lights.hpp"

#include <algorithm>
#include <cmath>
#include <glm/gtc/color_space.hpp>
#include <glm/matrix.hpp>
#include <glm/trigonometric.hpp>

#include "model/limits.hpp"

namespace scrim::stage {
namespace {

/// False for a vector that is not finite, too.
bool isModerate(const glm::vec3& vector) {
    return glm::all(glm::lessThan(glm::abs(vector), glm::vec3(model::limits::coordinate)));
}

/// A node that is scaled to nothing points down.
glm::vec3 unitOrDown(const glm::vec3& vector) {
    return std::isnormal(glm::dot(vector, vector)) ? glm::normalize(vector) : glm::vec3(0, -1, 0);
}

}  // namespace

PlacedLight placeLight(const Light& light, ItemRef item, const glm::mat4& itemToWorld) {
    PlacedLight placed{.item = item,
                       .position = itemToWorld * glm::vec4(light.position, 1),
                       .color = glm::convertSRGBToLinear(light.color) * light.intensity,
                       .range = light.range,
                       .castsShadow = light.castsShadow};
    if (light.type == LightType::Spot) {
        const float angle = glm::radians(light.angle);
        placed.cone = {unitOrDown(glm::mat3(itemToWorld) * light.direction), angle * (1 - light.softness), angle};
    }
    return placed;
}

void addLamps(std::vector<PlacedLight>& lights, const model::Pose& pose, ItemRef item, const glm::mat4& modelToWorld) {
    const float scale = std::cbrt(std::abs(glm::determinant(glm::mat3(modelToWorld))));
    for (const model::Lamp& lamp : pose.model().lamps) {
        const model::Light& light = pose.lightOf(lamp);
        const glm::mat4 toWorld = modelToWorld * pose.nodeMatrix(lamp.node);
        PlacedLight placed{
            .item = item,
            .position = toWorld[3],
            .color = glm::max(light.color, 0.0f) * (light.candela / model::candelaOfWhite * scale * scale)};
        if (light.range) placed.range = std::min(*light.range * scale, model::limits::coordinate);
        if (light.spot) {
            const float outer = std::fmin(std::fmax(light.outerAngle, 0.0f), glm::pi<float>() / 2);
            placed.cone = {unitOrDown(-toWorld[2]), std::fmin(std::fmax(light.innerAngle, 0.0f), outer), outer};
        }
        const bool shines = pose.shows(lamp) && light.candela > 0 && placed.range.value_or(1) > 0;
        if (shines && isModerate(placed.position) && isModerate(placed.color)) lights.push_back(placed);
    }
}

}  // namespace scrim::stage
