// Models as game teams really export them.
#include <gtest/gtest.h>

#include "stage/arrange.hpp"
#include "stage/ground.hpp"
#include "stage/motion.hpp"
#include "support/box_model.hpp"
#include "support/text.hpp"

namespace scrim::stage {
namespace {

using Names = std::vector<std::string>;

TEST(SolidBlend, AWarningNamesTheWallOnceAndNotTheWater) {
    test::BoxWorld world({{{"pond", {0, 0, 0}, {4, 1, 4}, test::BoxMaterial::Water},
                           {"rampart", {0, 0, 5}, {4, 3, 6}, test::BoxMaterial::SolidBlend}}});
    world.stage.level.push_back(world.stage.level[0]);
    const std::vector<Problem> problems = world.scene()->problems();
    ASSERT_EQ(problems.size(), 1U);
    EXPECT_EQ(problems[0].code, "solid-blend");
    EXPECT_TRUE(test::mentions(problems[0].message, ": \"rampart\" in level.gltf"));

    for (Item& item : world.stage.level) item.noDepthParts = {"rampart"};
    EXPECT_TRUE(world.scene()->problems().empty()) << "the stage means it";
}

Names leftOutOf(const Names& names) {
    test::BoxModel level;
    for (const std::string& name : names) level.boxes.push_back({name, {0, 0, 0}, {4, 3, 4}});
    test::BoxWorld world(level);
    std::vector<Problem> warnings;
    adopt(world.stage, world.scene()->assets(), {Role::Level, 0}, warnings);
    const Names& hidden = world.stage.level[0].hiddenParts;
    EXPECT_EQ(warnings.size(), hidden.empty() ? 0U : 1U);
    if (!hidden.empty()) {
        EXPECT_TRUE(test::mentions(warnings.at(0).message, hidden[0]));
    }
    return hidden;
}

TEST(HelperParts, CollisionAndNavigationMeshesAreLeftOut) {
    for (const char* name : {"Floor-colonly", "Rock_ConvColOnly.002", "Paths$navmesh", "NavMesh", "Hall-occonly",
                             "UCX_Barn_01", "UBX_Barn", "BarnCollider", "Collision_Barn", "barn collision mesh"}) {
        EXPECT_EQ(leftOutOf({"Barn", name}), Names{name});
    }
    EXPECT_EQ(leftOutOf({"Barn", "Floor-col", "Column", "Colonnade", "Lodge2", "Cusp_1", "Fern_NoCollision"}), Names{});
    EXPECT_EQ(leftOutOf({"UCX_Barn"}), Names{}) << "it was opened to be looked at";
}

TEST(HelperParts, OnlyTheFinestLevelOfDetailIsKept) {
    EXPECT_EQ(leftOutOf({"Oak_LOD2", "Oak_LOD0", "Oak_LOD1.004"}), (Names{"Oak_LOD2", "Oak_LOD1.004"}));
    EXPECT_EQ(leftOutOf({"Oak", "oak.lod1"}), Names{"oak.lod1"});
    EXPECT_EQ(leftOutOf({"Rock1_LOD0", "Rock2_LOD1", "Rock2_LOD2"}), Names{"Rock2_LOD2"});
}

test::BoxModel hamletWith(const std::vector<test::Box>& more, float unit = 1) {
    test::BoxModel level{{test::boxFloor(15), {"barn", {-2, 0, 0}, {2, 3, 3}}, {"mill", {6, 0, -7}, {10, 4, -4}}}};
    level.boxes.insert(level.boxes.end(), more.begin(), more.end());
    for (test::Box& box : level.boxes) box = {box.name, box.min * unit, box.max * unit, box.material};
    return level;
}

TEST(Backdrop, DecidesNeitherScaleNorPlaceNorFraming) {
    const test::Box sky{"a", glm::vec3(-4000), glm::vec3(4000)};
    const test::Box peak{"b", {900, -50, -300}, {1500, 600, 300}};
    const test::Box moon{"c", {0, 700, 0}, {20, 720, 20}};
    for (const std::vector<test::Box>& scenery : {std::vector{sky}, {peak}, {moon}, {sky, peak, moon}}) {
        test::BoxWorld world(hamletWith(scenery));
        world.stage.characters.clear();
        EXPECT_EQ(fitFactor(*world.scene(), {Role::Level, 0}), std::nullopt);
        EXPECT_LT(glm::length(cameraAt(*world.scene(), 0, {160, 90}).position), 100);
    }
    EXPECT_EQ(fitFactor(*test::BoxWorld(hamletWith({sky}, 100)).scene(), {Role::Level, 0}), 0.01f);

    const Camera camera = arrange(*test::BoxWorld(hamletWith({sky})).scene()).stage.camera;
    EXPECT_EQ(camera.position, arrange(*test::BoxWorld(hamletWith({})).scene()).stage.camera.position);
    EXPECT_GT(camera.farPlane, 7000) << "the sky is still drawn";
}

TEST(Backdrop, IsNotWhatStandsOnTheLevelsOwnGround) {
    const auto kindOfLast = [](const test::BoxModel& level) {
        return test::BoxWorld(level).scene()->assetOf({Role::Level, 0})->model().parts.back().backdrop;
    };
    const test::Box plain{"plain", {-900, -2, -900}, {900, -1, 900}};
    EXPECT_EQ(kindOfLast(hamletWith({plain})), model::Backdrop::None);
    EXPECT_EQ(kindOfLast(hamletWith({plain, {"farm", {300, -1, 0}, {310, 5, 8}}})), model::Backdrop::None);
    EXPECT_EQ(kindOfLast(hamletWith({plain, {"peak", {300, -1, 0}, {800, 400, 500}}})), model::Backdrop::Far);
    EXPECT_EQ(kindOfLast(hamletWith({plain, {"a", glm::vec3(-900), glm::vec3(900), test::BoxMaterial::Unlit}})),
              model::Backdrop::Sky);
    EXPECT_EQ(kindOfLast(hamletWith({plain, {"hall", glm::vec3(-900), glm::vec3(900)}}, 10)), model::Backdrop::None);
}

}  // namespace
}  // namespace scrim::stage
