#include <gtest/gtest.h>

#include <random>

#include "stage/ground.hpp"
#include "support/box_model.hpp"
#include "support/vectors.hpp"

namespace scrim::stage {
namespace {

using test::isNear;

TEST(Rays, FindWhatASearchOfEveryBoxFinds) {
    std::mt19937 engine(7);
    const auto place = [&] {
        return glm::vec3(glm::uvec3{engine() % 80, engine() % 80, engine() % 80}) / 4.0f - 10.0f;
    };
    test::BoxModel level;
    for (int index = 0; index < 150; ++index) {
        const glm::vec3 corner = place();
        level.boxes.push_back({"box" + std::to_string(index), corner, corner + 1.5f});
    }
    const auto scene = test::BoxWorld(level).scene();
    const LevelRays rays(*scene);
    int hits = 0;
    for (int index = 0; index < 400; ++index) {
        const glm::vec3 origin = place() + glm::vec3(0.013f, 30, 0.029f);
        const Ray ray{origin, glm::normalize(place() + 0.07f - origin)};
        float nearest = unlimited;
        for (const test::Box& box : level.boxes) {
            const glm::vec3 first = (box.min - origin) / ray.direction;
            const glm::vec3 second = (box.max - origin) / ray.direction;
            const glm::vec3 in = glm::min(first, second);
            const glm::vec3 out = glm::max(first, second);
            const float entry = std::max({in.x, in.y, in.z});
            if (entry <= std::min({out.x, out.y, out.z})) nearest = std::min(nearest, entry);
        }
        const std::optional<Hit> hit = rays.cast(ray, Surfaces::Occluding);
        ASSERT_NEAR(hit ? hit->distance : unlimited, nearest, 1e-3) << "ray " << index;
        hits += hit.has_value();
    }
    EXPECT_GT(hits, 100);
}

TEST(Rays, FollowTheRulesThatThingsAreDrawnBy) {
    test::BoxWorld world(
        {{{"pond", {-1, 4, -1}, {1, 5, 1}, test::BoxMaterial::Water}, {"house", {-1, 0, -1}, {1, 3, 1}}}});
    const auto heightMet = [&](float from, Surfaces surfaces) {
        const auto scene = world.scene();
        const std::optional<Hit> hit = LevelRays(*scene).cast({{0.1f, from, 0.3f}, {0, -1, 0}}, surfaces);
        return hit ? std::round(hit->position.y) : -99;
    };
    EXPECT_EQ(heightMet(9, Surfaces::Visible), 5);
    EXPECT_EQ(heightMet(9, Surfaces::Occluding), 3);
    EXPECT_EQ(heightMet(2, Surfaces::Occluding), -99) << "from inside, one-sided walls hide nothing";
    EXPECT_EQ(heightMet(2, Surfaces::Solid), 0);
    world.stage.clippingPlane = {{0, 2, 0}};
    EXPECT_EQ(heightMet(9, Surfaces::Solid), 0);
    world.stage.level[0].noDepthParts = {"house"};
    EXPECT_EQ(heightMet(9, Surfaces::Solid), -99);
}

TEST(Ground, LeadsUpStepsButNotThroughWallsOrOffLedges) {
    test::BoxModel level = test::boxYard();
    level.boxes.push_back({"step", {5, 0, -10}, {10, 0.3f, 10}});
    const auto scene = test::BoxWorld(level).scene();
    const LevelRays rays(*scene);
    const Body body = measureBody(*scene, {Role::Character, 0});
    const Ground ground(rays, body);
    EXPECT_FLOAT_EQ(body.height, 1.8f);
    EXPECT_NEAR(ground.walk({0, 0, 5}, {0, 0, -1}, 20).back().z, 1, 0.25);
    EXPECT_TRUE(isNear(ground.walk({0, 0, 5}, {1, 0, 0}, 20).back(), {9.8f, 0.3f, 5}, 0.2f));
    EXPECT_EQ(ground.floorsAt(0.1f, 5).size(), 1U);
    EXPECT_TRUE(ground.hasRoom({0, 0, 2}));
    EXPECT_FALSE(ground.hasRoom({0, 0, 0.6f}));
}

TEST(HiddenShare, CountsWhatIsFurtherThanTheGapBehindAWall) {
    const auto scene = test::BoxWorld({{{"wall", {-3, 0, 0}, {3, 0.9f, 0.05f}}}}).scene();
    const LevelRays rays(*scene);
    const Body body = measureBody(*scene, {Role::Character, 0});
    const View view{.orthographic = true};
    EXPECT_NEAR(hiddenShare(rays, view, body, {0, 0, -2}, 0), 0.5, 0.1);
    EXPECT_EQ(hiddenShare(rays, view, body, {0, 0, -2}, 0, 3), 0);
    EXPECT_EQ(hiddenShare(rays, view, body, {0, 0, 2}, 0), 0);
}

}  // namespace
}  // namespace scrim::stage
