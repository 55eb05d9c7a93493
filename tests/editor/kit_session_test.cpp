// Building a stage from pieces, with no window.
#include <gtest/gtest.h>

#include "editor/session/session.hpp"
#include "headless/context.hpp"
#include "support/box_model.hpp"
#include "support/vectors.hpp"

namespace scrim::editor {
namespace {

/// An empty stage, seen from above a point that is far from the origin.
class Kit : public testing::Test {
protected:
    Kit() {
        preferences.snapMetres = 1;
        session.follow(false);
        session.preview.freeView = stage::View{.position = {7.2f, 10, 2}, .target = {7.2f, 0, -4.1f}};
    }

    void add(const std::vector<std::filesystem::path>& files, stage::Role role = stage::Role::Level) {
        document.addModels(files, role);
        document.finishLoads();
        session.follow(false);
    }
    std::filesystem::path piece(const std::string& name, const glm::vec3& min, const glm::vec3& max) {
        return test::writeBoxes(folder, name + ".gltf", {{{name, min, max}}});
    }
    const std::vector<stage::Item>& level() const { return document.stage().level; }

    test::ScratchFolder folder;
    headless::Context context;
    Preferences preferences{.quality = "minimum"};
    Session session{{}, preferences, headless::loadGl};
    Document& document = session.document;
    Selection& selection = session.selection;
    std::filesystem::path tile = piece("tile", {-2, -0.2f, -2}, {2, 0, 2});
    std::filesystem::path crate = piece("crate", glm::vec3(-0.5f), glm::vec3(0.5f));
};

TEST_F(Kit, NewPiecesLandOnTheGridWhereTheUserLooksAndAreSelected) {
    add({tile});
    EXPECT_EQ(level().at(0).position, glm::vec3(7, 0, -4));
    add({crate, crate});
    EXPECT_EQ(level().at(1).position, glm::vec3(7, 0.5f, -4)) << "on the tile, and not half in it";
    EXPECT_EQ(glm::distance(level().at(2).position, level().at(1).position), 1) << "beside the first";
    EXPECT_EQ(selection.items(), (Selection::Items{{stage::Role::Level, 1}, {stage::Role::Level, 2}}));
    document.undo();
    EXPECT_EQ(level().size(), 1U);

    add({piece("town", {0, 0, 0}, {90, 9, 90})});
    EXPECT_EQ(level().at(1).position, glm::vec3(0)) << "a whole level stays as its file has it";
}

TEST_F(Kit, NewCharactersStandApartWhereTheUserLooks) {
    add({tile});
    const std::filesystem::path person = test::writeBoxes(folder, "person.gltf", test::boxPerson());
    add(std::vector(6, person), stage::Role::Character);
    const std::vector<stage::Item>& party = document.stage().characters;
    ASSERT_EQ(party.size(), 6U);
    EXPECT_TRUE(test::isNear(party[0].position, {7.2f, 0, -4.1f}));
    for (std::size_t index = 1; index < party.size(); ++index) {
        EXPECT_LT(glm::distance(party[index].position, party[0].position), 3);
        for (std::size_t other = 0; other < index; ++other)
            EXPECT_GT(glm::distance(party[index].position, party[other].position), 0.8f);
    }
}

TEST_F(Kit, AddingFitsAGiantAndHidesCollisionButLeavesASmallPieceItsSize) {
    add({test::writeBoxes(folder, "step.gltf",
                          {{{"step", glm::vec3(0), glm::vec3(1)}, {"UCX_step", glm::vec3(0), glm::vec3(1)}}})});
    EXPECT_EQ(level().at(0).scale, glm::vec3(1));
    EXPECT_EQ(level().at(0).hiddenParts, std::vector<std::string>{"UCX_step"});
    add({test::writeBoxes(folder, "giant.gltf", test::boxPerson(100))}, stage::Role::Character);
    EXPECT_EQ(document.stage().characters.at(0).scale, glm::vec3(0.01f));
}

TEST_F(Kit, APropThatIsDroppedOnAKitIsAPieceOfIt) {
    add({tile, tile});
    document.open(std::vector{piece("barrel", {-0.4f, 0, -0.4f}, {0.4f, 1, 0.4f})});
    document.finishLoads();
    session.follow(false);
    ASSERT_EQ(selection.item(), (stage::ItemRef{stage::Role::Level, 2}));
    EXPECT_EQ(level().at(2).position, glm::vec3(7, 0, -4));
    EXPECT_EQ(level().at(2).scale, glm::vec3(1));
}

TEST_F(Kit, EachEditOfSeveralIsOneStepOfUndo) {
    add({tile, crate, crate});
    selection.select({{stage::Role::Level, 1}});
    selection.extendToCopies();
    EXPECT_EQ(selection.items(), (Selection::Items{{stage::Role::Level, 2}, {stage::Role::Level, 1}}));

    std::vector<stage::Stage> before;
    const auto step = [&](const auto& edit) {
        before.push_back(document.stage());
        edit();
        session.follow(false);
    };
    step([&] { selection.duplicate(); });
    EXPECT_EQ(selection.items(), (Selection::Items{{stage::Role::Level, 3}, {stage::Role::Level, 4}}));
    step([&] { selection.turn(90, 0); });
    step([&] { selection.edit("Group", [](stage::Item& item, stage::Role) { item.group = "loot"; }); });
    EXPECT_EQ(level().at(3).group + level().at(4).group + level().at(2).group, "lootloot");
    EXPECT_EQ(level().at(3).rotation.y, 90);
    selection.toggle({stage::Role::Level, 0});
    selection.toggle({stage::Role::Level, 4});
    step([&] { selection.remove(); });
    ASSERT_EQ(level().size(), 3U);
    EXPECT_EQ(level().back().name, "crate 4");

    for (; !before.empty(); before.pop_back()) {
        document.undo();
        EXPECT_EQ(document.stage(), before.back());
    }
}

TEST_F(Kit, TheSnapIsRemembered) {
    const Preferences set{.snaps = true, .snapMetres = 0.1f, .snapDegrees = 90};
    set.save(folder.path() / "editor.json", {});
    EXPECT_EQ(Preferences::load(folder.path() / "editor.json"), set);
    EXPECT_EQ(Preferences::load(folder.write("bad.json", R"({"snapMetres": 0})")).snapMetres, 0.25f);
}

}  // namespace
}  // namespace scrim::editor
