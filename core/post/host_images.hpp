#pragma once

#include <array>
#include <optional>
#include <tuple>

#include "gl/target.hpp"
#include "scrim/post.hpp"

namespace scrim::post {

/// How a shader's colour is to meet one of the host's targets.
struct Storage {
    /// The shader encodes what it writes and decodes what it reads. Otherwise the format does, or nothing needs to.
    bool gamma = false;
    /// Values above 1 are kept, so the context can draw to half floats.
    bool floats = false;
};

/// Makes the host's colour and depth readable by a shader. Copies are laid out like their originals. Each call throws
/// gl::Failure if the frame names something that is not what it should be.
class HostImages {
public:
    explicit HostImages(const gl::Api& gl) : gl_(gl) {}

    struct Scene {
        GLuint texture = 0;
        Storage storage;
        /// PostFrame::colorTexture can be drawn to without the rest of its framebuffer.
        bool detachable = false;
    };

    /// Comes first in each frame, and forgets what was found in the last one unless the host vouches for it.
    void startFrame(const PostFrame& frame);
    /// The host's own texture, or a copy of the viewport as it is now.
    Scene scene(const PostFrame& frame);
    /// After scene(). A texture that may be read while the scene, alone if it is detachable, is drawn to.
    GLuint depth(const PostFrame& frame);
    Storage output(const PostFrame& frame);

    /// Of the scene's target, after scene(); zeros where OpenGL does not tell.
    std::array<int, 2> sceneSize() const { return scene_ ? scene_->size : std::array<int, 2>{}; }
    std::size_t bytes() const { return colorCopy_.bytes() + depthCopy_.bytes(); }

private:
    struct SceneFacts {
        Storage storage;
        bool detachable = false;
        bool holdsDepthTexture = false;
        std::array<int, 2> size{};
        std::optional<gl::Format> copyFormat;  ///< Nothing if the host's texture is read as it is.
    };
    using Names = std::tuple<unsigned, unsigned, Encoding, unsigned, std::optional<unsigned>, unsigned, Encoding>;

    SceneFacts askOfScene(const PostFrame& frame) const;

    const gl::Api& gl_;
    Names names_;
    std::optional<SceneFacts> scene_;
    std::optional<gl::Format> depthFormat_;
    std::optional<Storage> output_;
    gl::Target colorCopy_, depthCopy_;
};

}  // namespace scrim::post
