// Where an item is at a time. Nothing here has state, so scrubbing to a time equals playing to it.
#pragma once

#include <glm/common.hpp>
#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>

#include "stage/stage.hpp"

namespace scrim::stage {

/// `value` brought into 0..period; 0 if it is not finite.
double wrap(double value, double period);

/// Rounded to thousandths, so that what a tool computes reads well in a file.
float tidy(float value);
glm::vec3 tidy(const glm::vec3& value);
/// A number or a vector, at the nearest multiple of `step`.
template <class Value>
Value inStepsOf(const Value& value, float step) {
    return glm::round(value / step) * step;
}

/// From degrees about X, then Y, then Z; and back.
glm::mat3 rotationMatrix(const glm::vec3& degrees);
glm::vec3 rotationDegrees(const glm::mat3& rotation);

glm::vec3 positionAt(const Item& item, double time);
/// Radians about Y that turn +Z along the item's path, rounded at its corners; 0 if it never moves over the ground.
float headingAt(const Item& item, double time);
/// Model to world.
glm::mat4 transformAt(const Item& item, double time);
/// Seconds into its clip or its sprite's frames, before they are looped.
double clipTimeAt(const Item& item, double time);
/// `opacity` times `fade`.
float opacityAt(const Item& item, double time);

/// The time of the last key of any path or fade; 0 if there is none.
float pathsLength(const Stage& stage);

/// Moves the item, with its whole path.
void translate(Item& item, const glm::vec3& offset);
/// The fewest points that stay within `tolerance` of a line through all of them, turns and ends included.
std::vector<glm::vec3> simplified(const std::vector<glm::vec3>& points, float tolerance);
/// Times the keys so that the path is walked at one speed, in metres a second, from its first key's time.
void retime(std::vector<PathKey>& path, float speed);

}  // namespace scrim::stage
