// Stages of flat cards, made in memory, and the pictures that the renderer takes of them.
#pragma once

#include <gtest/gtest.h>

#include <initializer_list>
#include <ostream>
#include <vector>

#include "render/renderer.hpp"

namespace scrim {
std::ostream& operator<<(std::ostream& stream, Color color);
}

namespace scrim::test {

/// The camera is orthographic and looks down -Z from 20 m, so a metre is 16 pixels and the origin is the frame's
/// middle.
inline constexpr glm::ivec2 studioSize{96, 64};
inline constexpr float pixelsPerMetre = 16;

inline constexpr Color wallColor{0xa0, 0x90, 0x80};
inline constexpr Color heroColor{0x80, 0x20, 0x20};
inline constexpr Color white{255, 255, 255};
inline constexpr Color black{0, 0, 0};

model::Material unlit(Color color, float alpha = 1);
model::Material matt(Color color);

/// A quad that faces the camera at `z`. `box` is its left, top, right and bottom, in the studio's pixels.
model::Model card(glm::vec4 box, float z, model::Material material);

/// `texels` are RGBA, row by row from the top.
model::Image imageOf(int width, std::initializer_list<glm::ivec4> texels);
/// Adds the image to the model and returns a use of it that does not filter.
model::Texture addTexture(model::Model& model, model::Image image);

struct Picture {
    model::Image image;

    Color at(int x, int y) const;
    /// Which pixels have exactly that colour.
    std::vector<bool> where(Color color) const;
    int count(Color color) const;
};

testing::AssertionResult near(Color actual, Color expected, int tolerance = 1);

/// One for all tests, since compiling its programs is most of their time. Its context is current.
render::Renderer& sharedRenderer();

class Studio : public testing::Test {
protected:
    Studio();

    /// The reference lasts until the next one is added.
    stage::Item& addLevel(model::Model model);
    stage::Item& addCharacter(model::Model model);
    /// A wall over the frame's middle, and 5 m behind it a hero at (40, 20) to (56, 44).
    void addHiddenHero();

    stage::Snapshot snapshot(double time = 0) const;
    Picture draw(double time = 0);
    /// Of the first selected character.
    Rail rail();

    LookCharacterSilhouette& silhouette() { return look.characterSilhouette.value(); }

    stage::Stage stage;
    stage::Assets assets;
    Look look;  ///< Neutral, with the default silhouette and no hold.
    render::Settings settings{.size = studioSize};
    render::Canvas canvas{sharedRenderer()};

private:
    stage::Item& add(stage::Role role, model::Model model);
};

}  // namespace scrim::test
