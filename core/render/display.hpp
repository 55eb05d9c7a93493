#pragma once

#include <span>

#include "render/camera.hpp"
#include "render/device.hpp"

namespace scrim::render {

/// What the tools do to a finished frame, and no game does: a colour-vision view, the squares of a pixel-perfect view,
/// and overlays.
class Display {
public:
    explicit Display(Device& device) : device_(device), gl_(device.gl) {}

    /// The framebuffer that post-processing is to write the frame's sRGB bytes to, before show().
    GLuint begin(const Camera& camera);
    void show(const Camera& camera, const Settings& settings, const gl::Target& depth);

    /// The size of the frame, unless the view is pixel-perfect.
    const gl::Target& picture() const { return altered_.color() != 0 ? altered_ : finished_; }

private:
    void overlay(std::span<const OverlayVertex> vertices, const Camera& camera, const gl::Target& depth);

    Device& device_;
    const gl::Api& gl_;
    gl::Target finished_;
    gl::Target altered_;  ///< Empty while the frame is shown as it is.
    gl::Buffer overlayVertices_;
    gl::VertexArray overlayLayout_;
};

}  // namespace scrim::render
