#pragma once

#include "gl/host_framebuffer.hpp"
#include "silhouette/plan.hpp"

namespace scrim::silhouette {

/// Finds out what the host's depth and colour are, and makes them readable by a shader. Copies are laid out like their
/// originals. It changes the framebuffers' bindings, and throws gl::Failure.
class HostTargets {
public:
    explicit HostTargets(const gl::Api& gl) : gl_(gl), probe_(gl) {}

    /// The calls below are about the frame last described.
    Targets describe(const Frame& frame);

    GLuint framebuffer() const { return names_.color; }
    /// The host's own texture, or a copy that is good in the round's pixels.
    GLuint depth(const Plan& plan, const Round& round);
    /// Such a copy of the gamma-encoded target.
    GLuint color(const Plan& plan, const Round& round);

    std::size_t bytes() const { return depthCopy_.bytes() + colorCopy_.bytes(); }

private:
    struct Names {
        GLuint color = 0, depthTexture = 0, depthFramebuffer = 0;
        Encoding encoding = Encoding::Automatic;

        bool operator==(const Names&) const = default;
    };

    void describeColor();
    void describeDepthTexture();
    void describeDepthBuffer();
    void limitTo(std::array<int, 2> size);
    void copy(const gl::HostFramebuffer& source, GLbitfield buffer, gl::Target& copy, const Plan& plan,
              const Round& round) const;

    const gl::Api& gl_;
    gl::Target depthCopy_, colorCopy_;
    gl::Framebuffer probe_;
    Names names_;
    bool described_ = false;
    Targets targets_;
    gl::Format colorFormat_, depthFormat_;  ///< Of the copies, where they are needed.
};

}  // namespace scrim::silhouette
