#include <gtest/gtest.h>

#include "support/box_model.hpp"
#include "support/vectors.hpp"

namespace scrim::stage {
namespace {

using test::isNear;

class Rigs : public testing::Test {
protected:
    Rigs() { world.hero().path = {{0, {-8, 0, 5}}, {16, {8, 0, 5}}}; }

    View viewAt(double time, glm::ivec2 frame = {1280, 720}) { return cameraAt(*world.scene(), time, frame); }

    test::BoxWorld world;
    Camera& camera = world.stage.camera;
};

TEST_F(Rigs, FixedStaysAndDioramaFollowsAtItsAngle) {
    camera = {.rig = Rig::Fixed, .position = {4, 9, 6}, .target = {1, 0, 0}};
    EXPECT_TRUE(isNear(viewAt(10).position, {4, 9, 6}));
    camera.rig = Rig::Diorama;
    EXPECT_TRUE(isNear(viewAt(10).target, {2, 0.9f, 5}));
    EXPECT_TRUE(isNear(viewAt(10).position, {5, 9.9f, 11}));
}

TEST_F(Rigs, IsometricShowsTheThreeAxesEquallyLong) {
    camera = {.rig = Rig::Isometric, .position = {-4, 9, 6}};
    const View view = viewAt(3);
    EXPECT_TRUE(view.orthographic);
    EXPECT_TRUE(isNear(view.forward(), glm::normalize(glm::vec3(1, -1, -1))));
}

TEST_F(Rigs, FollowGoesBehindAndPullsInAheadOfAWall) {
    camera = {.rig = Rig::Follow, .position = {0, 1, 4}};
    world.hero().facePath = true;
    EXPECT_TRUE(isNear(viewAt(8).position, {-4, 1.9f, 5}));

    world.hero().path = {{0, {0, 0, 1}}, {8, {0, 0, 9}}};
    const View near = viewAt(1.5);
    EXPECT_GT(near.position.z, 0.5f + near.nearPlane);
    EXPECT_LT(near.position.z, 1);
    EXPECT_TRUE(isNear(near.forward(), glm::normalize(glm::vec3(0, -1, 4))));
    EXPECT_TRUE(isNear(viewAt(6).position, {0, 1.9f, 3}));
}

TEST_F(Rigs, GltfTakesTheLevelsOwnCameraWhereTheLevelStands) {
    camera = {.rig = Rig::Gltf, .name = "gate"};
    world.stage.level[0].rotation = {0, 90, 0};
    const View view = viewAt(0);
    EXPECT_TRUE(isNear(view.position, {10, 2, 0}));
    EXPECT_TRUE(isNear(view.forward(), {-1, 0, 0}));
    EXPECT_NEAR(view.fov, 30, 1e-3);
    camera.name = "Tower";
    EXPECT_EQ(world.scene()->problems().at(0).code, "unknown-camera");
}

TEST_F(Rigs, PixelPerfectScalesByAWholeNumberAndMovesByWholeTexels) {
    camera = {.rig = Rig::PixelPerfect, .position = {0, 0, 20}, .resolution = {320, 180}, .pixelsPerMetre = 16};
    EXPECT_EQ(viewAt(0).pixelScale, 4);
    EXPECT_EQ(viewAt(0).artSize({1280, 720}), glm::ivec2(320, 180));
    const glm::ivec2 frame(1000, 700);
    for (const double time : {1.013, 2.71, 7.777}) {
        const View view = viewAt(time, frame);
        EXPECT_EQ(view.pixelScale, 3);
        // The frame starts at its lower left, where the world's origin must be a whole number of art pixels away.
        const glm::vec4 clip = view.projectionMatrix(frame) * view.viewMatrix() * glm::vec4(0, 0, 0, 1);
        const glm::vec2 pixel = (glm::vec2(clip) + 1.0f) / 2.0f * glm::vec2(view.artSize(frame));
        EXPECT_TRUE(isNear({pixel, 0}, {glm::round(pixel), 0})) << "at " << time;
    }
}

TEST_F(Rigs, OverviewHoldsTheWholePath) {
    for (const PathKey& key : world.hero().path) {
        const glm::vec2 point = viewAt(0).project(key.position, {1280, 720}).value();
        EXPECT_EQ(point, glm::clamp(point, 0.0f, 1.0f));
    }
}

TEST(Views, CastRaysBackThroughWhatTheyProject) {
    const glm::vec3 point(1, 0.5f, -2);
    for (const View& view : {View{.position = {5, 6, 7}}, View{.position = {0, 9, 0}, .orthographic = true}}) {
        const Ray ray = view.rayThrough(view.project(point, {800, 450}).value(), {800, 450});
        EXPECT_TRUE(isNear(ray.at(glm::distance(ray.origin, point)), point));
        EXPECT_FALSE(view.project(view.position * 2.0f, {800, 450}));
    }
}

}  // namespace
}  // namespace scrim::stage
