#include "stage/view.hpp"

#include <algorithm>
#include <cmath>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace scrim::stage {
namespace {

/// The width and height that is drawn: in metres, or in perspective at a depth of 1.
glm::vec2 extentOf(const View& view, glm::ivec2 frameSize) {
    const glm::vec2 size = view.artSize(glm::max(frameSize, 1));
    if (view.pixelScale > 0) return size * view.texelSize;
    const float height = view.orthographic ? view.height : 2 * std::tan(glm::radians(view.fov) / 2);
    return {height * size.x / size.y, height};
}

/// How much of what is drawn the frame shows: a pixel-perfect picture can overhang its top and right.
glm::vec2 shownShare(const View& view, glm::ivec2 frameSize) {
    if (view.pixelScale <= 0) return glm::vec2(1);
    const glm::ivec2 size = glm::max(frameSize, 1);
    return glm::vec2(size) / glm::vec2(view.artSize(size) * view.pixelScale);
}

}  // namespace

glm::vec3 View::forward() const {
    const glm::vec3 along = target - position;
    const float length = glm::length(along);
    return length > 0 ? along / length : glm::vec3(0, 0, -1);
}

glm::mat3 View::axes() const {
    const glm::vec3 ahead = forward();
    glm::vec3 right = glm::cross(ahead, up);
    // Straight down, the picture's top is -Z, as on a map.
    if (glm::length(right) < 1e-5f) right = std::abs(ahead.x) < 0.9f ? glm::vec3(1, 0, 0) : glm::vec3(0, 0, 1);
    right = glm::normalize(right - ahead * glm::dot(right, ahead));
    return {right, glm::cross(right, ahead), -ahead};
}

glm::mat4 View::viewMatrix() const {
    return glm::translate(glm::mat4(glm::transpose(axes())), -position);
}

glm::mat4 View::projectionMatrix(glm::ivec2 frameSize) const {
    const glm::vec2 half = extentOf(*this, frameSize) * (orthographic ? 0.5f : 0.5f * nearPlane);
    return orthographic ? glm::ortho(-half.x, half.x, -half.y, half.y, nearPlane, farPlane)
                        : glm::frustum(-half.x, half.x, -half.y, half.y, nearPlane, farPlane);
}

glm::ivec2 View::artSize(glm::ivec2 frameSize) const {
    return pixelScale > 0 ? (frameSize + pixelScale - 1) / pixelScale : frameSize;
}

Ray View::rayThrough(glm::vec2 point, glm::ivec2 frameSize) const {
    const glm::vec2 drawn = glm::vec2(point.x, 1 - point.y) * shownShare(*this, frameSize);
    const glm::vec3 across = axes() * glm::vec3((drawn - 0.5f) * extentOf(*this, frameSize), 0);
    if (orthographic) return {position + across + forward() * nearPlane, forward()};
    return {position + (forward() + across) * nearPlane, glm::normalize(forward() + across)};
}

Ray View::rayTo(const glm::vec3& world) const {
    const float depth = glm::dot(world - position, forward());
    if (orthographic || depth <= 0) return {world - forward() * (depth - nearPlane), forward()};
    return {position + (world - position) * (nearPlane / depth), glm::normalize(world - position)};
}

std::optional<glm::vec2> View::project(const glm::vec3& world, glm::ivec2 frameSize) const {
    const glm::vec3 local = (world - position) * axes();
    if (-local.z < nearPlane) return std::nullopt;
    const glm::vec2 drawn = glm::vec2(local) / (extentOf(*this, frameSize) * (orthographic ? 1 : -local.z)) + 0.5f;
    const glm::vec2 shown = drawn / shownShare(*this, frameSize);
    return glm::vec2(shown.x, 1 - shown.y);
}

float View::heightAt(const glm::vec3& world) const {
    if (orthographic) return height;
    return 2 * std::tan(glm::radians(fov) / 2) * std::max(glm::dot(world - position, forward()), nearPlane);
}

View framing(View view, const model::Bounds& box, float aspect) {
    if (box.empty()) return view;
    constexpr float margin = 1.1f;
    const glm::mat3 axes = view.axes();
    const glm::vec3 half = glm::max(box.size() / 2.0f, 1e-4f);
    const float radius = glm::length(half);
    const float slope = std::tan(glm::radians(view.fov) / 2);
    float halfHeight = 0;
    float distance = 0;
    for (int corner = 0; corner < 8; ++corner) {
        const glm::vec3 local = half * glm::vec3(corner & 1 ? 1 : -1, corner & 2 ? 1 : -1, corner & 4 ? 1 : -1) * axes;
        const float needed = margin * std::max(std::abs(local.y), std::abs(local.x) / aspect);
        halfHeight = std::max(halfHeight, needed);
        distance = std::max(distance, local.z + needed / slope);
    }
    if (view.orthographic) distance = std::max(distance, 2 * radius);
    view.target = box.center();
    view.position = view.target + axes[2] * distance;
    view.height = 2 * halfHeight;
    view.nearPlane = std::clamp(view.nearPlane, distance / 1000, distance / 20);
    view.farPlane = std::max(view.farPlane, distance + 2 * radius);
    return view;
}

}  // namespace scrim::stage
