#pragma once

#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>

#include "gl/object.hpp"
#include "gl/program.hpp"
#include "gl/target.hpp"
#include "headless/context.hpp"
#include "silhouette/scene.hpp"

namespace scrim::test {

struct HostOptions {
    int width = 96, height = 64;
    glm::ivec2 origin{0};  ///< Of the viewport. The target is as much larger on its far sides.
    bool es = false;
    GLenum colorFormat = GL_RGBA16F;
    GLenum depthFormat = GL_DEPTH_COMPONENT24;
    bool depthRenderbuffer = false;
    bool defaultFramebuffer = false;
    bool deferred = false;  ///< The target is a G-buffer with a second draw buffer.
    int samples = 0;
    DepthConvention convention;
    bool orthographic = false, infinite = false, offCentre = false, leftHanded = false;
    glm::vec2 jitter{0};  ///< Pixels.
    bool turned = true;   ///< The camera is not at the origin.
    std::optional<int> clipBelowRow;
};

/// A game's renderer in little, with a context of its own.
class Host {
public:
    explicit Host(const HostOptions& options = {});

    SilhouettePass makePass(SilhouettePass::Options options = {});
    void resize(int width, int height);
    void moveViewport(glm::ivec2 origin) { options_.origin = origin; }

    /// The scene, then the pass.
    void render(SilhouettePass& pass, const Look& look, const Scene& scene);
    void drawScene(const Scene& scene);
    /// Valid until the next call.
    Frame frameOf(const Scene& scene);
    void drawPass(SilhouettePass& pass, const Look& look, const Scene& scene, const Frame& frame);

    /// The viewport.
    Picture read(GLenum attachment = GL_COLOR_ATTACHMENT0);
    /// The direction through a pixel's centre, scaled to one metre along the view axis; the axis for an orthographic
    /// camera.
    glm::vec3 rayThrough(int x, int y) const;

    const gl::Api& gl() const { return gl_; }
    const HostOptions& options() const { return options_; }
    GLuint depthTexture() const { return depthTexture_.name(); }
    std::vector<Twin> twins;      ///< Asked for in the last frame.
    std::vector<Problem> logged;  ///< By the passes that makePass() made.

private:
    void makeTargets();
    void resolveDepth();
    glm::mat4 projection(glm::vec2 jitter) const;
    glm::mat4 view() const;
    glm::vec3 viewPoint(glm::vec2 pixel, float distance) const;
    std::array<glm::vec3, 4> cornersOf(const Card& card) const;
    Bounds boundsOf(const std::vector<Card>& cards) const;
    void drawCard(const gl::Program& program, const Card& card, std::uint32_t code);
    bool gamma() const {
        return options_.defaultFramebuffer || options_.colorFormat == GL_RGBA8 || options_.colorFormat == GL_RGB8;
    }

    HostOptions options_;
    headless::Context context_;
    gl::Api gl_;
    gl::Program sceneProgram_, twinProgram_;
    gl::VertexArray vertexArray_;
    gl::Framebuffer framebuffer_;
    std::array<gl::Renderbuffer, 3> renderbuffers_;
    gl::Texture depthTexture_;
    gl::Target resolvedDepth_;
    std::vector<Character> characters_;
    std::vector<Blocker> blockers_;
};

}  // namespace scrim::test
