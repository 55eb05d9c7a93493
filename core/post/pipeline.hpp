#pragma once

#include <array>

#include "post/host_images.hpp"
#include "post/programs.hpp"

namespace scrim::post {

/// Draws a Plan. Every call leaves GL state changed, and throws gl::Failure if the driver refuses something.
class Pipeline {
public:
    explicit Pipeline(const gl::Api& gl);

    /// Comes first in each frame. It makes no GL call.
    void startFrame(const PostFrame& frame, Mode mode) { host_.startFrame(frame, mode); }
    /// Sets the state that the calls below count on. The host's GeometrySwitches are off.
    void begin(const PostFrame& frame, const Plan& plan);
    /// Depth of field, in place.
    void blur(const PostFrame& frame, const Plan& plan);
    /// Takes the scene as it is now, for the two calls below.
    void readScene(const PostFrame& frame);
    void spreadLight(const PostFrame& frame, Features features);
    /// With the feature Bloom, it adds what spreadLight() left.
    void finish(const PostFrame& frame, Features features);
    /// Undoes what a host that sets all its own state would not think to.
    void end() const;

    std::array<int, 2> sceneSize() { return host_.sceneSize(); }
    std::size_t bytes() const;

private:
    void startBloom(Features features);
    void bindTexture(int unit, GLuint texture, const gl::Sampler& sampler) const;
    void bindHostTarget(GLuint framebuffer, const Viewport& viewport, Storage storage) const;
    void bindOwnTarget(gl::Target& target, int width, int height) const;
    void drawWhole() const;
    void drawBands(const Plan& plan, const Viewport& area, int divisor, int margin) const;
    Features withScene(Features features) const { return scene_.storage.gamma ? features | GammaScene : features; }

    const gl::Api& gl_;
    Programs programs_;
    HostImages host_;
    HostImages::Scene scene_;
    gl::VertexArray noAttributes_;
    gl::Buffer constants_;
    gl::Framebuffer colorAlone_;
    gl::Sampler nearest_, linear_;
    gl::Target halfScene_, blurred_;
    std::array<gl::Target, 9> bloomLevels_;
    gl::Target smoothedBloom_;
};

}  // namespace scrim::post
