#pragma once

#include <glad/gl.h>

#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>

#include "silhouette/scene.hpp"

namespace scrim::test {

/// Formats go by their OpenGL names on every back end.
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
    bool yDown = false;   ///< In clip space.
    glm::vec2 jitter{0};  ///< Pixels.
    bool turned = true;   ///< The camera is not at the origin.
    std::optional<int> clipBelowRow;
    bool compatibility = false;
    Encoding encoding = Encoding::Automatic;  ///< What the pass is told.
};

/// A test host's camera: it puts a scene's cards in the world, and describes them to the pass.
class Rig {
public:
    explicit Rig(const HostOptions& options) : options_(options) {}

    const HostOptions& options() const { return options_; }
    void moveViewport(glm::ivec2 origin) { options_.origin = origin; }

    /// Without targets. Valid until the next call.
    Frame describe(const Scene& scene);
    /// The direction through a pixel's centre, scaled to one metre along the view axis; the axis for an orthographic
    /// camera.
    glm::vec3 rayThrough(int x, int y) const;
    /// Whether the scene must encode its colours itself.
    bool gamma() const;

    std::vector<Twin> twins;      ///< Asked for in the last frame.
    std::vector<Problem> logged;  ///< By the passes that the host made.

protected:
    glm::mat4 projection(glm::vec2 jitter) const;
    /// As the scene is drawn and the pass is told.
    glm::mat4 clipFromView() const;
    glm::mat4 view() const;
    std::array<glm::vec3, 4> cornersOf(const Card& card) const;

    HostOptions options_;

private:
    glm::vec3 viewPoint(glm::vec2 pixel, float distance) const;
    Bounds boundsOf(const std::vector<Card>& cards) const;

    std::vector<Character> characters_;
    std::vector<Blocker> blockers_;
};

/// Calls `draw` with each card that the scene shows, and with those of a twin and their codes.
template <class Draw>
void forEachFigureCard(const Scene& scene, const Draw& draw) {
    for (const Figure& figure : scene.figures) {
        if (figure.opacity == 0) continue;
        for (const Card& card : figure.cards) draw(card);
    }
}

template <class Draw>
void forEachTwinCard(const Scene& scene, const Twin& twin, const Draw& draw) {
    if (twin.kind == Twin::Kind::Blocker) return draw(scene.blockers[twin.index], twin.code);
    for (Card card : scene.figures[twin.index].cards) {
        if (!twin.wantsColor) card.color = {};
        draw(card, card.cover ? coverCode : twin.code);
    }
}

}  // namespace scrim::test
