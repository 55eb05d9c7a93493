#pragma once

#include "gl/host_targets.hpp"
#include "silhouette/plan.hpp"

namespace scrim::silhouette {

/// What the pass needs of the host's depth and colour. It changes the framebuffers' bindings, and throws gl::Failure.
class HostTargets {
public:
    explicit HostTargets(const gl::Api& gl) : host_(gl, "Frame::") {}

    /// The calls below are about the frame last noted.
    void note(const Frame& frame, Mode mode);
    Targets describe(const Frame& frame);

    GLuint framebuffer() const { return host_.names().color; }
    /// The host's own texture, or a copy that is good in the round's pixels.
    GLuint depth(const Plan& plan, const Round& round);
    /// Such a copy of the gamma-encoded target.
    GLuint color(const Plan& plan, const Round& round);

    std::size_t bytes() const { return host_.bytes(); }

private:
    gl::HostTargets host_;
};

}  // namespace scrim::silhouette
