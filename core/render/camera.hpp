#pragma once

#include <array>
#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>

#include "model/bounds.hpp"
#include "render/settings.hpp"
#include "stage/scene.hpp"

namespace scrim::render {

/// Pixels of the frame, from its lower left; `high` is the first that is outside.
struct PixelBox {
    glm::ivec2 low{0};
    glm::ivec2 high{0};

    bool empty() const { return low.x >= high.x || low.y >= high.y; }
};

/// The inside of six planes: left, right, bottom, top, near, far.
struct Frustum {
    std::array<glm::vec4, 6> planes;

    /// What the matrix, whose clip z runs from -1 at the near plane to 1, takes into `low`..`high` of normalised device
    /// coordinates.
    explicit Frustum(const glm::mat4& viewProjection, glm::vec2 low = glm::vec2(-1), glm::vec2 high = glm::vec2(1));
    /// False only if no part of the box is inside.
    bool touches(const model::Bounds& box) const;
};

/// The point that a frame is drawn round, since 20 km out a float's step is 2 mm. It is 0 near the world's origin, and
/// moves seldom, so that shadows stay cached.
glm::vec3 drawingOrigin(const stage::View& view);
/// The snapshot with `origin` at 0.
stage::Snapshot seenFrom(stage::Snapshot snapshot, const glm::vec3& origin);

/// A view, worked out for one frame. Its points and matrices are relative to `origin`.
///
/// Depth is reversed, with 0 at the far plane. There a float is finest, which makes up for perspective: with
/// `clipControl`, surfaces a millimetre apart are told apart a kilometre away, wherever the near plane is.
struct Camera {
    /// `from` is relative to `worldOrigin` already.
    Camera(const stage::View& from, const Settings& settings, const glm::vec3& worldOrigin, bool clipControl);

    float distanceTo(const glm::vec3& point) const;
    Frustum frustum() const { return frustumOf({{0, 0}, size}); }
    /// What is seen through part of the frame.
    Frustum frustumOf(const PixelBox& pixels) const;
    /// Holds every pixel that something inside the box could touch.
    PixelBox pixelsOf(const model::Bounds& box) const;

    /// A scrim::Frame or a scrim::PostFrame of what this camera drew into those targets. It points into the camera.
    template <class RuntimeFrame>
    RuntimeFrame describe(unsigned framebuffer, unsigned depthTexture) const {
        return {.color = framebuffer,
                .depth = depthTexture,
                .depthConvention = depthConvention,
                .viewport = {0, 0, size.x, size.y},
                .view = &view[0].x,
                .projection = &projection[0].x,
                .pixelRatio = pixelRatio};
    }

    stage::View source;
    glm::vec3 origin;  ///< In the world.
    DepthConvention depthConvention;
    glm::ivec2 size;   ///< The frame's.
    float pixelRatio;  ///< The frame's pixels for each logical one.
    glm::mat4 view;
    glm::mat4 projection;
    glm::mat4 viewProjection;
    glm::vec4 eye;  ///< As surface.glsl takes these two.
    glm::vec4 depthPlane;
};

/// Bit 0 of the index picks x, bit 1 y and bit 2 z.
glm::vec3 cornerOf(const model::Bounds& box, int index);

}  // namespace scrim::render
