#include "editor/editing/crossings.hpp"

#include <gtest/gtest.h>

#include "io/file.hpp"
#include "stage/stage_file.hpp"
#include "support/box_model.hpp"
#include "support/vectors.hpp"

namespace scrim::editor {
namespace {

/// From south to north: a step, a lintel overhead, water, and two walls.
class Crossings : public testing::Test {
protected:
    Crossings() { world.hero().path = {{0, {0, 0, 9}}, {1, {0, 0, 8}}, {17, {0, 0, -8}}}; }

    std::vector<Crossing> found() {
        const auto scene = world.scene();
        return crossingsOf(*scene, stage::LevelRays(*scene), 0);
    }

    test::BoxWorld world{{{test::boxFloor(),
                           {"step", {-3, 0, 6}, {3, 0.3f, 7}},
                           {"lintel", {-3, 1.9f, 4}, {3, 3, 5}},
                           {"pool", {-3, 0, 2}, {3, 1, 3}, test::BoxMaterial::Water},
                           {"gate", {-3, 0, 0}, {3, 3, 0.5f}},
                           {"fence", {-3, 0, -5.1f}, {3, 0.8f, -5}}}}};
};

TEST_F(Crossings, AreWallsEachOnceEvenThereAndBack) {
    world.hero().path.push_back({33, {0, 0, 8}});
    const std::vector<Crossing> walls = found();
    ASSERT_EQ(walls.size(), 2U);
    EXPECT_EQ(walls[0].key, 2U);
    EXPECT_TRUE(test::isNear(walls[0].position, {0, 0, 0.5f}));
    EXPECT_EQ(describeCrossings(*world.scene(), walls),
              "The path goes through gate (level) at 8.5 s and fence (level) at 14.0 s.");
}

TEST_F(Crossings, AreNotHiddenPartsMovingPiecesOrCuts) {
    world.stage.level[0].hiddenParts = {"gate"};
    EXPECT_EQ(found().size(), 1U);
    world.stage.level[0].path = {{0, {0, 0, 0}}, {1, {0, 9, 0}}};
    EXPECT_EQ(found().size(), 0U);
    world.stage.level[0].path.clear();
    world.hero().path.back().time = 1;
    EXPECT_EQ(describeCrossings(*world.scene(), found()), "");
}

TEST(ShippedStages, HaveNoPathThroughAWall) {
    std::size_t walkers = 0;
    for (const auto& file : std::filesystem::recursive_directory_iterator(SCRIM_SOURCE_DIR "/assets")) {
        if (file.path().extension() != ".json" || !stage::looksLikeStage(io::readFile(file, stage::maxStageBytes)))
            continue;
        std::vector<Problem> warnings;
        const stage::Scene scene = stage::loadScene(file, warnings);
        const stage::LevelRays level(scene);
        for (std::size_t index = 0; index < scene.stage().characters.size(); ++index) {
            const stage::Item& character = scene.stage().characters[index];
            walkers += character.path.empty() ? 0 : 1;
            EXPECT_EQ(describeCrossings(scene, crossingsOf(scene, level, index)), "")
                << character.name << " in " << file.path().filename();
        }
    }
    EXPECT_GE(walkers, 10U);
}

}  // namespace
}  // namespace scrim::editor
