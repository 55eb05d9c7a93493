// Materials, light and shadow, and the twins that follow them.
#include <glm/ext/matrix_transform.hpp>

#include "render/studio.hpp"

namespace scrim::test {
namespace {

class SceneTest : public Studio {
protected:
    /// A black backdrop, and a sun of 1 from behind the camera as the only light.
    SceneTest() {
        look.lighting = {.sunIntensity = 1,
                         .sunAzimuth = 0,
                         .sunElevation = 0,
                         .skyIntensity = 0,
                         .zenithColor = black,
                         .horizonColor = black};
    }

    static model::Model square(model::Material material) { return card({32, 16, 64, 48}, 0, std::move(material)); }
    static model::Primitive& quadOf(model::Model& model) { return model.meshes[0].primitives[0]; }
    /// In linear light, from the red channel.
    static float lightOf(Color color) { return toLinear(color).red; }
    float lightAt(int x, int y, double time = 0) { return lightOf(draw(time).at(x, y)); }
};

constexpr Color halfGrey{188, 188, 188};

TEST_F(SceneTest, MattSurfacesFollowTheCosineOfTheSun) {
    addLevel(square(matt(halfGrey)));
    EXPECT_NEAR(lightAt(48, 32), 0.5, 0.02);
    look.lighting.sunAzimuth = 60;
    EXPECT_NEAR(lightAt(48, 32), 0.25, 0.02);
    settings.quality = render::Quality::Low;
    EXPECT_NEAR(lightAt(48, 32), 0.25, 0.02) << "lit at its vertices";
    look.lighting.sunAzimuth = 120;
    EXPECT_EQ(lightAt(48, 32), 0);
}

TEST_F(SceneTest, SkyLightsFromAboveAndGroundFromBelow) {
    addLevel(square(matt(white))).rotation.x = -60;
    look.lighting.sunIntensity = 0;
    look.lighting.skyIntensity = 0.8F;
    look.lighting.skyColor = {0, 0, 255};
    look.lighting.groundColor = {255, 0, 0};
    EXPECT_GT(draw().at(48, 32).blue, 2 * draw().at(48, 32).red);
    stage.level[0].rotation.x = 60;
    EXPECT_GT(draw().at(48, 32).red, 2 * draw().at(48, 32).blue);
}

TEST_F(SceneTest, PolishedMetalShowsTheSunOnlyWhereItMirrorsIt) {
    addLevel(square({.baseColor = {1, 0.5F, 0, 1}, .metallic = 1, .roughness = 0.2F}));
    EXPECT_EQ(draw().at(48, 32), (Color{255, 255, 0}));
    look.lighting.sunAzimuth = 50;
    EXPECT_LT(lightAt(48, 32), 0.03);
}

TEST_F(SceneTest, NormalMapsTurnTheSurfaceWithOrWithoutTangents) {
    look.lighting.sunAzimuth = 45;
    look.lighting.sunElevation = 30;
    for (const bool tangents : {false, true}) {
        model::Model model = square(matt(halfGrey));
        // Right and left, then up and down.
        model.materials[0].normalTexture = addTexture(
            model, imageOf(2, {{218, 128, 218, 255}, {37, 128, 218, 255}, {128, 218, 218, 255}, {128, 37, 218, 255}}));
        if (tangents) quadOf(model).tangents.assign(4, {1, 0, 0, 1});
        stage.level.clear();
        addLevel(std::move(model));
        const Picture picture = draw();
        EXPECT_NEAR(lightOf(picture.at(40, 24)), 0.5 * 0.866, 0.03);
        EXPECT_NEAR(lightOf(picture.at(56, 24)), 0, 0.03);
        EXPECT_NEAR(lightOf(picture.at(40, 40)), 0.5 * 0.787, 0.03);
        EXPECT_NEAR(lightOf(picture.at(56, 40)), 0.5 * 0.079, 0.03);
    }
}

TEST_F(SceneTest, EmissiveMapsShineInTheDarkByTheLooksScale) {
    model::Model model = square(matt(black));
    model.materials[0].emissive = {2, 2, 0};
    model.materials[0].emissiveTexture = addTexture(model, imageOf(2, {{188, 0, 255, 255}, {0, 0, 0, 255}}));
    addLevel(std::move(model));
    look.lighting.sunIntensity = 0;
    look.lighting.emissiveScale = 0.5F;
    const Picture picture = draw();
    EXPECT_TRUE(near(picture.at(40, 32), {188, 0, 0}));
    EXPECT_EQ(picture.at(56, 32), black);
}

TEST_F(SceneTest, BaseColourIsFactorTimesTransformedTextureTimesVertexColour) {
    model::Model model = square(unlit({255, 188, 255}));
    model::Texture& texture = model.materials[0].baseColorTexture;
    texture = addTexture(model, imageOf(2, {{0, 0, 0, 255}, {188, 255, 255, 255}}));
    texture.transform[2] = {0.5F, 0};
    quadOf(model).colors.assign(4, {1, 1, 0.5F, 1});
    addLevel(std::move(model));
    const Picture picture = draw();
    EXPECT_TRUE(near(picture.at(40, 32), halfGrey));
    EXPECT_EQ(picture.at(56, 32), black);
}

TEST_F(SceneTest, EachMapReadsItsOwnUvSetAndOcclusionDimsOnlyTheSky) {
    model::Model model = square(matt(white));
    model::Material& material = model.materials[0];
    material.baseColorTexture = addTexture(model, imageOf(2, {{188, 188, 188, 255}, {0, 0, 0, 255}}));
    material.baseColorTexture.uvSet = 1;
    material.occlusionTexture = addTexture(model, imageOf(2, {{255, 0, 0, 255}, {0, 255, 255, 255}}));
    quadOf(model).uvs.emplace_back(4, glm::vec2(0.25F));
    addLevel(std::move(model));
    EXPECT_NEAR(lightAt(40, 32), 0.5, 0.02);
    EXPECT_NEAR(lightAt(56, 32), 0.5, 0.02);

    look.lighting.sunIntensity = 0;
    look.lighting.skyIntensity = 1;
    EXPECT_GT(lightAt(40, 32), 0.1);
    EXPECT_EQ(lightAt(56, 32), 0);
}

TEST_F(SceneTest, AGlassCharacterIsClearWhereItIsNotMetalAndHasAWholeSilhouette) {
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

TEST_F(SceneTest, DistantTexturesAverageInLight) {
    model::Model model = square(unlit(white));
    const glm::ivec4 bright(255);
    const glm::ivec4 dark(0, 0, 0, 255);
    model::Texture& texture = model.materials[0].baseColorTexture;
    texture = addTexture(model, imageOf(4, {bright, dark, bright, dark, dark, bright, dark, bright}));
    texture.sampler = {};
    texture.transform *= 100;
    addLevel(std::move(model));
    const Picture picture = draw();
    EXPECT_TRUE(near(picture.at(48, 32), halfGrey, 8));
    EXPECT_EQ(picture.count(picture.at(48, 32)), 32 * 32);
}

TEST_F(SceneTest, AlphaIsIgnoredCutOrBlendedByItsMode) {
    const auto greysUnder = [&](model::AlphaMode mode) {
        model::Model model = square(unlit(white));
        model.materials[0].alphaMode = mode;
        model.materials[0].alphaCutoff = 0.4F;
        model.materials[0].baseColorTexture =
            addTexture(model, imageOf(2, {{255, 255, 255, 64}, {255, 255, 255, 128}}));
        stage.level.clear();
        addLevel(std::move(model));
        const Picture picture = draw();
        return std::pair<int, int>(picture.at(40, 32).red, picture.at(56, 32).red);
    };
    EXPECT_EQ(greysUnder(model::AlphaMode::Opaque), std::pair(255, 255));
    EXPECT_EQ(greysUnder(model::AlphaMode::Mask), std::pair(0, 255));
    EXPECT_EQ(greysUnder(model::AlphaMode::Blend), std::pair(137, 188));
}

TEST_F(SceneTest, BlendedPartsAreDrawnFromTheBack) {
    addLevel(card({32, 16, 64, 48}, 2, unlit({255, 0, 0}, 0.5F)));
    addLevel(card({32, 16, 64, 48}, 1, unlit({0, 0, 255}, 0.5F)));
    EXPECT_TRUE(near(draw().at(48, 32), {188, 0, 137}));
}

TEST_F(SceneTest, BacksShowOnlyIfTwoSidedAndAreLitAsFronts) {
    model::Material material = matt(halfGrey);
    addLevel(square(material)).rotation.y = 180;
    EXPECT_EQ(lightAt(48, 32), 0);
    material.doubleSided = true;
    addLevel(square(material)).rotation.y = 180;
    EXPECT_NEAR(lightAt(48, 32), 0.5, 0.02);
}

TEST_F(SceneTest, MirroredPlacementsAndInstancesKeepTheirFronts) {
    model::Model model = card({56, 8, 72, 24}, 0, matt(halfGrey));
    model.nodes[0].instances = {glm::mat4(1), glm::scale(glm::mat4(1), {1, -1, 1})};
    addLevel(std::move(model)).scale.x = -1;
    const Picture picture = draw();
    EXPECT_NEAR(lightOf(picture.at(32, 16)), 0.5, 0.02);
    EXPECT_EQ(picture.count(picture.at(32, 16)), 2 * 16 * 16);
    EXPECT_EQ(picture.at(32, 48), picture.at(32, 16));
}

TEST_F(SceneTest, ShadowsFallAwayFromTheSunAndFollowWhatCastsThem) {
    look.lighting.sunAzimuth = 45;
    addLevel(card({0, 0, 96, 64}, 0, matt(halfGrey)));
    addLevel(card({56, 8, 72, 24}, 1, matt(halfGrey)));
    addCharacter(card({56, 40, 72, 56}, 1, matt(halfGrey))).path = {{0, {0, 0, 0}}, {1, {-2, 0, 0}}};
    for (const render::Quality quality : {render::Quality::Low, render::Quality::Medium, render::Quality::High}) {
        settings.quality = quality;
        stage.level[1].position.x = 0;
        EXPECT_EQ(lightAt(48, 16), 0);
        EXPECT_EQ(lightAt(48, 48), 0);
        EXPECT_NEAR(lightAt(80, 16), 0.354, 0.02) << "nothing shadows itself";

        // What stands still is cached, until it is edited.
        stage.level[1].position.x = -2;
        const Picture later = draw(1);
        for (const int y : {16, 48}) {
            EXPECT_EQ(later.at(16, y), black);
            EXPECT_NEAR(lightOf(later.at(48, y)), 0.354, 0.02);
        }
    }
    settings.quality = render::Quality::Minimum;
    EXPECT_GT(lightAt(48, 48), 0.3);
}

TEST_F(SceneTest, AmbientOcclusionDarkensCornersAndNotOpenWalls) {
    look.lighting.sunIntensity = 0;
    look.lighting.skyIntensity = 1;
    addLevel(card({-40, -40, 136, 104}, 0, matt(halfGrey))).rotation.y = 45;
    addLevel(card({-40, -40, 136, 104}, 0, matt(halfGrey))).rotation.y = -45;
    const Picture plain = draw();
    look.lighting.ambientOcclusion = 1;
    const Picture occluded = draw();
    EXPECT_LT(occluded.at(47, 32).red, plain.at(47, 32).red - 15);
    EXPECT_TRUE(near(occluded.at(10, 32), plain.at(10, 32)));
}

TEST_F(SceneTest, TwinsFollowJointsAndMorphsThroughAClip) {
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

TEST_F(SceneTest, AFadingCharacterFadesWithItsSilhouette) {
    addLevel(card({0, 0, 48, 64}, 5, unlit(black)));
    addCharacter(square(unlit(white))).fade = {{0, 1}, {1, 0}};
    silhouette().fillColor = white;
    const Picture picture = draw(0.5);
    EXPECT_TRUE(near(picture.at(56, 32), halfGrey));
    EXPECT_TRUE(near(picture.at(40, 32), halfGrey));
    EXPECT_EQ(draw(1).count(black), studioSize.x * studioSize.y);
}

TEST_F(SceneTest, AFadedCharacterLeavesNoDepth) {
    addCharacter(square(unlit(white))).opacity = 0;
    const glm::vec4 green(0, 1, 0, 1);
    const render::OverlayVertex behind[] = {{{-3, -1, -2}, green}, {{3, -1, -2}, green}, {{0, 2, -2}, green}};
    settings.overlay = behind;
    for (const bool antiAliasing : {false, true}) {
        look.antiAliasing = antiAliasing;
        EXPECT_EQ(draw().at(48, 32), (Color{0, 255, 0}));
    }
}

TEST_F(SceneTest, PointsAndLinesAreDrawnButTakeNoTwin) {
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

TEST_F(SceneTest, ABlockerBlocksWhereverItShowsEvenIfItHidesNothing) {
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

TEST_F(SceneTest, AClippingPlaneCutsTwinsAndOccluders) {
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

TEST_F(SceneTest, PartsMarkedInTheStageHideNothingBlockOrVanish) {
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

TEST_F(SceneTest, NothingGivesAwayACharacterAtOpacityZero) {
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

TEST_F(SceneTest, ModelsWithTheSameImageShareOneTexture) {
    for (const float left : {8.0F, 40.0F, 72.0F}) {
        model::Model piece = card({left, 8, left + 16, 56}, 0, unlit(white));
        piece.materials[0].baseColorTexture = addTexture(piece, imageOf(1, {{0, 200, 0, 255}}));
        addLevel(std::move(piece));
    }
    draw();
    EXPECT_EQ(sharedRenderer().textureCount(), 1U);
    assets.erase(stage::keyOf(stage.level[0]));
    EXPECT_EQ(draw().count({0, 200, 0}), 2 * 16 * 48) << "it outlives the model that brought it";
    assets.clear();
    draw();
    EXPECT_EQ(sharedRenderer().textureCount(), 0U);
}

TEST_F(SceneTest, ADoorThatAClipSwitchesOffHidesNothing) {
    model::Model door = card({16, 8, 80, 56}, 5, unlit(wallColor));
    door.clips = {{"Open", 2, {{0, model::Property::Visible, model::Interpolation::Step, {0, 1}, {1, 0}}}}};
    addLevel(std::move(door)).clip = "Open";
    addCharacter(card({40, 20, 56, 44}, 0, unlit(heroColor)));
    EXPECT_EQ(draw(0.5).at(48, 32), silhouette().fillColor);
    EXPECT_EQ(draw(1.5).at(48, 32), heroColor);
}

TEST_F(SceneTest, ASkyCastsNoShadow) {
    addLevel(square(matt(halfGrey)));
    model::Model sky = card({-400, -400, 400, 400}, 30, unlit(white));
    addLevel(sky);
    ASSERT_LT(lightAt(48, 32), 0.3);
    stage.level.pop_back();
    sky.parts[0].backdrop = model::Backdrop::Sky;
    addLevel(sky);
    EXPECT_NEAR(lightAt(48, 32), 0.5, 0.02);
}

TEST_F(SceneTest, TheRimFollowsTheTwinsNormal) {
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
