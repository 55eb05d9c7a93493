#include <glm/geometric.hpp>
#include <random>

#include "render/light_grid.hpp"
#include "render/studio.hpp"

namespace scrim::test {
namespace {

class LocalLightTest : public Studio {
protected:
    /// A white wall over the whole frame, in the dark.
    LocalLightTest() {
        look.lighting = {.sunIntensity = 0, .skyIntensity = 0, .zenithColor = black, .horizonColor = black};
        addLevel(card({0, 0, 96, 64}, 0, matt(white)));
    }

    stage::Light& addLight(glm::vec3 position, stage::Light light = {.intensity = 2, .range = 100}) {
        stage.level.push_back({.position = position, .lights = {std::move(light)}});
        assets = stage::loadAssets(stage, assets);
        return stage.level.back().lights[0];
    }
    /// At that many metres right of the middle.
    float lightAt(float x) { return toLinear(draw().at(48 + static_cast<int>(x * pixelsPerMetre), 32)).red; }
};

TEST_F(LocalLightTest, APointFallsOffAsTheSquareAndEndsAtItsRange) {
    stage::Light& light = addLight({0, 0, 2});
    for (const render::Quality quality : {render::Quality::Minimum, render::Quality::High}) {
        settings.quality = quality;
        EXPECT_NEAR(lightAt(0), 0.5, 0.02);
        EXPECT_NEAR(lightAt(2), 0.25 * std::sqrt(0.5), 0.01);
    }
    look.lighting.localLightScale = 0.5F;
    EXPECT_NEAR(lightAt(0), 0.25, 0.01);
    light.range = 2.5F;
    EXPECT_NEAR(lightAt(0), 0.25 * (1 - std::pow(0.8, 4)), 0.01);
    EXPECT_EQ(lightAt(1.6F), 0);
    look.lighting.localLightScale = 0;
    EXPECT_EQ(draw().count(black), studioSize.x * studioSize.y);
}

TEST_F(LocalLightTest, ASpotLightsItsCone) {
    addLight({0, 0, 2},
             {.type = stage::LightType::Spot, .direction = {0, 0, -1}, .intensity = 2, .range = 100, .angle = 30});
    EXPECT_NEAR(lightAt(0), 0.5, 0.02);
    EXPECT_NEAR(lightAt(0.75F), 0.4, 0.02);
    EXPECT_EQ(lightAt(1.2F), 0);
}

TEST_F(LocalLightTest, AWallStopsTheLightFromEverySideAtHighQuality) {
    model::Material twoSided = matt(white);
    twoSided.doubleSided = true;
    // The screen stands edge on, between the light and the middle of the frame.
    addLevel(card({0, 0, 96, 64}, 0, twoSided));
    addLight({0, 0, 0});
    for (const glm::vec3 side : {glm::vec3(1, 0, 0), {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}}) {
        stage.level[1].position = side * 0.5F;
        stage.level[1].rotation = {90 * side.y, 90 * side.x, 0};
        for (const float height : {0.5F, 1.4F}) {
            stage.level[2].position = side + glm::vec3(0, 0, height);
            const Picture picture = draw();
            EXPECT_EQ(picture.at(48, 32), black);
            EXPECT_GT(picture.at(48 + 16 * static_cast<int>(side.x), 32 - 16 * static_cast<int>(side.y)).red, 240);
        }
    }
    stage.level[2].lights[0].castsShadow = false;
    EXPECT_GT(lightAt(0), 0.3);
}

TEST_F(LocalLightTest, OnlyTheNearestCastShadowsAndCachedOnesFollowTheStage) {
    addLevel(card({32, 0, 48, 64}, 1, matt(white)));
    addLight({-1.5F, 0, 2});
    EXPECT_EQ(lightAt(1), 0);
    stage.level[1].position.x = -3;
    const float open = lightAt(1);
    EXPECT_GT(open, 0.1);
    stage.level[1].position.x = 0;
    for (int nearer = 0; nearer < 8; ++nearer) {
        EXPECT_EQ(lightAt(1), 0) << nearer;
        addLight({0, 0, 0.5F}, {.range = 0.1F});
    }
    EXPECT_NEAR(lightAt(1), open, 0.01);
}

TEST_F(LocalLightTest, TheNearestCastWholeShadowsThoughAllAreAboutAsNear) {
    addLevel(card({32, 0, 48, 64}, 1, matt(white)));
    addLight({-1.5F, 0, 2});
    for (int other = 0; other < 11; ++other) addLight({1.5F, 0, 2.01F}, {.range = 0.1F});
    EXPECT_EQ(lightAt(1), 0);
}

TEST_F(LocalLightTest, ALampDoesNotShadowItsOwnLight) {
    addLight({-1, 0, 2});
    const float open = lightAt(-0.5F);
    addLevel(card({28, 28, 36, 36}, 1.85F, matt(white)));
    EXPECT_EQ(lightAt(-0.5F), open) << "a small part";

    // The far side of a bulb, seen from within, and a speck that makes the part a large one.
    model::Material twoSided = matt(white);
    twoSided.doubleSided = true;
    model::Model merged = card({36, 28, 28, 36}, 1.85F, twoSided);
    merged.meshes[0].primitives[0].bounds.add(glm::vec3(5));
    addLevel(std::move(merged));
    EXPECT_EQ(lightAt(-0.5F), open) << "merged with its level";
}

TEST_F(LocalLightTest, ACrowdGivesAllItsLight) {
    settings.quality = render::Quality::Minimum;
    std::vector<glm::vec3> positions;
    for (int index = 0; index < 256; ++index) {
        positions.emplace_back(glm::vec2(index % 16, index / 16) * glm::vec2(0.25F, 0.2F) - glm::vec2(3, 1.5F), 1.5F);
        addLight(positions.back(), {.intensity = 0.008F, .range = 4});
    }
    for (const float x : {-1.0F, 1.0F, 2.5F}) {
        float sum = 0;
        for (const glm::vec3& position : positions) {
            const float distance = glm::distance(position, {x, 0, 0});
            sum += 0.008F * std::max(1 - std::pow(distance / 4, 4.0F), 0.0F) * position.z / std::pow(distance, 3.0F);
        }
        EXPECT_NEAR(lightAt(x), sum, 0.08 * sum) << x;
    }
}

TEST_F(LocalLightTest, ALightThatMovesThroughACrowdLeavesNoTrace) {
    settings.quality = render::Quality::Minimum;
    for (int index = 0; index < 64; ++index) addLight({2, 0, 1.5F}, {.intensity = 0.004F, .range = 8});
    addLight({-2.5F, 0, 1}, {.intensity = 0.1F, .range = 8});
    const Picture first = draw();
    for (const float x : {-1.0F, 0.5F, 2.0F}) {
        stage.level.back().position.x = x;
        EXPECT_NE(draw().image.pixels, first.image.pixels);
    }
    const Picture arrived = draw();
    canvas = render::Canvas(sharedRenderer());
    EXPECT_EQ(draw().image.pixels, arrived.image.pixels);
}

TEST_F(LocalLightTest, FarFromTheOriginItLightsAlike) {
    addLight({0, 0, 2});
    const glm::vec3 far(8192, 0, 0);
    for (stage::Item& item : stage.level) item.position += far;
    stage.camera.position += far;
    stage.camera.target += far;
    EXPECT_NEAR(lightAt(0), 0.5, 0.02);
}

TEST(LightGrid, EveryPointFindsEachLightThatReachesItAndFewOthers) {
    std::mt19937 random(1);
    const auto within = [&](float half) { return std::uniform_real_distribution(-half, half)(random); };
    for (const bool orthographic : {false, true}) {
        for (const float range : {2.0F, 30.0F}) {
            std::vector<stage::PlacedLight> placed(256);
            for (stage::PlacedLight& light : placed) {
                light = {.position = {within(12), within(2), within(12)}, .color = glm::vec3(1), .range = range};
            }
            stage::View view;
            view.position = {3, 2, 9};
            view.orthographic = orthographic;
            const render::Camera camera(view, {.size = {640, 360}}, glm::vec3(0), true);
            const std::vector<render::ShiningLight> lights = render::shiningLights(placed, 1, glm::vec3(1000));
            render::LightGrid grid;
            grid.build(lights, camera);

            std::ptrdiff_t reaching = 0;
            std::ptrdiff_t listed = 0;
            for (int trial = 0; trial < 4000; ++trial) {
                const glm::vec3 point(within(12), within(2), within(12));
                if (!camera.frustum().touches({point, point})) continue;
                const glm::vec4 clip = camera.viewProjection * glm::vec4(point, 1);
                const glm::vec3 place((glm::vec2(clip) / clip.w + 1.0F) * glm::vec2(320, 180),
                                      render::depthKey(camera.distanceTo(point), orthographic));
                const glm::ivec3 cell =
                    glm::clamp(glm::ivec3(place * grid.scale() - glm::vec3(0, 0, grid.firstSlice())), glm::ivec3(0),
                               grid.size() - 1);
                const int index = (cell.z * grid.size().y + cell.y) * grid.size().x + cell.x;
                const auto first = grid.table().begin() + grid.table()[index];
                const auto end = grid.table().begin() + grid.table()[index + 1];
                listed += end - first;
                for (std::size_t light = 0; light < placed.size(); ++light) {
                    if (glm::distance(point, placed[light].position) >= range) continue;
                    ++reaching;
                    ASSERT_TRUE(std::binary_search(first, end, light)) << orthographic << ", " << range;
                }
            }
            EXPECT_GT(reaching, 1000);
            EXPECT_LT(listed, 3 * reaching);
        }
    }
}

TEST(LightReach, IsShortOfTheRangeOnlyInACrowd) {
    std::vector<stage::PlacedLight> placed(8, {.color = glm::vec3(2.5F)});
    const auto last = [&] { return render::shiningLights(placed, 1, {40, 3, 40}).back(); };
    EXPECT_NEAR(last().reach, 50, 0.01);
    placed.resize(256, placed[0]);
    const float crowded = last().reach;
    EXPECT_NEAR(256 * 3.1416 * crowded * crowded / (40 * 40), 8, 0.02);
    EXPECT_NEAR(last().range, 50, 0.01);
    placed[0].color = glm::vec3(1e6);
    EXPECT_GT(last().reach, 0.9 * crowded) << "one floodlight takes only one place";
}

}  // namespace
}  // namespace scrim::test
