#pragma once

#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <optional>

#include "model/bounds.hpp"

namespace scrim::stage {

struct Ray {
    glm::vec3 origin{0};
    glm::vec3 direction{0, 0, -1};  ///< Unit length.

    glm::vec3 at(float distance) const { return origin + direction * distance; }
};

/// A camera at one moment: the game's, from cameraAt(), or any other, such as the editor's.
struct View {
    glm::vec3 position{0, 0, 10};
    glm::vec3 target{0};  ///< In the middle of the picture.
    glm::vec3 up{0, 1, 0};
    bool orthographic = false;
    float fov = 40;    ///< Vertical, degrees; perspective only.
    float height = 8;  ///< Metres; orthographic only.
    float nearPlane = 0.1f;
    float farPlane = 1000;
    /// Above 0 the view is pixel-perfect: draw it at artSize() with a pixel ratio of 1 and no anti-aliasing, then show
    /// each pixel as a square of this side, from the frame's lower left.
    int pixelScale = 0;
    float texelSize = 1;  ///< Metres an art pixel, if it is pixel-perfect.

    bool operator==(const View&) const = default;

    /// Unit length.
    glm::vec3 forward() const;
    /// Its right, up and back, as columns. They are sound when the view looks along `up`, too.
    glm::mat3 axes() const;
    /// World to camera.
    glm::mat4 viewMatrix() const;
    /// OpenGL's conventions. `frameSize` is in buffer pixels; only its shape matters, unless the view is pixel-perfect.
    glm::mat4 projectionMatrix(glm::ivec2 frameSize) const;
    /// The size to draw at: `frameSize`, or what covers it once scaled by `pixelScale`.
    glm::ivec2 artSize(glm::ivec2 frameSize) const;

    /// From the near plane through a point of the frame, given as 0..1 from its top left.
    Ray rayThrough(glm::vec2 point, glm::ivec2 frameSize) const;
    /// From the near plane to a point of the world.
    Ray rayTo(const glm::vec3& world) const;
    /// The reverse of rayThrough(); nothing for what is behind the near plane.
    std::optional<glm::vec2> project(const glm::vec3& world, glm::ivec2 frameSize) const;
    /// How many metres the picture is high at a point's depth.
    float heightAt(const glm::vec3& world) const;
};

/// The view from the same direction that just holds the box. `aspect` is width over height.
View framing(View view, const model::Bounds& box, float aspect);

}  // namespace scrim::stage
