#include <gtest/gtest.h>

#include "editor/editing/path_editing.hpp"
#include "editor/editing/walker.hpp"
#include "stage/motion.hpp"
#include "support/box_model.hpp"
#include "support/vectors.hpp"

namespace scrim::editor {
namespace {

using test::isNear;

std::vector<float> timesOf(const Path& path) {
    std::vector<float> times;
    for (const stage::PathKey& key : path) times.push_back(key.time);
    return times;
}

/// At 2 m/s, with a wait of three seconds in the middle.
Path walkWithAWait() {
    return {{0, {0, 0, 0}}, {2, {4, 0, 0}}, {5, {4, 0, 0}}, {6, {6, 0, 0}}};
}

TEST(PathEdits, KeepThePaceAndTheWaits) {
    Path path = walkWithAWait();
    EXPECT_EQ(speedOf(path), 2.0f);
    moveKey(path, 2, {2, 0, 0}, 2);
    EXPECT_EQ(path[1].position, path[2].position);
    EXPECT_EQ(timesOf(path), (std::vector<float>{0, 1, 4, 6}));
    insertKey(path, 3, {2, 0, 3}, 2);
    EXPECT_EQ(timesOf(path), (std::vector<float>{0, 1, 4, 5.5f, 8}));
    removeKey(path, 3, 2);
    setSpeed(path, 1);
    EXPECT_EQ(timesOf(path), (std::vector<float>{0, 2, 5, 9}));
    removeKey(path, 0, 1);
    EXPECT_EQ(timesOf(path), (std::vector<float>{0, 3, 7}));
}

TEST(PathEdits, KeepAWalkAndARunApart) {
    Path path{{0, {0, 0, 0}}, {2, {2, 0, 0}}, {4, {10, 0, 0}}};
    moveKey(path, 1, {6, 0, 0}, 2.5f);
    EXPECT_EQ(timesOf(path), (std::vector<float>{0, 6, 7}));
    insertKey(path, 2, {6, 0, 3}, 2.5f);
    EXPECT_EQ(timesOf(path), (std::vector<float>{0, 6, 6.75f, 8}));
    removeKey(path, 2, 2.5f);
    EXPECT_EQ(timesOf(path), (std::vector<float>{0, 6, 7}));
}

TEST(PathEdits, KeepARoundClosed) {
    Path path{{0, {0, 0, 0}}, {1, {1, 0, 0}}, {2, {0, 0, 0}}};
    moveKey(path, 0, {-2, 0, 0}, 1);
    EXPECT_EQ(path[2].position, glm::vec3(-2, 0, 0));
    EXPECT_EQ(timesOf(path), (std::vector<float>{0, 3, 6}));
}

TEST(PathEdits, FindAKeyBeforeALeg) {
    const stage::View view{.orthographic = true, .height = 10};
    const auto under = [&](float x, float y) {
        return pathPartUnder(walkWithAWait(), {view, {400, 200}, {200 + 20 * x, 100 - 20 * y}, {400, 200}}, 8);
    };
    EXPECT_FALSE(under(5.8f, 0).value().isLeg);
    EXPECT_TRUE(under(5, 0.2f).value().isLeg);
    EXPECT_EQ(under(5, 0.2f).value().key, 3U);
    EXPECT_FALSE(under(5, 1));
}

TEST(PathEdits, StartWhereTheCharacterStoodAndFollowTheGround) {
    test::BoxWorld world({{test::boxFloor(), {"bridge", {2, 0, -1}, {5, 0.4f, 1}}}});
    world.hero().rotation.y = 70;
    const auto scene = world.scene();
    const stage::ItemRef hero{stage::Role::Character, 0};
    const stage::Item item = withStroke(*scene, hero, stage::measureBody(*scene, hero), Floors(scene), {{8, 0, 0}});
    EXPECT_TRUE(item.facePath);
    EXPECT_EQ(item.rotation.y, 0);
    EXPECT_EQ(item.clip, "Walk");
    EXPECT_EQ(item.path.size(), 6U);
    EXPECT_EQ(item.path.back().position, glm::vec3(8, 0, 0));
    EXPECT_NEAR(stage::positionAt(item, item.path.back().time * 0.45).y, 0.4, 1e-3);
}

class Walking : public testing::Test {
protected:
    void start(const glm::vec3& position) {
        world.hero().path = {{0, position}, {1, {9, 0, 9}}};
        walker.emplace(world.scene(), 0, 0);
    }
    glm::vec3 hold(Walker::Input input, int tenths) {
        for (int step = 0; step < tenths; ++step) walker->advance(input, view, 0.1f);
        return walker->item().position;
    }

    test::BoxWorld world;
    stage::View view{.position = {0, 9, 9}};
    std::optional<Walker> walker;
};

TEST_F(Walking, GoesTheWayOfTheScreenAtItsClipsPace) {
    start({0, 0, 5});
    view.position = {9, 9, 0};
    EXPECT_TRUE(isNear(hold({{0, 1}}, 10), {-1.17f, 0, 5}));
    EXPECT_EQ(walker->item().rotation.y, -90);
    EXPECT_EQ(walker->item().clip, "Walk");
    EXPECT_TRUE(walker->item().path.empty());
    EXPECT_TRUE(isNear(hold({{-0.5f, 0}}, 20), {-1.17f, 0, 6.17f}));
    hold({}, 1);
    EXPECT_EQ(walker->item().clip, "Idle");

    const stage::Item recorded = walker->recorded();
    ASSERT_EQ(recorded.path.size(), 3U);
    EXPECT_TRUE(isNear(stage::positionAt(recorded, 1), {-1.17f, 0, 5}));
}

TEST_F(Walking, SlidesAlongWallsAndStopsAtLedges) {
    start({0, 0, 2});
    const glm::vec3 atWall = hold({{0, 1}}, 30);
    EXPECT_GT(atWall.z, 0.55f);
    EXPECT_LT(atWall.z, 0.9f);
    const glm::vec3 slid = hold({{1, 1}}, 15);
    EXPECT_GT(slid.x, atWall.x + 0.7f);
    EXPECT_GT(slid.z, 0.5f);
    EXPECT_LT(hold({.stick = {0, 1}, .passesWalls = true}, 20).z, -1);
    EXPECT_NEAR(hold({.stick = {0, 1}, .runs = true}, 60).z, -9.9f, 0.101f);
}

TEST(Gamepads, HaveADeadZoneAndNoFasterDiagonal) {
    EXPECT_EQ(steadied({0.1f, -0.15f}), glm::vec2(0));
    EXPECT_NEAR(steadied({0, 0.6f}).y, 0.5, 1e-6);
    EXPECT_NEAR(glm::length(steadied({1, 1})), 1, 1e-6);
}

TEST(Waits, StandInTheIdleClipThenGoOnAsBeforeAndGrowWhenAskedAgain) {
    stage::Item item{.path = {{0, {0, 0, 0}}, {1, {2, 0, 0}, "Run"}, {2, {4, 0, 0}}, {3, {6, 0, 0}}}, .clip = "Walk"};
    addWait(item, 2, 1, "Idle");
    addWait(item, 2, 1, "Idle");
    addWait(item, 0, 1, "Idle");
    EXPECT_EQ(item.path, (Path{{0, {0, 0, 0}, "Idle"},
                               {1, {0, 0, 0}, "Walk"},
                               {2, {2, 0, 0}, "Run"},
                               {3, {4, 0, 0}, "Idle"},
                               {5, {4, 0, 0}, "Run"},
                               {6, {6, 0, 0}}}));
}

}  // namespace
}  // namespace scrim::editor
