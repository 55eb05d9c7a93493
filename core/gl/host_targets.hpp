#pragma once

#include <optional>

#include "gl/host_framebuffer.hpp"
#include "scrim/problem.hpp"

namespace scrim::gl {

/// The colour and the depth that a host's frame names: what they are, and copies that a shader can read, laid out like
/// their originals. It changes the framebuffers' bindings, and throws Failure.
class HostTargets {
public:
    /// What a frame says of its targets.
    struct Names {
        GLuint color = 0;
        GLuint colorTexture = 0;
        GLuint depthTexture = 0;
        GLuint depthFramebuffer = 0;  ///< Where depth is copied from, if it must be.

        bool operator==(const Names&) const = default;
    };

    /// `frameType` is "Frame::" or "PostFrame::", for a Failure.
    HostTargets(const Api& gl, const char* frameType);

    /// Forgets what was found, unless the host vouches that it is `unchanged`, and returns whether it did. No GL call.
    bool startFrame(const Names& names, bool unchanged, const Viewport& viewport, Mode mode);
    const Names& names() const { return names_; }

    HostFramebuffer& color() { return color_; }
    HostFramebuffer& depthBuffer() { return names_.depthFramebuffer == names_.color ? color_ : depthApart_; }
    /// Between two depths that the texture, or without one the buffer, can store; 0 for floats. It throws if what the
    /// frame gives as depth is not.
    float depthStep();
    /// Of the colour, or of the smaller of that and the depth; zeros where OpenGL does not tell. Only a warning needs
    /// it, so a deployed game is asked again only for other names, or for a new viewport that would not fit.
    std::array<int, 2> size(bool withDepth);

    /// Each is good in `area`, and at least `room` large.
    GLuint copyOfColor(const Format& format, const Viewport& area, std::array<int, 2> room);
    GLuint copyOfDepth(const Viewport& area, std::array<int, 2> room);
    std::size_t bytes() const { return colorCopy_.bytes() + depthCopy_.bytes(); }

private:
    float askOfDepthTexture();
    /// Two of a 2D texture's parameters, where GetTexLevelParameteriv is there to ask.
    std::array<int, 2> valuesOf(GLuint texture, GLenum first, GLenum second) const;
    std::array<int, 2> sizeOf(GLuint texture) const { return valuesOf(texture, GL_TEXTURE_WIDTH, GL_TEXTURE_HEIGHT); }

    const Api& gl_;
    const char* frameType_;
    Names names_;
    Viewport viewport_;
    HostFramebuffer color_, depthApart_;
    Framebuffer probe_;
    std::optional<float> depthStep_;
    std::optional<std::array<int, 2>> size_;
    Target colorCopy_, depthCopy_;
};

}  // namespace scrim::gl
