// The lights of a stage and of its models, in the world at one moment.
#pragma once

#include <glm/mat4x4.hpp>
#include <optional>
#include <vector>

#include "model/pose.hpp"
#include "stage/stage.hpp"

namespace scrim::stage {

/// Every number is finite and in range.
struct PlacedLight {
    ItemRef item;  ///< That it rides on.
    glm::vec3 position{0};
    glm::vec3 color{0};          ///< Linear, times the intensity as Light has it.
    std::optional<float> range;  ///< None: it has no end.
    bool castsShadow = true;

    struct Cone {
        glm::vec3 direction;  ///< Of unit length.
        float innerAngle;     ///< Radians from the axis.
        float outerAngle;
    };
    std::optional<Cone> cone;
};

/// `itemToWorld` is Scene::spaceOf(). Its scale moves the light, and leaves its range and intensity alone.
PlacedLight placeLight(const Light& light, ItemRef item, const glm::mat4& itemToWorld);

/// Appends those of a model's lamps that shine. They are scaled with the model, which then looks as it did.
void addLamps(std::vector<PlacedLight>& lights, const model::Pose& pose, ItemRef item, const glm::mat4& modelToWorld);

}  // namespace scrim::stage
