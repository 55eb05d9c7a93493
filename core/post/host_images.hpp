#pragma once

#include <array>

#include "gl/host_targets.hpp"
#include "scrim/post.hpp"

namespace scrim::post {

/// How a shader's colour is to meet one of the host's targets.
struct Storage {
    /// The shader encodes what it writes and decodes what it reads. Otherwise the format does, or nothing needs to.
    bool gamma = false;
    /// Values above 1 are kept, so the context can draw to half floats.
    bool floats = false;
};

/// What post-processing needs of the host's scene, depth and output. Each call throws
/// gl::Failure if the frame names something that is not what it should be.
class HostImages {
public:
    explicit HostImages(const gl::Api& gl) : gl_(gl), host_(gl, "PostFrame::"), output_(gl, "PostFrame::", "output") {}

    struct Scene {
        GLuint texture = 0;
        Storage storage;
        /// PostFrame::colorTexture can be drawn to without the rest of its framebuffer.
        bool detachable = false;
    };

    /// Comes first in each frame, and forgets what was found in the last one unless the host vouches for it.
    void startFrame(const PostFrame& frame, Mode mode);
    /// The host's own texture, or a copy of the viewport as it is now.
    Scene scene(const PostFrame& frame);
    /// After scene(). A texture that may be read while the scene, alone if it is detachable, is drawn to.
    GLuint depth(const PostFrame& frame);
    Storage output(const PostFrame& frame);

    /// Of the scene's target, after scene(); zeros where OpenGL does not tell.
    std::array<int, 2> sceneSize() { return host_.size(false); }
    std::size_t bytes() const { return host_.bytes(); }

private:
    bool isDetachable(const PostFrame& frame) { return frame.colorTexture != 0 && !host_.color().isMultisampled(); }

    const gl::Api& gl_;
    gl::HostTargets host_;
    gl::HostFramebuffer output_;
};

}  // namespace scrim::post
