#include "analysis/occlusion_map.hpp"

#include <gtest/gtest.h>

#include "support/box_model.hpp"

namespace scrim::analysis {
namespace {

/// The camera looks down at 45 degrees from +Z, so a wall 3 m high hides 3 m of the ground behind it.
class Occlusion : public testing::Test {
protected:
    explicit Occlusion(const test::BoxModel& level = test::boxYard()) : world(level) {
        world.hero().position = {0, 0, 5};
        world.stage.camera = {
            .rig = stage::Rig::Diorama, .projection = stage::Projection::Orthographic, .position = {0, 20, 20}};
    }

    void replaceLevel(const test::BoxModel& level) {
        world.stage.level[0].model = test::writeBoxes(world.folder, "other.gltf", level);
    }
    void remap(OcclusionOptions options = {.resolution = 40}) { map = mapOcclusion(*world.scene(), options); }
    /// -1 where it has no cell.
    float shareAt(const glm::vec3& feet) const {
        const OcclusionCell* cell = map.cellAt(feet, 0.1f);
        return cell ? cell->hiddenShare : -1;
    }

    test::BoxWorld world;
    OcclusionMap map;
};

TEST_F(Occlusion, FallsOffBehindAWallAsItsGeometrySays) {
    remap();
    EXPECT_EQ(shareAt({0, 0, 2}), 0);
    EXPECT_EQ(shareAt({6, 0, -1}), 0);
    EXPECT_EQ(shareAt({0, 0, -0.6f}), 1);
    const OcclusionCell* partly = map.cellAt({0, 0, -2.1f}, 0.1f);
    ASSERT_NE(partly, nullptr);
    EXPECT_NEAR(partly->hiddenShare, (3 + partly->feet.z) / 1.8f, 0.12);
    EXPECT_EQ(shareAt({0, 0, -4}), 0);
    EXPECT_NEAR(map.shareShowing(0.25f), 6 * 2.55 / 400, 0.012);
    EXPECT_LT(map.shareShowing(1), map.shareShowing(0.25f));
}

TEST_F(Occlusion, TakesTheLooksGapAndTheStagesMarks) {
    remap({.resolution = 30, .occluderGap = 9});
    EXPECT_EQ(map.shareShowing(0), 0);
    world.stage.level[0].noDepthParts = {"wall"};
    remap({.resolution = 30});
    EXPECT_EQ(shareAt({0, 0, -1}), 0);
}

TEST_F(Occlusion, LeavesOutRoofsAndTheInsidesOfHouses) {
    replaceLevel({{test::boxFloor(), {"house", {-3, 0, -3}, {3, 3, 3}}}});
    remap({.resolution = 30});
    EXPECT_EQ(shareAt({0, 3, 0}), -1);
    EXPECT_EQ(shareAt({0, 0, 0}), -1);
    EXPECT_EQ(shareAt({0, 0, -3.6f}), 1);
    remap({.resolution = 30, .reachableOnly = false});
    EXPECT_EQ(shareAt({0, 3, 0}), 0);
    EXPECT_EQ(shareAt({0, 0, 0}), -1);
}

TEST_F(Occlusion, ReachesDownFromALedgeButNotOverAWall) {
    replaceLevel({{test::boxFloor(), {"terrace", {-2, 0, 3}, {2, 2, 7}}, {"wall", {-10, 0, -0.2f}, {10, 4, 0.2f}}}});
    world.hero().position.y = 2;
    remap({.resolution = 30});
    EXPECT_EQ(shareAt({6, 0, 5}), 0);
    EXPECT_EQ(shareAt({6, 0, -5}), -1);
    EXPECT_NEAR(map.unreachableShare, 0.5, 0.08);
}

TEST_F(Occlusion, KnowsWhatAFixedCameraDoesNotSee) {
    world.stage.camera.rig = stage::Rig::Fixed;
    remap({.resolution = 30});
    EXPECT_TRUE(map.cellAt({0, 0, 2}, 0.1f)->onScreen);
    EXPECT_FALSE(map.cellAt({9, 0, 2}, 0.1f)->onScreen);
}

TEST_F(Occlusion, FindsNothingHiddenFromACameraThatPullsIn) {
    world.stage.camera = {.rig = stage::Rig::Follow, .position = {0, 1, 5}};
    world.hero().rotation.y = 180;
    remap({.resolution = 20});
    EXPECT_EQ(shareAt({0, 0, -2.5f}), 0);
    world.stage.camera.rig = stage::Rig::Diorama;
    remap({.resolution = 20});
    EXPECT_EQ(shareAt({0, 0, -2.5f}), 1);
}

TEST_F(Occlusion, GoesRoundABuildingThatHasNoGround) {
    replaceLevel({{{"tower", {-2, 0, -2}, {2, 6, 2}}}});
    remap({.resolution = 30});
    EXPECT_EQ(shareAt({0, 0, -3}), 1);
    EXPECT_EQ(shareAt({0, 0, 3}), 0);
}

TEST_F(Occlusion, ReportsRisingProgressAndCanBeCancelled) {
    float last = 0;
    const auto untilHalfway = [&](float share) {
        EXPECT_GE(share, last);
        last = share;
        return share < 0.5f;
    };
    EXPECT_THROW(mapOcclusion(*world.scene(), {.resolution = 20}, untilHalfway), model::Cancelled);
    EXPECT_NEAR(last, 0.5, 0.01);
}

TEST(OcclusionCells, APointInAWallFindsTheNearestOnItsStorey) {
    const OcclusionMap map{.size = {4, 1},
                           .cells = {{{0, 0}, {0.5f, 3, 0.5f}}, {{0, 0}, {0.5f, 0, 0.5f}}, {{3, 0}, {3.5f, 0, 0.5f}}}};
    EXPECT_EQ(map.cellNear({1.8f, 0, 0.5f}, 9, 2), &map.cells[1]);
    EXPECT_EQ(map.cellNear({2.2f, 0, 0.5f}, 9, 2), &map.cells[2]);
    EXPECT_EQ(map.cellNear({2.2f, 0, 0.5f}, 9, 1), nullptr);
}

}  // namespace
}  // namespace scrim::analysis
