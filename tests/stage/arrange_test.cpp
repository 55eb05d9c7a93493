#include "stage/arrange.hpp"

#include <gtest/gtest.h>

#include "stage/ground.hpp"
#include "stage/motion.hpp"
#include "support/box_model.hpp"

namespace scrim::stage {
namespace {

/// Arranges the level, expects the hero well hidden in the middle of the picture, and returns the scene.
Scene arrangedIn(const test::BoxModel& level) {
    test::BoxWorld world(level);
    const Arrangement arrangement = arrange(*world.scene());
    Scene scene(arrangement.stage, world.assets);
    const Item& hero = scene.stage().characters[0];
    const View view = cameraAt(scene, 0.5, {1280, 720});
    const Body body = measureBody(scene, {Role::Character, 0});
    const float heading = hero.facePath ? headingAt(hero, 0.5) : 0;
    for (const double time : {0.35, 0.5}) {
        EXPECT_GT(hiddenShare(LevelRays(scene), view, body, positionAt(hero, time), heading), 0.3f) << "at " << time;
    }
    const glm::vec2 middle = view.project(positionAt(hero, 0.5) + glm::vec3(0, 0.9f, 0), {1280, 720}).value();
    EXPECT_LT(glm::distance(middle, glm::vec2(0.5f)), 0.1f);
    EXPECT_FALSE(warningOf(arrangement));
    return scene;
}

glm::vec3 feetIn(const Scene& scene) {
    return positionAt(scene.stage().characters[0], 0.5);
}

TEST(Arranging, StandsOnTheStreetOfATownAndWalksClearOfItsHouses) {
    test::BoxModel town{{test::boxFloor(20)}};
    for (int house = 0; house < 9; ++house) {
        const glm::vec3 corner(glm::ivec3(house % 3 * 10 - 13, 0, house / 3 * 10 - 13));
        town.boxes.push_back({"house" + std::to_string(house), corner, corner + glm::vec3(5, 3.5f, 5)});
    }
    const Scene scene = arrangedIn(town);
    const Item& hero = scene.stage().characters[0];
    EXPECT_EQ(hero.clip, "Walk");
    ASSERT_GT(hero.path.size(), 2U);
    for (int step = 0; step < 50; ++step) {
        const glm::vec3 feet = positionAt(hero, step * hero.path.back().time / 50.0);
        EXPECT_EQ(feet.y, 0);
        for (const test::Box& box : std::span(town.boxes).subspan(1))
            EXPECT_NE(feet, glm::clamp(feet, box.min, box.max));
    }
}

TEST(Arranging, KeepsTheCameraInsideARoom) {
    const Scene scene = arrangedIn({{test::boxFloor(6),
                                     {"ceiling", {-6, 3, -6}, {6, 3.2f, 6}},
                                     {"north", {-6, 0, -6}, {6, 3, -5.8f}},
                                     {"south", {-6, 0, 5.8f}, {6, 3, 6}},
                                     {"west", {-6, 0, -6}, {-5.8f, 3, 6}},
                                     {"east", {5.8f, 0, -6}, {6, 3, 6}},
                                     {"counter", {-2, 0, 0}, {2, 1.3f, 0.6f}}}});
    EXPECT_EQ(feetIn(scene).y, 0);
    const glm::vec3 camera = cameraAt(scene, 0.5, {1280, 720}).position;
    EXPECT_EQ(camera, glm::clamp(camera, glm::vec3(-5.8f, 0, -5.8f), glm::vec3(5.8f, 3, 5.8f)));
}

TEST(Arranging, FindsTheOneHutOnAVastPlain) {
    const glm::vec3 feet = feetIn(arrangedIn({{test::boxFloor(3000), {"hut", {700, 0, -400}, {704, 3, -396}}}}));
    EXPECT_NEAR(feet.y, 0, 0.01);
    EXPECT_LT(glm::distance(feet, glm::vec3(702, 0, -398)), 10);
}

TEST(Arranging, StandsBesideABuildingThatHasNoGround) {
    EXPECT_EQ(feetIn(arrangedIn({{{"tower", {0, 2, 0}, {4, 9, 4}}}})).y, 2);
}

TEST(Arranging, KeepsTheCameraOutOfHills) {
    const test::Box hill{"hill", {-40, 0, 0}, {40, 30, 40}};
    const Scene scene = arrangedIn({{test::boxFloor(40), hill, {"boulder", {-1, 0, -3}, {1, 1.4f, -2}}}});
    const glm::vec3 camera = cameraAt(scene, 0.5, {1280, 720}).position;
    EXPECT_NE(camera, glm::clamp(camera, hill.min, hill.max));
}

TEST(Arranging, StaysOutOfWater) {
    const glm::vec3 feet = feetIn(arrangedIn({{test::boxFloor(),
                                               {"wall", {-6, 0, 0}, {6, 2, 0.5f}},
                                               {"pond", {-10, 0, -10}, {10, 0.5f, 0}, test::BoxMaterial::Water}}}));
    EXPECT_GT(feet.z, 0.5f);
}

TEST(Arranging, SaysWhenNothingHides) {
    test::BoxWorld world({{test::boxFloor()}});
    const Arrangement arrangement = arrange(*world.scene());
    EXPECT_EQ(warningOf(arrangement).value().code, "nothing-hides");
    EXPECT_EQ(positionAt(arrangement.stage.characters[0], 0).y, 0);
}

TEST(Arranging, IsRepeatableAndCanBeCancelled) {
    const auto scene = test::BoxWorld().scene();
    EXPECT_TRUE(arrange(*scene).stage == arrange(*scene).stage);
    EXPECT_THROW(arrange(*scene, [](float share) { return share < 0.1f; }), model::Cancelled);
}

TEST(Fitting, ChangesTheUnitWhereThatIsEnoughAndLeavesPlausibleSizes) {
    EXPECT_EQ(fitFactor({50, 180, 30}, Role::Character), 0.01f);
    EXPECT_EQ(fitFactor({500, 1800, 300}, Role::Character), 0.001f);
    EXPECT_EQ(fitFactor({0.005f, 0.018f, 0.003f}, Role::Character), 100.0f);
    EXPECT_EQ(fitFactor({0.03f, 0.1f, 0.03f}, Role::Character), 18.0f);
    EXPECT_EQ(fitFactor({0.5f, 1.2f, 0.3f}, Role::Character), std::nullopt);
    EXPECT_EQ(fitFactor({2000, 800, 1500}, Role::Level), 0.01f);
    EXPECT_EQ(fitFactor({0.6f, 0.1f, 0.6f}, Role::Level), 33.0f);
    EXPECT_EQ(fitFactor({4000, 250, 4000}, Role::Level), std::nullopt);
}

TEST(Fitting, IsSaidWhenFilesAreArranged) {
    const test::BoxWorld world(test::boxYard(), test::boxPerson(100));
    std::vector<Problem> warnings;
    const Scene scene = arrangeFiles(world.stage.level[0].model, world.stage.characters[0].model, warnings);
    EXPECT_EQ(scene.stage().characters[0].scale, glm::vec3(0.01f));
    ASSERT_EQ(warnings.size(), 1U);
    EXPECT_EQ(warnings[0].code, "scale-fitted");
}

}  // namespace
}  // namespace scrim::stage
