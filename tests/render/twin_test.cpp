// What the renderer gives the silhouette pass: twins, occluders and blockers.
#include "render/sunlit_studio.hpp"

namespace scrim::test {
namespace {

using TwinTest = SunlitStudio;

TEST_F(TwinTest, AGlassCharacterIsClearWhereItIsNotMetalAndHasAWholeSilhouette) {
    model::Material glass = matt(black);
    glass.baseColor.a = 0.25F;
    glass.metallic = 1;
    glass.transmissive = true;
    model::Model hero = square(glass);
    hero.materials[0].metallicRoughnessTexture = addTexture(hero, imageOf(2, {{0, 255, 0, 255}, {0, 255, 255, 255}}));
    hero.materials[0].baseColorTexture = addTexture(hero, imageOf(1, {{0, 0, 0, 0}}));
    addCharacter(std::move(hero));
    addLevel(card({0, 0, 96, 64}, -5, unlit(white)));
    addLevel(card({0, 0, 96, 32}, 5, unlit(wallColor)));
    EXPECT_NEAR(lightAt(40, 40), 0.75, 0.03);
    EXPECT_NEAR(lightAt(56, 40), 0, 0.03);
    EXPECT_EQ(draw().count(silhouette().fillColor), 32 * 16);
}

TEST_F(TwinTest, TwinsFollowJointsAndMorphsThroughAClip) {
    addLevel(card({0, 0, 48, 64}, 5, unlit(wallColor)));
    model::Model hero = card({64, 8, 80, 24}, 0, unlit(heroColor));
    model::Primitive& quad = quadOf(hero);
    quad.jointSets = {{.joints = {4, glm::u16vec4(0)}, .weights = {4, {0.5F, 0, 0, 0}}},
                      {.joints = {4, glm::u16vec4(1)}, .weights = {4, {0.5F, 0, 0, 0}}}};
    quad.jointBounds = {quad.bounds, quad.bounds};
    // Only the last moves it: the others are empty, unused, and for its normals alone.
    quad.morphTargets = {{},
                         {.positions = {4, {9, 0, 0}}, .bounds = {{9, 0, 0}, {9, 0, 0}}},
                         {.normals = {4, {1, 0, 0}}},
                         {.positions = {4, {0, -2, 0}}, .bounds = {{0, -2, 0}, {0, -2, 0}}}};
    hero.meshes[0].morphWeights = hero.nodes[0].morphWeights = {0, 0, 0, 0};
    hero.nodes[0].skin = hero.parts[0].skin = 0;
    hero.nodes.push_back({.name = "joint"});
    hero.skins = {{.joints = {0, 1}, .inverseBindMatrices = {2, glm::mat4(1)}}};
    hero.clips = {
        {.name = "Move",
         .duration = 2,
         .channels = {
             {.target = 1, .times = {0, 1}, .values = {0, 0, 0, -6, 0, 0}},
             {.property = model::Property::MorphWeights, .times = {0, 1}, .values = {0, 0, 0, 0, 1, 0, 1, 1}}}}};
    addCharacter(std::move(hero)).clip = "Move";

    EXPECT_EQ(draw(0).at(72, 16), heroColor);
    EXPECT_EQ(rail().hiddenPixels, 0U);
    const Picture moved = draw(1);
    EXPECT_EQ(rail().hiddenPixels, 16U * 16);
    EXPECT_EQ(moved.at(16, 40), silhouette().fillColor);
    EXPECT_EQ(moved.at(31, 55), silhouette().fillColor);
}

TEST_F(TwinTest, AFadingCharacterFadesWithItsSilhouette) {
    addLevel(card({0, 0, 48, 64}, 5, unlit(black)));
    addCharacter(square(unlit(white))).fade = {{0, 1}, {1, 0}};
    silhouette().fillColor = white;
    const Picture picture = draw(0.5);
    EXPECT_TRUE(near(picture.at(56, 32), halfGrey));
    EXPECT_TRUE(near(picture.at(40, 32), halfGrey));
    EXPECT_EQ(draw(1).count(black), studioSize.x * studioSize.y);
}

TEST_F(TwinTest, AFadedCharacterLeavesNoDepth) {
    addCharacter(square(unlit(white))).opacity = 0;
    const glm::vec4 green(0, 1, 0, 1);
    const render::OverlayVertex behind[] = {{{-3, -1, -2}, green}, {{3, -1, -2}, green}, {{0, 2, -2}, green}};
    settings.overlay = behind;
    for (const bool antiAliasing : {false, true}) {
        look.antiAliasing = antiAliasing;
        EXPECT_EQ(draw().at(48, 32), (Color{0, 255, 0}));
    }
}

TEST_F(TwinTest, PointsAndLinesAreDrawnButTakeNoTwin) {
    addLevel(card({0, 0, 96, 32}, 5, unlit(wallColor)));
    for (const model::Topology topology : {model::Topology::Points, model::Topology::Lines}) {
        model::Model hero = card({32.5F, 16.5F, 64.5F, 48.5F}, 0, unlit(heroColor));
        quadOf(hero).topology = topology;
        stage.characters.clear();
        addCharacter(std::move(hero));
        const Picture picture = draw();
        EXPECT_GT(picture.count(heroColor), 0);
        EXPECT_EQ(picture.count(wallColor), 96 * 32);
        EXPECT_EQ(rail().drawnPixels, 0U);
    }
}

TEST_F(TwinTest, ABlockerBlocksWhereverItShowsEvenIfItHidesNothing) {
    addHiddenHero();
    model::Model veil = square(unlit(white, 0.2F));
    veil.materials[0].baseColorTexture = addTexture(veil, imageOf(2, {glm::ivec4(255), glm::ivec4(0)}));
    stage::Item& blocker = addLevel(std::move(veil));
    blocker.position.z = 2;
    blocker.blocksSilhouette = true;
    EXPECT_EQ(draw().at(44, 32), wallColor);
    EXPECT_EQ(rail().drawnPixels, 8U * 24);

    stage.level[0].blocksSilhouette = true;
    stage.level[0].noDepthParts = {"card"};
    draw();
    EXPECT_EQ(rail().drawnPixels, 0U);
}

TEST_F(TwinTest, AClippingPlaneCutsTwinsAndOccluders) {
    addHiddenHero();
    stage.clippingPlane = {.normal = {0, 1, 0}, .cuts = stage::Clipped::Characters};
    EXPECT_EQ(draw().at(48, 24), wallColor);
    EXPECT_EQ(rail().drawnPixels, 16U * 12);

    stage.clippingPlane->cuts = stage::Clipped::Level;
    const Picture picture = draw();
    EXPECT_EQ(picture.at(48, 24), heroColor);
    EXPECT_EQ(picture.at(48, 40), silhouette().fillColor);
    EXPECT_EQ(rail().hiddenPixels, 16U * 12);
}

TEST_F(TwinTest, PartsMarkedInTheStageHideNothingBlockOrVanish) {
    addHiddenHero();
    stage.level[0].noDepthParts = {"card"};
    for (const bool antiAliasing : {false, true}) {
        look.antiAliasing = antiAliasing;
        EXPECT_EQ(draw().at(48, 32), wallColor) << "it is still solid to look at";
        EXPECT_EQ(rail().hiddenPixels, 0U);
    }
    stage.level[0].noDepthParts.clear();
    stage.level[0].blockerParts = {"card"};
    EXPECT_EQ(draw().at(48, 32), wallColor);
    EXPECT_EQ(rail().drawnPixels, 0U);

    stage.level[0].hiddenParts = {"card"};
    EXPECT_EQ(draw().at(48, 32), heroColor);
}

TEST_F(TwinTest, NothingGivesAwayACharacterAtOpacityZero) {
    look.lighting.sunAzimuth = 20;
    addLevel(card({0, 0, 96, 64}, -1, matt(white)));
    addHiddenHero();
    const Picture alone = draw();
    const Rail before = rail();

    // One between the wall and the hero, and one in front of the wall.
    addCharacter(card({30, 2, 50, 40}, 2, matt(heroColor))).opacity = 0;
    stage::Item& cloaked = addCharacter(card({46, 2, 90, 40}, 7, matt(heroColor)));
    cloaked.opacity = 0;
    cloaked.silhouette = true;
    EXPECT_TRUE(draw().image.pixels == alone.image.pixels);
    EXPECT_EQ(rail().hiddenPixels, before.hiddenPixels);
    const render::Pick pick = canvas.pick(snapshot(), settings, {48, 32});
    EXPECT_EQ(pick.twin.value().id, stage::characterId(0));
    EXPECT_EQ(pick.scene.value().item.role, stage::Role::Level);
}

TEST_F(TwinTest, ADoorThatAClipSwitchesOffHidesNothing) {
    model::Model door = card({16, 8, 80, 56}, 5, unlit(wallColor));
    door.clips = {{"Open", 2, {{0, model::Property::Visible, model::Interpolation::Step, {0, 1}, {1, 0}}}}};
    addLevel(std::move(door)).clip = "Open";
    addCharacter(card({40, 20, 56, 44}, 0, unlit(heroColor)));
    EXPECT_EQ(draw(0.5).at(48, 32), silhouette().fillColor);
    EXPECT_EQ(draw(1.5).at(48, 32), heroColor);
}

TEST_F(TwinTest, TheRimFollowsTheTwinsNormal) {
    addHiddenHero();
    silhouette().fillColor = black;
    silhouette().rimStrength = 1;
    silhouette().rimPower = 1;
    EXPECT_EQ(draw().at(48, 32), black);
    stage.characters[0].rotation.y = 60;
    EXPECT_TRUE(near(draw().at(48, 32), halfGrey, 3));
}

}  // namespace
}  // namespace scrim::test
