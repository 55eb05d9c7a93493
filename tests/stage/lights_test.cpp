#include <gtest/gtest.h>

#include <glm/geometric.hpp>

#include "stage/scene.hpp"
#include "stage/stage_file.hpp"

namespace scrim::stage {
namespace {

struct LitStage {
    explicit LitStage(const std::string& text) : stage(parseStage(text, "/stages/lit.json", problems)) {}

    /// Every model is one spot lamp of 1 at (0, 2, 0).
    std::vector<PlacedLight> lightsAt(double time) {
        model::Model lamp;
        lamp.nodes = {{.matrix = model::composeMatrix({0, 2, 0}, {1, 0, 0, 0}, glm::vec3(7))}};
        lamp.lights = {{.spot = true, .candela = model::candelaOfWhite, .range = 5}};
        lamp.lamps = {{}};
        Assets assets;
        for (const AssetKey& key : assetKeys(stage)) {
            assets[key] = key.kind == AssetKey::Kind::Model ? std::make_shared<const Asset>(lamp) : loadAsset(key);
        }
        const Scene scene(stage, assets);
        problems = scene.problems();
        return scene.snapshot(time, View()).lights;
    }

    std::vector<Problem> problems;
    Stage stage;
};

TEST(StageLights, AreSavedWhole) {
    const LitStage read(R"({"level": [{"position": [1, 2, 3], "lights": [
        // The moon.
        {"type": "spot", "position": [0, 1, 0], "direction": [1, -1, 0], "color": "#8090ff", "intensity": 9, "range": 3,
         "angle": 20, "softness": 1, "castsShadow": false, "mine": 1}]},
        {"model": "a.glb", "modelLights": false, "lights": [{"type": "point", "mine": 2}]}]})");
    ASSERT_EQ(read.problems.size(), 2U);
    EXPECT_EQ(read.problems[1].code, "unknown-key");
    EXPECT_EQ(displayName(read.stage.level[0]), "light");
    EXPECT_EQ(read.stage.level[0].lights.at(0).angle, 20);
    EXPECT_EQ(read.stage.level[1].lights.size(), 1U);
    const std::string saved = formatStage(read.stage, "/stages/lit.json");
    EXPECT_NE(saved.find("// The moon."), std::string::npos);
    EXPECT_TRUE(LitStage(saved).stage == read.stage);
}

TEST(StageLights, BadValuesAreNamed) {
    for (const auto& [light, code, path] : std::vector<std::array<std::string, 3>>{
             {R"({})", "missing-key", ""},
             {R"({"type": "area"})", "invalid-choice", ".type"},
             {R"({"type": "point", "intensity": -1})", "out-of-range", ".intensity"},
             {R"({"type": "point", "range": 0})", "out-of-range", ".range"},
             {R"({"type": "point", "color": "warm"})", "invalid-color", ".color"},
             {R"({"type": "spot", "angle": 120})", "out-of-range", ".angle"},
             {R"({"type": "spot", "direction": [0, 0, 0]})", "out-of-range", ".direction"}}) {
        SCOPED_TRACE(light);
        const LitStage bare(R"({"level": [{"lights": [)" + light + "]}]}");
        // An older stage may have "lights" of its own on an item, and must still open and keep them.
        const LitStage riding(R"({"level": [{"model": "a.glb", "lights": [)" + light + "]}]}");
        for (const LitStage* read : {&bare, &riding}) {
            ASSERT_EQ(read->problems.size(), 1U);
            EXPECT_EQ(read->problems[0].severity, read == &bare ? Severity::Error : Severity::Warning);
            EXPECT_EQ(read->problems[0].code, code);
            EXPECT_EQ(read->problems[0].path, "level[0].lights[0]" + path);
        }
        EXPECT_TRUE(riding.stage.level[0].lights.empty());
        EXPECT_NE(formatStage(riding.stage, "/stages/lit.json").find("\"lights\""), std::string::npos);
    }
    EXPECT_EQ(LitStage(R"({"characters": [{"lights": [{"type": "point"}]}]})").problems.at(0).code, "missing-key");
}

TEST(StageLights, AnOlderStagesOwnAreKeptOnEveryKindOfItem) {
    for (const std::string kind : {R"("model": "a.glb")", R"("sprite": {"image": "a.png"})", R"("smoke": {})"}) {
        const LitStage older(R"({"level": [{)" + kind + R"(, "lights": [
            // For the game.
            "porch"]}]})");
        ASSERT_EQ(older.problems.size(), 1U);
        EXPECT_EQ(older.problems[0].severity, Severity::Warning) << kind;
        const std::string saved = formatStage(older.stage, "/stages/lit.json");
        for (const char* kept : {"porch", "// For the game."}) EXPECT_NE(saved.find(kept), std::string::npos) << saved;
    }
}

TEST(StageLights, RideOnTheirItemAndFadeWithIt) {
    LitStage lit(R"({"characters": [{"model": "a.glb", "modelLights": false, "facePath": true, "opacity": 0.5,
        "path": [{"time": 0, "position": [0, 0, 0]}, {"time": 2, "position": [4, 0, 0]}],
        "lights": [{"type": "spot", "position": [0, 1, 1], "direction": [0, 0, 3], "intensity": 6}]}]})");
    const std::vector<PlacedLight> lights = lit.lightsAt(1);
    ASSERT_EQ(lights.size(), 1U);
    EXPECT_LT(glm::distance(lights[0].position, {3, 1, 0}), 1e-4);
    EXPECT_LT(glm::distance(lights[0].cone.value().direction, {1, 0, 0}), 1e-4);
    EXPECT_NEAR(lights[0].color.r, 3, 1e-4);
    lit.stage.characters[0].hidden = true;
    EXPECT_TRUE(lit.lightsAt(1).empty());
}

TEST(StageLights, AModelsOwnScaleWithItsItemAndNotWithTheirNode) {
    const PlacedLight light = LitStage(R"({"level": [{"model": "a.glb", "scale": 3}]})").lightsAt(0).at(0);
    EXPECT_EQ(light.position, glm::vec3(0, 6, 0));
    EXPECT_EQ(light.cone.value().direction, glm::vec3(0, 0, -1));
    EXPECT_NEAR(light.color.r, 9, 1e-4);
    EXPECT_NEAR(light.range.value(), 15, 1e-4);
}

TEST(StageLights, ThosePastTheLimitDoNotShine) {
    LitStage lit(R"({"level": [{"model": "a.glb"}, {"model": "a.glb"}]})");
    lit.stage.level[1].lights.resize(maxLights);
    EXPECT_EQ(lit.lightsAt(0).size(), maxLights);
    EXPECT_EQ(lit.problems.at(0).code, "too-many-lights");
    EXPECT_EQ(lit.problems.at(0).path, "level[1]");
}

}  // namespace
}  // namespace scrim::stage
