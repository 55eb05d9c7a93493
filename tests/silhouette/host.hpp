#pragma once

#include "gl/object.hpp"
#include "gl/program.hpp"
#include "gl/target.hpp"
#include "headless/context.hpp"
#include "scrim/silhouette.hpp"
#include "silhouette/rig.hpp"

namespace scrim::test {

/// A game's renderer in little, with a context of its own.
class Host : public Rig {
public:
    explicit Host(const HostOptions& options = {});

    SilhouettePass makePass(SilhouettePass::Options options = {});
    void resize(int width, int height);

    /// The scene, then the pass.
    void render(SilhouettePass& pass, const Look& look, const Scene& scene);
    void drawScene(const Scene& scene);
    /// Valid until the next call.
    Frame frameOf(const Scene& scene);
    void drawPass(SilhouettePass& pass, const Look& look, const Scene& scene, const Frame& frame);
    void drawTwin(const Scene& scene, const Twin& twin);

    /// The viewport.
    Picture read(GLenum attachment = GL_COLOR_ATTACHMENT0);

    const gl::Api& gl() const { return gl_; }
    GLuint depthTexture() const { return depthTexture_.name(); }

private:
    void makeTargets();
    void resolveDepth();
    void drawCard(const gl::Program& program, const Card& card, std::uint32_t code);

    headless::Context context_;
    gl::Api gl_;
    gl::Program sceneProgram_, twinProgram_;
    gl::VertexArray vertexArray_;
    gl::Framebuffer framebuffer_;
    std::array<gl::Renderbuffer, 3> renderbuffers_;
    gl::Texture depthTexture_;
    gl::Target resolvedDepth_;
};

}  // namespace scrim::test
