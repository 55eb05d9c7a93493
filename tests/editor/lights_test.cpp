// Editing lights, with no window.
#include "editor/editing/lights.hpp"

#include <gtest/gtest.h>

#include "editor/editing/placing.hpp"
#include "support/box_model.hpp"
#include "support/vectors.hpp"

namespace scrim::editor {
namespace {

constexpr stage::ItemRef lightCarrier{stage::Role::Character, 0};
constexpr stage::ItemRef bareSpot{stage::Role::Level, 1};

/// A spot at (1, 3, 2) that points down, and a hero who is turned, stretched and on his way.
class EditingLights : public testing::Test, protected test::BoxWorld {
protected:
    EditingLights() {
        stage.level.push_back(lightOn(*scene(), {.position = {1, 0, 2}}, newLight(stage::LightType::Spot), 0));
        hero().rotation = {20, 70, 0};
        hero().scale = {2, 1, 0.5f};
        hero().path = {{.time = 0, .position = {0, 0, 4}}, {.time = 2, .position = {4, 0, 4}}};
    }
};

TEST_F(EditingLights, AttachingAndDetachingLeaveALightWhereItIs) {
    EXPECT_EQ(attachLights(stage, *scene(), {bareSpot}, lightCarrier, 1), lightCarrier);
    EXPECT_EQ(stage.level.size(), 1U);
    const stage::PlacedLight riding = placedLight(*scene(), {lightCarrier}, 1);
    EXPECT_TRUE(test::isNear(riding.position, {1, 3, 2}));
    EXPECT_TRUE(test::isNear(riding.cone.value().direction, {0, -1, 0}));

    EXPECT_EQ(detachLight(stage, *scene(), {lightCarrier}, 2), bareSpot);
    EXPECT_TRUE(hero().lights.empty());
    EXPECT_TRUE(test::isNear(stage[bareSpot].position, {3, 3, 2}));
    EXPECT_TRUE(test::isNear(stage[bareSpot].lights.at(0).direction, {0, -1, 0}));
}

TEST_F(EditingLights, ACarrierLaterInTheLevelIsStillFound) {
    stage.level.push_back(stage.level[0]);
    const stage::ItemRef carrier = attachLights(stage, *scene(), {bareSpot}, {stage::Role::Level, 2}, 0);
    EXPECT_EQ(stage[carrier].lights.size(), 1U);
}

TEST_F(EditingLights, ARidingLightIsMovedAndAimedInTheWorld) {
    hero().lights = {newLight(stage::LightType::Spot)};
    hero() = withLightAt(*scene(), {lightCarrier}, {5, 2, 5}, 1);
    hero() = withLightAimedAt(*scene(), {lightCarrier}, {5, 2, 9}, 1);
    const stage::PlacedLight light = placedLight(*scene(), {lightCarrier}, 1);
    EXPECT_TRUE(test::isNear(light.position, {5, 2, 5}));
    EXPECT_TRUE(test::isNear(light.cone.value().direction, {0, 0, 1}));
    EXPECT_EQ(hero().path[0].position, glm::vec3(0, 0, 4));
}

TEST_F(EditingLights, ANewOneStaysClearOfWallsAndUnderTheCeiling) {
    stage.level.push_back({.model = test::writeBoxes(folder, "roof.gltf", {{{"roof", {-5, 2.4f, 1}, {5, 2.6f, 5}}}})});
    const stage::Light spot = newLight(stage::LightType::Spot);
    EXPECT_TRUE(test::isNear(lightOn(*scene(), {.position = {1, 0, 2}}, spot, 0).position, {1, 2, 2}));
    const stage::Hit wall{.position = {1, 2, 0.5f}, .normal = {0, 0, 1}};
    EXPECT_TRUE(test::isNear(lightOn(*scene(), wall, spot, 0).position, {1, 2, 0.9f}));
}

TEST_F(EditingLights, ADragOverTheGroundKeepsALightInTheAir) {
    GroundDrag drag(scene(), {bareSpot}, 0);
    EXPECT_TRUE(test::isNear(drag.to({{2, 10, 3}, {0, -1, 0}}).at(0).position, {2, 3, 3}));
}

}  // namespace
}  // namespace scrim::editor
