#include "editor/editing/placing.hpp"

#include <gtest/gtest.h>

#include "editor/editing/crowd.hpp"
#include "stage/motion.hpp"
#include "support/box_model.hpp"
#include "support/vectors.hpp"

namespace scrim::editor {
namespace {

using test::isNear;

const stage::ItemRef theHero{stage::Role::Character, 0};
const stage::View overYard{.position = {0, 8, 12}};

TEST(Clicks, ReachACharacterBehindAWallOnlyThroughItsSilhouette) {
    test::BoxWorld world;
    world.hero().position = {0, 0, -1};
    const auto scene = world.scene();
    const auto clicked = [&](const glm::vec3& point, bool silhouette) {
        return itemAlong(*scene, scene->snapshot(0, overYard), overYard.rayTo(point),
                         [&](const stage::Instance&) { return silhouette; });
    };
    EXPECT_EQ(clicked({0, 1, -1}, true), theHero);
    EXPECT_EQ(clicked({0, 1, -1}, false), (stage::ItemRef{stage::Role::Level, 0}));
    EXPECT_EQ(clicked({0, 30, -1}, true), std::nullopt);
}

TEST(Drags, MovePropsButNotTheLevelThatTheyStandOn) {
    test::BoxWorld world;
    world.stage.level.push_back({.model = world.hero().model});
    EXPECT_FALSE(isLoose(*world.scene(), {stage::Role::Level, 0}));
    EXPECT_TRUE(isLoose(*world.scene(), {stage::Role::Level, 1}));
}

TEST(Drags, TakeAPieceOfAKitAndKeepTilesLevel) {
    test::BoxWorld world({{{"tile", {-1, 0, -1}, {1, 0.2f, 1}}}});
    EXPECT_FALSE(isLoose(*world.scene(), {stage::Role::Level, 0}));
    world.stage.level.push_back({.model = world.stage.level[0].model, .position = {4, 0, 0}});
    const stage::ItemRef second{stage::Role::Level, 1};
    EXPECT_TRUE(isLoose(*world.scene(), second));

    const stage::Ray overTheFirst = overYard.rayTo({0.7f, 0, 0.2f});
    EXPECT_EQ(GroundDrag(world.scene(), {second}, 0).to(overTheFirst, 1).front().position, glm::vec3(1, 0, 0));
    const std::vector<stage::Item> both = GroundDrag(world.scene(), {theHero, second}, 0).to(overTheFirst);
    EXPECT_TRUE(isNear(both[0].position, {-3.3f, 0, 0.2f}));
    EXPECT_TRUE(isNear(both[1].position, {0.7f, 0, 0.2f}));
}

TEST(Drags, StandEachOfSeveralCharactersOnItsOwnGround) {
    test::BoxWorld world({{test::boxFloor(), {"platform", {5, 0, 2}, {9, 0.5f, 6}}}});
    world.stage.characters.push_back({.model = world.hero().model, .position = {3, 0, 0}});
    const auto moved =
        GroundDrag(world.scene(), {{stage::Role::Character, 1}, theHero}, 0).to(overYard.rayTo({3, 0, 4}));
    EXPECT_TRUE(isNear(moved[0].position, {6, 0.5f, 4}));
    EXPECT_TRUE(isNear(moved[1].position, {3, 0, 4}));
}

TEST(Boxes, TakeWhatIsMostlyInsideAndNotTheGround) {
    test::BoxWorld world;
    world.stage.characters.push_back({.model = world.hero().model, .position = {3, 0, 0}});
    world.stage.characters.push_back({.model = world.hero().model, .hidden = true});
    world.stage.level.push_back({.smoke = stage::Smoke{}, .position = {0, 1, 0}});
    EXPECT_EQ(itemsWithin(*world.scene(), 0, overYard, {100, 100}, {0.6f, 0.6f}, {0.4f, 0.3f}),
              (std::vector{theHero, {stage::Role::Level, 1}}));
}

TEST(Boxes, TakeATileOnlyWhole) {
    test::BoxWorld world({{{"tile", {-2, -0.2f, -2}, {2, 0, 2}}}});
    const stage::View above{.position = {0, 10, 0}, .up = {0, 0, -1}, .orthographic = true, .height = 8};
    const auto within = [&](float right) {
        return itemsWithin(*world.scene(), 0, above, {100, 100}, {0.2f, 0.2f}, {right, 0.8f});
    };
    EXPECT_EQ(within(0.7f), std::vector{theHero});
    EXPECT_EQ(within(0.8f).size(), 2U);
}

TEST(Landing, IsTheGroundInTheMiddleOfThePictureAndNoWallsTop) {
    test::BoxWorld world;
    const Floors floors(world.scene());
    EXPECT_TRUE(isNear(floors.lookedAt({.position = {1, 10, 7.25f}, .target = {1, 0, -2.75f}}), {1, 0, -2.75f}));
    EXPECT_TRUE(isNear(floors.lookedAt({.position = {30, 11, 10}, .target = {30, 1, 0}}), {30, 0, -1})) << "no ground";
    EXPECT_TRUE(isNear(floors.lookedAt({.position = {5, 1, 10}, .target = {5, 1, 2}}), {5, 0, 2})) << "from the side";
}

TEST(Drags, GoBehindAHouseRatherThanUpItsRoofAndOntoAPlatform) {
    test::BoxWorld world(
        {{test::boxFloor(), {"house", {-3, 0, -2}, {3, 3, 2}}, {"platform", {5, 0, 2}, {9, 0.5f, 6}}}});
    world.hero().position = {0, 0, 5};
    GroundDrag drag(world.scene(), {theHero}, 0);
    EXPECT_TRUE(isNear(drag.to(overYard.rayTo({1, 0, -7})).front().position, {1, 0, -7}));
    EXPECT_TRUE(isNear(drag.to(overYard.rayTo({7, 0.5f, 4})).front().position, {7, 0.5f, 4}));
    EXPECT_TRUE(isNear(drag.to(overYard.rayTo({14, 0.5f, 0})).front().position, {14, 0.5f, 0}))
        << "past the level's edge";
}

TEST(Drags, TakeThePathAlongAndStandAModelOnItsFeet) {
    test::BoxWorld world({{test::boxFloor(), {"platform", {5, 0, 2}, {9, 0.5f, 6}}}},
                         {{{"body", {-0.2f, -1, -0.2f}, {0.2f, 1, 0.2f}}}});
    world.hero().path = {{0, {0, 1, 0}}, {2, {4, 1, 0}}};
    const stage::Item moved = GroundDrag(world.scene(), {theHero}, 0).to(overYard.rayTo({2, 0, 4})).front();
    EXPECT_TRUE(isNear(moved.path[0].position, {2, 1, 4}));
    EXPECT_TRUE(isNear(moved.path[1].position, {6, 1.5f, 4}));

    world.hero().facePath = true;
    const stage::Item standing = standingAt(*world.scene(), 0, {3, 0, 3}, 1);
    EXPECT_TRUE(standing.path.empty());
    EXPECT_TRUE(isNear(standing.position, {3, 1, 3}));
    EXPECT_TRUE(isNear(standing.rotation, {0, 90, 0}));
    const stage::Item halted = withoutPath(*world.scene(), theHero, 1);
    EXPECT_TRUE(isNear(halted.position, {2, 1, 0}));
    EXPECT_TRUE(isNear(halted.rotation, {0, 90, 0}));
    EXPECT_FALSE(halted.facePath);
}

TEST(Crowds, StandApartOnDryOpenGround) {
    const test::Box house{"house", {-2, 0, -2}, {2, 3, 2}};
    test::BoxWorld world(
        {{test::boxFloor(), house, {"pond", {-10, 0, -10}, {-3, 0.3f, 10}, test::BoxMaterial::Water}}});
    world.hero().position = {3, 0, 3};
    const std::vector<stage::Item> crowd = scatter(*world.scene(), 0, {0, 0, 3}, {.count = 30, .radius = 6});
    ASSERT_EQ(crowd.size(), 30U);
    std::vector<glm::vec3> places{world.hero().position};
    int walkers = 0;
    for (const stage::Item& item : crowd) {
        const glm::vec3 feet = stage::positionAt(item, 0);
        EXPECT_EQ(feet.y, 0);
        EXPECT_GE(feet.x, -3);
        EXPECT_LE(glm::distance(feet, glm::vec3(0, 0, 3)), 6.01f);
        EXPECT_NE(feet, glm::clamp(feet, house.min, house.max));
        for (const glm::vec3& other : places) EXPECT_GT(glm::distance(feet, other), 0.6f);
        for (const stage::PathKey& key : item.path)
            EXPECT_NE(key.position, glm::clamp(key.position, house.min, house.max));
        EXPECT_EQ(item.clip.empty(), item.path.empty());
        walkers += !item.path.empty();
        places.push_back(feet);
    }
    EXPECT_GT(walkers, 15);
    EXPECT_LT(scatter(*world.scene(), 0, {6, 0, 6}, {.count = 30, .radius = 1}).size(), 12U);
}

}  // namespace
}  // namespace scrim::editor
