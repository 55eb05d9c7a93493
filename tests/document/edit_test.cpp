#include <random>

#include "desk.hpp"

namespace scrim::editor {
namespace {

using Editing = Desk;

TEST_F(Editing, UndoesAndRedoesLookAndStageInOneLine) {
    open({"game/yard.json"});
    type("fillOpacity", "0.75");
    moveHeroTo(4);
    EXPECT_TRUE(document->lookDirty() && document->stageDirty());
    EXPECT_EQ(document->undoLabel(), "Move");
    document->undo();
    EXPECT_EQ(hero().position.x, 1);
    EXPECT_EQ(silhouette().fillOpacity, 0.75f);
    document->undo();
    EXPECT_EQ(silhouette().fillOpacity, 0.5f);
    EXPECT_FALSE(document->dirty());
    EXPECT_FALSE(document->undoLabel());
    document->redo();
    EXPECT_EQ(silhouette().fillOpacity, 0.75f);
    type("outlineWidth", "5");
    EXPECT_FALSE(document->redoLabel());
}

TEST_F(Editing, MakesADragOneStepThatEscapeTakesBack) {
    open({"game/yard.json"});
    for (const float x : {2.0f, 3.0f, 4.0f}) moveHeroTo(x, "drag");
    document->endGesture();
    for (const float x : {5.0f, 6.0f}) moveHeroTo(x, "drag");
    document->cancelGesture();
    EXPECT_EQ(hero().position.x, 4);
    document->undo();
    EXPECT_EQ(hero().position.x, 1);
    moveHeroTo(1);
    EXPECT_FALSE(document->undoLabel()) << "an edit that changes nothing is no step";
}

TEST_F(Editing, KeepsTheLastValidValueWhileAnInvalidOneStaysTyped) {
    open({"game/yard.json"});
    type("fillOpacity", "0.3");
    type("fillOpacity", "55");
    type("outlineWidth", "4");
    EXPECT_EQ(silhouette().fillOpacity, 0.3f);
    EXPECT_EQ(silhouette().outlineWidth, 4);
    EXPECT_TRUE(hasProblem("out-of-range"));
    EXPECT_THROW(document->exportLook(at("export.json")), Error);
    EXPECT_FALSE(std::filesystem::exists(at("export.json")));

    type("fillOpacity", "0.55");
    document->exportLook(at("export.json"));
    EXPECT_EQ(loadLook(at("export.json")), document->look());
}

TEST_F(Editing, RefusesAStageThatCouldNotBeOpenedAgain) {
    open({"game/yard.json"});
    EXPECT_FALSE(document->editStage("Scale", [](stage::Stage& stage) { stage.characters[0].scale.y = 0; }));
    EXPECT_TRUE(wasTold("characters[0].scale"));
    EXPECT_FALSE(document->dirty());
}

TEST_F(Editing, WalksAnyHistoryBackAndForth) {
    open({"game/yard.json"});
    std::mt19937 engine(11);
    std::vector<std::pair<look::Preset, stage::Stage>> states{{document->preset(), document->stage()}};
    std::size_t here = 0;
    for (int step = 0; step < 300; ++step) {
        const auto choice = engine() % 5;
        if (choice < 2) {
            choice == 0 ? type("outlineWidth", std::to_string(step)) : moveHeroTo(static_cast<float>(step + 2));
            states.resize(++here);
            states.emplace_back(document->preset(), document->stage());
        } else if (choice < 4) {
            document->undo();
            here -= here > 0;
        } else {
            document->redo();
            here += here + 1 < states.size();
        }
        ASSERT_TRUE(document->preset() == states[here].first && document->stage() == states[here].second)
            << "step " << step;
        ASSERT_EQ(document->dirty(), here > 0) << "step " << step;
    }
}

TEST_F(Editing, RenamesAGroupWithItsMembersInOneStep) {
    open({"game/yard.json"});
    document->editLook("Groups", [](look::Preset& preset) {
        for (const char* name : {"foe", "friend"}) preset.setGroupSelected(name, true);
    });
    document->editStage("Group", [](stage::Stage& stage) { stage.characters[0].group = "Foe"; });
    const auto names = [&] { return silhouette().groups.at(0).name + " " + hero().group; };
    EXPECT_FALSE(document->renameGroup("foe", "friend"));
    EXPECT_TRUE(document->renameGroup("foe", " enemy "));
    EXPECT_EQ(names(), "enemy enemy");
    document->undo();
    EXPECT_EQ(names(), "foe Foe");
    EXPECT_EQ(document->undoLabel(), "Group");
    document->redo();
    EXPECT_EQ(names(), "enemy enemy");
    EXPECT_FALSE(document->redoLabel());
}

}  // namespace
}  // namespace scrim::editor
