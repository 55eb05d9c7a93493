// Materials, under the sun and the sky, and their shadows.
#include <glm/ext/matrix_transform.hpp>

#include "render/sunlit_studio.hpp"

namespace scrim::test {
namespace {

using SurfaceTest = SunlitStudio;

TEST_F(SurfaceTest, MattSurfacesFollowTheCosineOfTheSun) {
    addLevel(square(matt(halfGrey)));
    EXPECT_NEAR(lightAt(48, 32), 0.5, 0.02);
    look.lighting.sunAzimuth = 60;
    EXPECT_NEAR(lightAt(48, 32), 0.25, 0.02);
    settings.quality = render::Quality::Low;
    EXPECT_NEAR(lightAt(48, 32), 0.25, 0.02) << "lit at its vertices";
    look.lighting.sunAzimuth = 120;
    EXPECT_EQ(lightAt(48, 32), 0);
}

TEST_F(SurfaceTest, SkyLightsFromAboveAndGroundFromBelow) {
    addLevel(square(matt(white))).rotation.x = -60;
    look.lighting.sunIntensity = 0;
    look.lighting.skyIntensity = 0.8F;
    look.lighting.skyColor = {0, 0, 255};
    look.lighting.groundColor = {255, 0, 0};
    EXPECT_GT(draw().at(48, 32).blue, 2 * draw().at(48, 32).red);
    stage.level[0].rotation.x = 60;
    EXPECT_GT(draw().at(48, 32).red, 2 * draw().at(48, 32).blue);
}

TEST_F(SurfaceTest, PolishedMetalShowsTheSunOnlyWhereItMirrorsIt) {
    addLevel(square({.baseColor = {1, 0.5F, 0, 1}, .metallic = 1, .roughness = 0.2F}));
    EXPECT_EQ(draw().at(48, 32), (Color{255, 255, 0}));
    look.lighting.sunAzimuth = 50;
    EXPECT_LT(lightAt(48, 32), 0.03);
}

TEST_F(SurfaceTest, NormalMapsTurnTheSurfaceWithOrWithoutTangents) {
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

TEST_F(SurfaceTest, EmissiveMapsShineInTheDarkByTheLooksScale) {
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

TEST_F(SurfaceTest, PartsThatShareAProgramReadOnlyWhatEachHas) {
    // Bit 0: vertex colours; 1: a base map, which repeats; 2: an emissive map.
    for (int kind = 0; kind < 8; ++kind) {
        model::Model model = card({12 * kind, 16, 12 * kind + 12, 48}, 0, matt(halfGrey));
        model::Material& material = model.materials[0];
        material.emissive = {0, 0, 0.25F};
        if (kind & 1) quadOf(model).colors.assign(4, {0.5F, 1, 1, 1});
        if (kind & 2) {
            material.baseColorTexture = addTexture(model, imageOf(2, {{255, 188, 255, 255}, {0, 0, 0, 255}}));
            material.baseColorTexture.transform[2] = {1, 0};
        }
        if (kind & 4) material.emissiveTexture = addTexture(model, imageOf(1, {{0, 0, 0, 255}}));
        addLevel(std::move(model));
    }
    const Picture picture = draw();
    for (int kind = 0; kind < 8; ++kind) {
        const LinearColor light = toLinear(picture.at(12 * kind + 2, 32));
        EXPECT_NEAR(light.red, kind & 1 ? 0.25 : 0.5, 0.03) << kind;
        EXPECT_NEAR(light.green, kind & 2 ? 0.25 : 0.5, 0.03) << kind;
        EXPECT_NEAR(light.blue, kind & 4 ? 0.5 : 0.75, 0.03) << kind;
    }
}

TEST_F(SurfaceTest, BaseColourIsFactorTimesTransformedTextureTimesVertexColour) {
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

TEST_F(SurfaceTest, EachMapReadsItsOwnUvSetAndOcclusionDimsOnlyTheSky) {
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

TEST_F(SurfaceTest, DistantTexturesAverageInLight) {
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

TEST_F(SurfaceTest, AlphaIsIgnoredCutOrBlendedByItsMode) {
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

TEST_F(SurfaceTest, BlendedPartsAreDrawnFromTheBack) {
    addLevel(card({32, 16, 64, 48}, 2, unlit({255, 0, 0}, 0.5F)));
    addLevel(card({32, 16, 64, 48}, 1, unlit({0, 0, 255}, 0.5F)));
    EXPECT_TRUE(near(draw().at(48, 32), {188, 0, 137}));
}

TEST_F(SurfaceTest, BacksShowOnlyIfTwoSidedAndAreLitAsFronts) {
    model::Material material = matt(halfGrey);
    addLevel(square(material)).rotation.y = 180;
    EXPECT_EQ(lightAt(48, 32), 0);
    material.doubleSided = true;
    addLevel(square(material)).rotation.y = 180;
    EXPECT_NEAR(lightAt(48, 32), 0.5, 0.02);
}

TEST_F(SurfaceTest, MirroredPlacementsAndInstancesKeepTheirFronts) {
    model::Model model = card({56, 8, 72, 24}, 0, matt(halfGrey));
    model.nodes[0].instances = {glm::mat4(1), glm::scale(glm::mat4(1), {1, -1, 1})};
    addLevel(std::move(model)).scale.x = -1;
    const Picture picture = draw();
    EXPECT_NEAR(lightOf(picture.at(32, 16)), 0.5, 0.02);
    EXPECT_EQ(picture.count(picture.at(32, 16)), 2 * 16 * 16);
    EXPECT_EQ(picture.at(32, 48), picture.at(32, 16));
}

TEST_F(SurfaceTest, ShadowsFallAwayFromTheSunAndFollowWhatCastsThem) {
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

TEST_F(SurfaceTest, AmbientOcclusionDarkensCornersAndNotOpenWalls) {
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

TEST_F(SurfaceTest, ModelsWithTheSameImageShareOneTexture) {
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

TEST_F(SurfaceTest, ASkyCastsNoShadow) {
    addLevel(square(matt(halfGrey)));
    model::Model sky = card({-400, -400, 400, 400}, 30, unlit(white));
    addLevel(sky);
    ASSERT_LT(lightAt(48, 32), 0.3);
    stage.level.pop_back();
    sky.parts[0].backdrop = model::Backdrop::Sky;
    addLevel(sky);
    EXPECT_NEAR(lightAt(48, 32), 0.5, 0.02);
}

}  // namespace
}  // namespace scrim::test
