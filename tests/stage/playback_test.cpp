#include <gtest/gtest.h>

#include "model/image.hpp"
#include "stage/motion.hpp"
#include "stage/stage_file.hpp"
#include "support/box_model.hpp"
#include "support/failures.hpp"
#include "support/vectors.hpp"

namespace scrim::stage {
namespace {

using test::isNear;

TEST(Paths, AreLinearBetweenKeysAndHeldAtTheEnds) {
    Item item{.position = {9, 9, 9}, .path = {{1, {0, 0, 0}}, {3, {4, 0, 0}}, {4, {4, 0, -2}}}};
    EXPECT_TRUE(isNear(positionAt(item, -5), {0, 0, 0}));
    EXPECT_TRUE(isNear(positionAt(item, 1.5), {1, 0, 0}));
    EXPECT_TRUE(isNear(positionAt(item, 3.5), {4, 0, -1}));
    EXPECT_TRUE(isNear(positionAt(item, 99), {4, 0, -2}));
    item.loopPath = true;
    EXPECT_TRUE(isNear(positionAt(item, 7.5), {1, 0, 0}));
}

TEST(Paths, TurnAnItemOnlyWithFacePath) {
    Item item{.path = {{0, {0, 0, 0}}, {2, {4, 0, 0}}, {4, {4, 0, -2}}}};
    const auto facing = [&](double time) { return glm::vec3(transformAt(item, time)[2]); };
    EXPECT_TRUE(isNear(facing(1), {0, 0, 1}));
    item.facePath = true;
    EXPECT_TRUE(isNear(facing(1), {1, 0, 0}));
    EXPECT_TRUE(isNear(facing(2), glm::normalize(glm::vec3(1, 0, -1)), 0.02f));
    EXPECT_TRUE(isNear(facing(9), {0, 0, -1}));
}

TEST(Rotations, GoAboutXThenYThenZ) {
    EXPECT_TRUE(isNear(rotationMatrix({90, 90, 0}) * glm::vec3(0, 1, 0), {1, 0, 0}));
    EXPECT_TRUE(isNear(rotationMatrix({0, 90, 90}) * glm::vec3(0, 0, 1), {0, 1, 0}));
    for (const glm::vec3 degrees : {glm::vec3(0, 120, 0), {10, -20, 30}, {-80, 45, 60}}) {
        EXPECT_TRUE(isNear(rotationDegrees(rotationMatrix(degrees)), degrees));
    }
}

TEST(Snapshots, CarryPartMarksFadesAndTheClippingPlane) {
    test::BoxWorld world;
    world.stage.level[0].hiddenParts = {"floor"};
    world.stage.level[0].blockerParts = {"wall "};
    world.hero().opacity = 0.5f;
    world.hero().fade = {{1, 1}, {3, 0}};
    world.stage.clippingPlane = {{0, 2, 0}, {0, 3, 0}, Clipped::Level};
    const Snapshot snapshot = world.scene()->snapshot(2, {});
    const Instance& level = snapshot.level.at(0);
    EXPECT_TRUE(level.marks(level.model->findParts("floor").at(0)).hidden);
    EXPECT_TRUE(level.marks(level.model->findParts("wall").at(0)).blocker);
    EXPECT_TRUE(isNear(level.bounds.min, {-3, 0, 0}));
    EXPECT_EQ(level.clipPlane, glm::vec4(0, -1, 0, 2));
    EXPECT_EQ(snapshot.characters.at(0).clipPlane, glm::vec4(0, 0, 0, 1));
    EXPECT_FLOAT_EQ(snapshot.characters.at(0).opacity, 0.25f);
    EXPECT_EQ(snapshot.viewTarget, snapshot.characters.at(0).id);
}

TEST(Snapshots, LoopClipsAtTheirSpeedAndOffset) {
    test::BoxWorld world;
    world.hero().clip = " walk ";
    world.hero().clipSpeed = 2;
    world.hero().clipOffset = 0.5f;
    const Instance hero = world.scene()->snapshot(1.25, {}).characters.at(0);
    const auto& nodes = hero.model->nodes;
    const auto pivot =
        std::find_if(nodes.begin(), nodes.end(), [](const model::Node& node) { return node.name == "pivot"; });
    EXPECT_TRUE(isNear(hero.pose->nodeMatrix(static_cast<int>(pivot - nodes.begin()))[3], {0, 0.5f, 0}));
    EXPECT_FLOAT_EQ(world.scene()->duration(), 1);
}

TEST(Scenes, NameTheNearestClipAndPart) {
    test::BoxWorld world;
    world.hero().clip = "Wakl";
    world.stage.level[0].hiddenParts = {"wal"};
    const std::vector<Problem> problems = world.scene()->problems();
    ASSERT_EQ(problems.size(), 2U);
    EXPECT_EQ(problems[0].message, R"(level.gltf has no part called "wal". The nearest is "wall".)");
    EXPECT_EQ(problems[1].message, R"(person.gltf has no clip called "Wakl". The nearest is "Walk".)");
}

TEST(Scenes, PastALimitOnAllItemsTogetherAreRefused) {
    test::BoxWorld world({std::vector<test::Box>(125)});
    world.stage.level.resize(maxParts / 125, world.stage.level[0]);
    const auto scene = world.scene();
    ASSERT_EQ(scene->problems().size(), 1U);
    EXPECT_EQ(scene->problems()[0].path, "characters[0]");
    EXPECT_TRUE(scene->assetOf({Role::Level, world.stage.level.size() - 1}));
    EXPECT_FALSE(scene->assetOf({Role::Character, 0}));

    const std::filesystem::path file = world.folder.path() / "stage.json";
    world.folder.write("stage.json", formatStage(world.stage, file));
    std::vector<Problem> warnings;
    EXPECT_EQ(test::problemFrom([&] { loadScene(file, warnings); }).code, "too-large");
}

TEST(Sprites, ShowTheirFrameAtTheirSizeAndFaceTheCamera) {
    test::BoxWorld world;
    const model::Image sheet{64, 64, std::vector<std::uint8_t>(64 * 64 * 4, 255)};
    world.hero() = {.sprite = Sprite{.image = world.folder.write("sheet.png", model::encodePng(sheet)),
                                     .columns = 4,
                                     .rows = 2,
                                     .firstFrame = 3,
                                     .frameCount = 3,
                                     .rate = 10,
                                     .billboard = Billboard::Upright}};
    const View fromTheRight{.position = {10, 5, 0}};
    const auto at = [&](double time) { return world.scene()->snapshot(time, fromTheRight).characters.at(0); };
    EXPECT_EQ(at(0).uvWindow, glm::vec4(0.75f, 0, 0.25f, 0.5f));
    EXPECT_EQ(at(0.1).uvWindow, glm::vec4(0, 0.5f, 0.25f, 0.5f));
    EXPECT_EQ(at(0.3).uvWindow, at(0).uvWindow);
    EXPECT_TRUE(isNear(at(0).bounds.min, {0, 0, -0.5f}));
    EXPECT_TRUE(isNear(at(0).bounds.max, {0, 2, 0.5f}));

    world.hero().facePath = true;
    world.hero().path = {{0, {0, 0, 0}}, {1, {0, 0, 5}}};
    EXPECT_EQ(at(0).uvWindow, glm::vec4(1, 0, -0.25f, 0.5f)) << "walking to the camera's left mirrors it";
}

TEST(Smoke, RepeatsAfterItsLifetimeAndWritesNoDepth) {
    test::BoxWorld world;
    world.stage.level = {{.smoke = Smoke{.count = 5, .lifetime = 2}}};
    const Snapshot early = world.scene()->snapshot(0.3, {});
    ASSERT_EQ(early.level.size(), 5U);
    EXPECT_TRUE(isNear(world.scene()->snapshot(2.3, {}).level[2].transform[3], early.level[2].transform[3]));
    EXPECT_GT(world.scene()->snapshot(0.6, {}).level[0].bounds.center().y, early.level[0].bounds.center().y);
    EXPECT_EQ(early.level[0].model->materials[0].depthWrite, false);
}

}  // namespace
}  // namespace scrim::stage
