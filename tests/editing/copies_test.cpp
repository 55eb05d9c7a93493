#include "editor/editing/copies.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "support/box_model.hpp"
#include "support/vectors.hpp"

namespace scrim::editor {
namespace {

using test::isNear;

/// A wall that is 4 m long on its Z, and stands off its origin.
class Copies : public testing::Test {
protected:
    /// Copies what is chosen, chooses the copies, and returns where the last is.
    glm::vec3 copy(CopyStep step = CopyStep::Along) {
        chosen = addCopies(world.stage, chosen, copyOffset(*world.scene(), chosen, step));
        return world.stage[chosen.back()].position;
    }

    test::BoxWorld world{{{{"wall", {0, 0, 0}, {0.5f, 3, 4}}}}};
    std::vector<stage::ItemRef> chosen{{stage::Role::Level, 0}};
};

TEST_F(Copies, BuildAWallAlongATurnedAndScaledPiece) {
    world.stage.level[0].rotation.y = 30;
    world.stage.level[0].scale = glm::vec3(0.5f);
    const glm::vec3 step(1, 0, std::sqrt(3.0f));
    EXPECT_TRUE(isNear(copy(), step));
    EXPECT_TRUE(isNear(copy(), 2.0f * step));
    EXPECT_EQ(world.stage.level[2].name, "level 3");
}

TEST_F(Copies, GoOnAtTheEndOfARowThatIsFree) {
    copy();
    chosen = {{stage::Role::Level, 0}};
    EXPECT_EQ(copy(), glm::vec3(0, 0, -4));
    EXPECT_EQ(copy(), glm::vec3(0, 0, -8));
}

TEST_F(Copies, OfSeveralStepByTheirWholeLengthOrLieAlongside) {
    copy();
    chosen = {{stage::Role::Level, 0}, {stage::Role::Level, 1}};
    EXPECT_EQ(copy(), glm::vec3(0, 0, 12));
    EXPECT_EQ(copy(CopyStep::Across), glm::vec3(0.5f, 0, 12));
    EXPECT_EQ(world.stage.level.size(), 6U);
}

TEST_F(Copies, StayLevelWhenAPieceIsTippedAndStepAsideWithNoBody) {
    world.stage.level[0].rotation.x = 90;
    EXPECT_TRUE(isNear(copy(), {0, 0, 3}));
    chosen = {stage::addItem(world.stage, stage::Role::Level, {.smoke = stage::Smoke{}})};
    EXPECT_EQ(copy(), glm::vec3(1, 0, 0));
}

TEST_F(Copies, AreKnownByTheirFileInEitherRole) {
    world.stage.level.push_back({.model = world.hero().model});
    const stage::ItemRef hero{stage::Role::Character, 0};
    EXPECT_EQ(copiesAmong(world.stage, {&hero, 1}), (std::vector{hero, {stage::Role::Level, 1}}));
}

}  // namespace
}  // namespace scrim::editor
