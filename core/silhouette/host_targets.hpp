#pragma once

#include <array>

#include "gl/target.hpp"
#include "scrim/silhouette.hpp"
#include "silhouette/rect.hpp"

namespace scrim::silhouette {

struct SceneDepth {
    GLuint texture = 0;
    float step = 0;  ///< Between two values that it can store; 0 for floats.
    bool multisampled = false;
};

/// Makes the host's depth and colour readable by a shader. Copies are laid out like their originals.
class HostTargets {
public:
    explicit HostTargets(const gl::Api& gl) : gl_(gl), probe_(gl) {}

    /// The host's own texture, or a copy that is good inside `area`. Throws gl::Failure if there is no depth, or
    /// if the frame names a framebuffer that is none.
    SceneDepth depth(const Frame& frame, const Rect& area);
    /// A copy of the gamma-encoded target that is good inside `area`.
    GLuint color(const Frame& frame, const Rect& area);

    std::size_t bytes() const { return depthCopy_.bytes() + colorCopy_.bytes(); }

private:
    struct Probed {
        GLuint texture = 0;
        Viewport viewport;
        float step = 0;
    };

    void checkFramebuffer(GLuint name, GLuint& lastChecked, const char* member) const;
    float stepOfTexture(const Frame& frame);
    void copy(const Frame& frame, const Rect& area, GLbitfield buffer) const;

    const gl::Api& gl_;
    gl::Target depthCopy_, colorCopy_;
    gl::Framebuffer probe_;
    /// The latest first. A host with temporal effects swaps two depth textures.
    std::array<Probed, 2> probed_;
    GLuint checkedColor_ = 0, checkedDepth_ = 0;
};

/// While it lives, the bound framebuffer draws to its first draw buffer alone, as a G-buffer's needs to.
class FirstDrawBufferOnly {
public:
    FirstDrawBufferOnly(const gl::Api& gl, GLuint framebuffer);
    ~FirstDrawBufferOnly();
    FirstDrawBufferOnly(const FirstDrawBufferOnly&) = delete;
    FirstDrawBufferOnly& operator=(const FirstDrawBufferOnly&) = delete;

private:
    const gl::Api& gl_;
    std::array<GLenum, 16> buffers_{};
    int count_ = 0;
};

}  // namespace scrim::silhouette
