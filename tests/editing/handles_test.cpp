#include "editor/editing/handles.hpp"

#include <gtest/gtest.h>

#include "editor/editing/identity.hpp"
#include "stage/motion.hpp"
#include "support/vectors.hpp"

namespace scrim::editor {
namespace {

using test::isNear;

/// In perspective and not.
class HandlesSeen : public testing::TestWithParam<bool> {
protected:
    Pointer pointerAt(const glm::vec3& world) const {
        const glm::vec2 shown(800, 450);
        return {view, {1600, 900}, view.project(world, {1600, 900}).value() * shown, shown};
    }

    /// Drags from one point to another, both given in lengths of a handle from the item.
    stage::Item dragged(HandleMode mode, const glm::vec3& from, const glm::vec3& to, bool snap = false) {
        const Handles handles = handlesFor(mode);
        length = handles.length;
        const Pointer first = pointerAt(handles.origin + from * length);
        HandleDrag drag(handles, handleUnder(handles, first, 8).value(), first);
        drag.follow(pointerAt(handles.origin + to * length), snap ? std::optional(steps) : std::nullopt);
        return drag.applied(item);
    }

    Handles handlesFor(HandleMode mode) const {
        stage::Stage stage{.level = {item}};
        if (partner) stage.level.push_back(*partner);
        return handlesOf(stage, everyItemOf(stage), 0, mode, view, 0.25f);
    }

    Snap steps;
    std::optional<stage::Item> partner;  ///< Selected with `item`.
    stage::View view{.position = {6, 7, 9}, .orthographic = GetParam()};
    stage::Item item{.position = {1, 0, 2}};
    float length = 0;
};

TEST_P(HandlesSeen, MoveAlongOneAxisOrOverTheLevel) {
    glm::vec3 position = dragged(HandleMode::Move, {0, 0.6f, 0}, {0, 1.1f, 0}).position;
    EXPECT_TRUE(isNear(position, {1, length / 2, 2}));
    position = dragged(HandleMode::Move, {0, 0, 0}, {1, 0, -1}).position;
    EXPECT_TRUE(isNear(position, {1 + length, 0, 2 - length}));
    position = dragged(HandleMode::Move, {0.6f, 0, 0}, {0.6f + 0.8f / length, 0, 0}, true).position;
    EXPECT_EQ(position, glm::vec3(1.75f, 0, 2));
}

TEST_P(HandlesSeen, MoveThePathWithTheItem) {
    item.path = {{0, {0, 0, 0}}, {1, {3, 0, 0}}};
    const stage::Item moved = dragged(HandleMode::Move, {0, 0, 0.6f}, {0, 0, 1.6f});
    EXPECT_TRUE(isNear(moved.path[1].position, {3, 0, length}));
}

TEST_P(HandlesSeen, TurnAboutTheWorldsAxes) {
    const glm::vec3 onRing = glm::normalize(glm::vec3(1, 0, 1));
    item.rotation = {90, 0, 0};
    EXPECT_TRUE(isNear(dragged(HandleMode::Rotate, onRing, {1, 0, 0}).rotation, {90, 45, 0}));
    EXPECT_TRUE(isNear(dragged(HandleMode::Rotate, onRing, {0.1f, 0, 1}, true).rotation, {90, -45, 0}));
}

TEST_P(HandlesSeen, ScaleAlongTheItemsOwnAxesAndNeverThroughZero) {
    item.rotation = {0, -90, 0};
    EXPECT_TRUE(isNear(dragged(HandleMode::Scale, {0, 0, 1}, {0, 0, 1.5f}).scale, {1.5f, 1, 1}));
    EXPECT_TRUE(isNear(dragged(HandleMode::Scale, {0, 1, 0}, {0, -2, 0}).scale, {1, 0.01f, 1}));
    const glm::vec3 even = dragged(HandleMode::Scale, {0, 0, 0}, {0, 1, 0}).scale;
    EXPECT_GT(even.x, 1.5f);
    EXPECT_EQ(even, glm::vec3(even.x));
}

TEST_P(HandlesSeen, FromTheSideLeaveOutTheArmThatPointsAtTheCamera) {
    view.position = {1, 0, 12};
    view.target = item.position;
    const Handles handles = handlesFor(HandleMode::Move);
    EXPECT_EQ(handles.shown.size(), 3U);
    EXPECT_FALSE(handleUnder(handles, pointerAt({-3, 2, 2}), 8));
    const glm::vec3 position = dragged(HandleMode::Move, {0, 0, 0}, {1, 1, 0}).position;
    EXPECT_TRUE(isNear(position, {1 + length, 0, 2}));
}

TEST_P(HandlesSeen, SnapByTheStepsThatAreSet) {
    steps = {.metres = 2, .degrees = 90};
    dragged(HandleMode::Move, {0, 0, 0}, {0, 0, 0});
    EXPECT_EQ(dragged(HandleMode::Move, {0.6f, 0, 0}, {0.6f + 1.2f / length, 0, 0}, true).position, glm::vec3(3, 0, 2));
    const glm::vec3 onRing = glm::normalize(glm::vec3(1, 0, 1));
    EXPECT_TRUE(isNear(dragged(HandleMode::Rotate, onRing, {1, 0, -0.3f}, true).rotation, {0, 90, 0}));
}

TEST_P(HandlesSeen, TurnAndScaleSeveralAboutTheirMiddle) {
    partner = stage::Item{.position = {-3, 0, 2}};
    const glm::vec3 onRing = glm::normalize(glm::vec3(1, 0, 1));
    const stage::Item turned = dragged(HandleMode::Rotate, onRing, {1, 0, -1}, true);
    EXPECT_TRUE(isNear(turned.position, {-1, 0, 0}));
    EXPECT_TRUE(isNear(turned.rotation, {0, 90, 0}));
    const stage::Item grown = dragged(HandleMode::Scale, {0, 0, 0}, {0, 1, 0});
    EXPECT_GT(grown.scale.x, 1.5f);
    EXPECT_TRUE(isNear(grown.position, {2 * grown.scale.x - 1, 0, 2}));

    item.path = {{0, {1, 0, 2}}, {1, {3, 0, 2}}};
    item.facePath = true;
    const stage::Item walker = dragged(HandleMode::Rotate, onRing, {1, 0, -1}, true);
    EXPECT_TRUE(isNear(walker.path[1].position, {-1, 0, -2}));
    EXPECT_EQ(walker.rotation, glm::vec3(0)) << "its path has turned it";
}

INSTANTIATE_TEST_SUITE_P(Projections, HandlesSeen, testing::Bool());

}  // namespace
}  // namespace scrim::editor
