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

/// The hero passes one who stands still, and ends 20 m from it.
class PartyRigs : public Rigs {
protected:
    PartyRigs() {
        world.stage.characters.push_back({.model = world.hero().model, .position = {-8, 0, -7}});
        world.stage.characters.push_back({.model = world.hero().model, .position = {90, 0, 0}, .inParty = false});
        world.stage.characters.push_back({.model = world.hero().model, .position = {0, 0, 90}, .hidden = true});
    }

    /// How far from the picture's middle the party reaches, where 1 is the edge.
    float reachAt(double time, glm::ivec2 frame) {
        const auto scene = world.scene();
        const View view = cameraAt(*scene, time, frame);
        float reach = 0;
        for (const std::size_t member : {0U, 1U}) {
            const model::Bounds box = scene->instanceAtRest({Role::Character, member}, time)->bounds;
            for (int index = 0; index < 8; ++index) {
                const glm::vec3 corner = box.min + box.size() * glm::vec3(index & 1, (index >> 1) & 1, index >> 2);
                const glm::vec2 away = glm::abs(view.project(corner, frame).value() * 2.0f - 1.0f);
                reach = std::max({reach, away.x, away.y});
            }
        }
        return reach;
    }
};

TEST_F(PartyRigs, HoldEveryMemberAndNobodyElseInAnyShapeOfPicture) {
    for (const Rig rig : {Rig::Fixed, Rig::Diorama, Rig::Isometric, Rig::Follow}) {
        for (const float smoothing : {0.6f, 30.0f}) {
            camera = {.rig = rig, .height = 2, .position = {2, 3, 2}, .smoothing = smoothing, .frames = Framed::Party};
            for (const double time : {0.0, 7.0, 16.0}) {
                for (const glm::ivec2 frame : {glm::ivec2(160, 90), glm::ivec2(90, 160)}) {
                    EXPECT_LT(reachAt(time, frame), 1.001f) << static_cast<int>(rig) << " at " << time;
                    EXPECT_GT(reachAt(time, frame), smoothing < 1 ? 0.7f : 0.3f)
                        << static_cast<int>(rig) << " at " << time;
                }
            }
        }
    }
}

TEST_F(PartyRigs, KeepTheirAngleComeNoNearerThanTheyAreSetAndNeverJump) {
    camera = {.rig = Rig::Diorama, .position = {0, 30, 40}, .frames = Framed::Party};
    EXPECT_TRUE(isNear(viewAt(8).target, {-4, 0.9f, -1}));
    EXPECT_TRUE(isNear(viewAt(8).position, {-4, 30.9f, 39}));
    camera.position = {0, 3, 4};
    EXPECT_TRUE(isNear(viewAt(8).forward(), {0, -0.6f, -0.8f}));
    const auto scene = world.scene();
    for (int frame = 0; frame < 17 * 30; ++frame) {
        const auto eyeAt = [&](int when) { return cameraAt(*scene, when / 30.0, {160, 90}).position; };
        ASSERT_LT(glm::distance(eyeAt(frame), eyeAt(frame + 1)), 0.06f) << frame;
    }
}

TEST_F(PartyRigs, FollowTheViewTargetIfThePartyIsEmpty) {
    camera = {.rig = Rig::Diorama, .position = {0, 3, 4}};
    const View alone = viewAt(3);
    camera.frames = Framed::Party;
    for (Item& character : world.stage.characters) character.inParty = false;
    EXPECT_EQ(viewAt(3), alone);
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
