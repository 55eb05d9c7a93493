// A game with a renderer of its own, which draws flat cards. Its options are the ways in which real renderers differ.
#pragma once

#include <gtest/gtest.h>

#include <glm/mat4x4.hpp>
#include <scrim/post.hpp>
#include <scrim/silhouette.hpp>
#include <vector>

#include "gl/program.hpp"
#include "gl/target.hpp"
#include "headless/context.hpp"

namespace scrim::test {

/// Faces the camera, and covers the same pixels under every projection.
struct Card {
    Viewport box;  ///< From the viewport's lower left.
    float distance = 0;
    glm::vec3 light{0};
};

/// sRGB bytes, RGBA, bottom row first.
struct Pixels {
    int width = 0;
    std::vector<std::uint8_t> bytes;

    glm::ivec3 at(int x, int y) const;
    /// The largest of any channel of any pixel.
    int differenceFrom(const Pixels& other) const;
};

struct GameOptions {
    bool es = false;
    bool compatibility = false;
    gl::Format format = gl::formats::halfFloats;
    gl::Format outputFormat = gl::formats::bytes;
    int samples = 0;      ///< Above 0, colour and depth are renderbuffers.
    bool window = false;  ///< The scene is drawn straight into the default framebuffer, which is the output too.
    bool perspective = false;
    bool infinite = false;
    DepthConvention convention;
    Viewport viewport{0, 0, 96, 64};
};

/// Every post effect on, each strongly enough that a mistake in it shows.
Look richLook(FocusMode focus = FocusMode::Distance);

class Game {
public:
    static constexpr float pixelsPerMetre = 16;
    static constexpr CharacterId hero = 1;

    explicit Game(const GameOptions& options = {});

    /// Draws the cards; round the viewport all is bright. When `framesLeft` has run out it returns false instead.
    bool drawScene();
    void drawSilhouettes(const Look& look);
    /// All that the game can tell of itself.
    PostFrame frame() const;
    /// The scene, post-processing without silhouettes, and the result.
    Pixels render(PostProcessor& post, const Look& look, const PostFrame& frame);
    Pixels render(const Look& look);
    /// Of the output; by default, the viewport.
    Pixels read(std::optional<Viewport> area = {}) const;

    headless::Context context;
    gl::Api gl{headless::loadGl};
    /// A backdrop, a far lamp, a near post, a wall and, last, the hero who stands half behind it. All are squares.
    std::vector<Card> cards;
    int framesLeft = 1000;
    Viewport viewport;
    Matrix view, projection;
    GLuint framebuffer = 0, colorTexture = 0, depthTexture = 0, output = 0;
    std::array<float, 3> heroCentre{};

private:
    void drawCard(const gl::Program& program, const Card& card) const;

    GameOptions options_;
    gl::Target scene_, picture_;
    gl::Renderbuffer colorSamples_, depthSamples_;
    gl::VertexArray noAttributes_{gl};
    gl::Program paint_, twin_;
    std::optional<SilhouettePass> pass_;
};

/// The integration that the docs show.
void play(Game& game, const Look& look);
inline constexpr auto getProcAddress = headless::loadGl;

}  // namespace scrim::test
