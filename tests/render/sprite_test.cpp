// Sprites, smoke and the pixel-perfect camera.
#include "render/studio.hpp"
#include "support/scratch_folder.hpp"

namespace scrim::test {
namespace {

class SpriteTest : public Studio {
protected:
    /// Two frames of 2 x 2 texels, a metre square: the first has only its top left texel, the second all but that.
    stage::Sprite& addSprite(stage::Role role, float z, stage::Blend blend = stage::Blend::Cutout) {
        const glm::ivec4 red(255, 0, 0, 255);
        const glm::ivec4 hole(0);
        const std::string png = model::encodePng(imageOf(4, {red, hole, hole, red, hole, hole, red, red}));
        stage::Item& item = stage.items(role).emplace_back();
        item.position.z = z;
        item.sprite = {.image = folder_.write("sheet.png", png),
                       .columns = 2,
                       .rate = 1,
                       .pixelsPerMetre = 2,
                       .pivot = {0.5F, 0.5F},
                       .blend = blend};
        const stage::AssetKey key = stage::keyOf(item);
        assets[key] = stage::loadAsset(key);
        return *item.sprite;
    }

private:
    ScratchFolder folder_;
};

TEST_F(SpriteTest, TheTwinFollowsTheFrameAndTheFlip) {
    addLevel(card({16, 8, 80, 56}, 5, unlit(wallColor)));
    stage::Sprite& sprite = addSprite(stage::Role::Character, 0);
    silhouette().outlineWidth = 0;
    const Color fill = silhouette().fillColor;

    EXPECT_EQ(draw(0).at(44, 28), fill);
    EXPECT_EQ(rail().hiddenPixels, 64U);
    EXPECT_EQ(draw(1).at(44, 28), wallColor);
    EXPECT_EQ(rail().hiddenPixels, 3 * 64U);
    sprite.flipX = true;
    const Picture flipped = draw(0);
    EXPECT_EQ(flipped.at(52, 28), fill);
    EXPECT_EQ(flipped.count(fill), 64);
}

TEST_F(SpriteTest, ABillboardShowsItsWholeFaceFromTheSide) {
    addSprite(stage::Role::Character, 0).billboard = stage::Billboard::Upright;
    stage.camera.position = {20, 0, 0};
    EXPECT_EQ(draw().count({255, 0, 0}), 64);
}

TEST_F(SpriteTest, ACutOutSpriteHidesOnlyBehindItsTexels) {
    addCharacter(card({40, 24, 56, 40}, 0, unlit(heroColor)));
    addSprite(stage::Role::Level, 5);
    EXPECT_EQ(draw().at(44, 28), silhouette().fillColor);
    EXPECT_EQ(rail().hiddenPixels, 64U);
}

TEST_F(SpriteTest, BlendedAndAdditiveSpritesNeitherHideNorTakeATwin) {
    addCharacter(card({40, 24, 56, 40}, 0, unlit({0, 0, 255})));
    silhouette().characters = SilhouetteCharacters::All;
    for (const stage::Role role : {stage::Role::Level, stage::Role::Character}) {
        for (const stage::Blend blend : {stage::Blend::Blended, stage::Blend::Additive}) {
            addSprite(role, 5, blend);
            EXPECT_EQ(draw().at(44, 28), blend == stage::Blend::Additive ? (Color{255, 0, 255}) : (Color{255, 0, 0}));
            EXPECT_EQ(rail().drawnPixels, 16U * 16);
            EXPECT_EQ(rail().hiddenPixels, 0U);
            stage.items(role).pop_back();
        }
    }
}

TEST_F(SpriteTest, TheSilhouetteIsDrawnOverSmoke) {
    addHiddenHero();
    const Picture clear = draw();
    stage.level.push_back(
        {.smoke = stage::Smoke{.startSize = 3, .color = {0, 0.5F, 0}, .opacity = 1}, .position = {0, -1, 8}});
    assets = stage::loadAssets(stage, assets);
    const Picture smoky = draw();
    EXPECT_FALSE(near(smoky.at(36, 32), wallColor, 30));
    EXPECT_EQ(smoky.where(silhouette().fillColor), clear.where(silhouette().fillColor));
}

TEST_F(SpriteTest, APixelPerfectOutlineIsOneArtPixelAtAnyDensity) {
    addHiddenHero();
    stage.level[0].rotation.z = 10;
    stage.camera.rig = stage::Rig::PixelPerfect;
    stage.camera.follow = false;
    stage.camera.resolution = studioSize;
    silhouette().outlineWidth = 1;
    look.antiAliasing = true;
    const Picture art = draw();
    ASSERT_EQ(art.count(white), 2 * (16 + 24));

    settings = {.size = studioSize * 3, .pixelRatio = 2, .renderScale = 0.5F};
    const Picture large = draw();
    int wrong = 0;
    for (int y = 0; y < settings.size.y; ++y) {
        for (int x = 0; x < settings.size.x; ++x) wrong += large.at(x, y) == art.at(x / 3, y / 3) ? 0 : 1;
    }
    EXPECT_EQ(wrong, 0);
    EXPECT_EQ(rail().hiddenPixels, 16U * 24);
}

TEST_F(SpriteTest, APixelPerfectCameraIgnoresSmoothEdges) {
    addHiddenHero();
    stage.characters[0].rotation.z = 20;
    stage.characters[0].group = "heroes";
    const auto drawn = [&](bool smooth) {
        silhouette().smoothEdges = smooth;
        silhouette().groups = {{"heroes", SilhouetteStyle(silhouette())}};
        return draw().image.pixels;
    };
    EXPECT_NE(drawn(true), drawn(false));
    stage.camera.rig = stage::Rig::PixelPerfect;
    stage.camera.resolution = studioSize;
    EXPECT_EQ(drawn(true), drawn(false));
}

}  // namespace
}  // namespace scrim::test
