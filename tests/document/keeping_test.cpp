// What a file holds besides the values that Scrim knows, on its way through the editor.
#include "desk.hpp"
#include "support/failures.hpp"
#include "support/text.hpp"

namespace scrim::editor {
namespace {

using test::mentions;

constexpr std::string_view annotatedLook = R"(// The harbour, by Art
{
  "version": 1,
  "characterSilhouette": { // hidden parts
    "fillOpacity": 0.5, // any more hides the wall
    "groups": {
      // Red means danger
      "enemy": {
        // "outlineWidth": 4
      }
    }
  },
  "assetId": 9007199254740993 /* from the database */
}
// The end
)";

constexpr std::string_view annotatedStage = R"(// The yard
{
  "version": 1,
  "look": "look.json",
  "level": [
    // to come
  ],
  "characters": [
    // The player
    {
      "name": "hero",
      "model": "art/knight.gltf",
      "position": [1, 0, -2], // by the gate
      "scale": 1, // never more
      "id": [18446744073709551617, 1.0]
    },
    // The guard
    {
      "name": "guard",
      "model": "art/knight.gltf",
      "path": [
        { // asleep
          "time": 0,
          "position": [0, 0, 0]
        }
      ]
    }
  ],
  "camera": {
    "projection": "perspective",
    "position": [9, 9, 9], // as in the game
    "target": [0, 0, 0]
  }
}
)";

std::string replaced(std::string_view original, std::string_view from, std::string_view to) {
    std::string text(original);
    return text.replace(text.find(from), from.size(), to);
}

class Keeping : public Desk {
protected:
    Keeping() {
        folder.write("game/look.json", annotatedLook);
        folder.write("game/yard.json", annotatedStage);
        open({"game/yard.json"});
    }

    std::string savedLook() {
        document->saveLook();
        return folder.read("game/look.json");
    }
    std::string savedStage() {
        document->saveStage();
        return folder.read("game/yard.json");
    }
};

TEST_F(Keeping, ASaveChangesOnlyWhatWasEdited) {
    type("fillOpacity", "0.25");
    moveHeroTo(4);
    EXPECT_EQ(savedLook(), replaced(annotatedLook, "0.5", "0.25"));
    EXPECT_EQ(savedStage(), replaced(annotatedStage, "[1, 0", "[4, 0"));
    document->undo();
    document->undo();
    EXPECT_EQ(savedLook(), annotatedLook);
    EXPECT_EQ(savedStage(), annotatedStage);

    document->saveStageAs(at("game/other yard.json"));
    document->saveLookAs(at("game/other look.json"));
    EXPECT_EQ(folder.read("game/other yard.json"), annotatedStage);
    EXPECT_EQ(folder.read("game/other look.json"), annotatedLook);
}

TEST_F(Keeping, ACrashLosesNoComment) {
    type("fillOpacity", "0.25");
    moveHeroTo(4);
    wait();
    restart();
    document->restoreRecovery();
    document->finishLoads();
    EXPECT_EQ(savedLook(), replaced(annotatedLook, "0.5", "0.25"));
    EXPECT_EQ(savedStage(), replaced(annotatedStage, "[1, 0", "[4, 0"));
}

TEST_F(Keeping, AnOutsideChangeToACommentAloneIsTakenIn) {
    const std::string look = replaced(annotatedLook, "danger", "peril");
    const std::string stage = replaced(annotatedStage, "asleep", "awake");
    changeOnDisk("game/look.json", look);
    changeOnDisk("game/yard.json", stage);
    wait();
    EXPECT_EQ(savedLook(), look);
    EXPECT_EQ(savedStage(), stage);
}

TEST_F(Keeping, ACommentOutlivesItsKeyAndFollowsARenamedGroup) {
    const look::Key opacity = look::findKey("characterSilhouette.fillOpacity").value();
    document->editLook("Reset", [&](look::Preset& preset) { preset.revert(opacity); });
    ASSERT_TRUE(document->renameGroup("enemy", "foe"));
    const std::string saved = savedLook();
    EXPECT_TRUE(mentions(saved, "// On \"fillOpacity\":\n    // any more hides the wall\n  },"));
    EXPECT_TRUE(mentions(saved, "// Red means danger\n      \"foe\": {\n        // \"outlineWidth\": 4"));
    EXPECT_EQ(look::Preset::parse(saved).saveText(), saved);

    type("fillOpacity", "0.5");
    EXPECT_EQ(savedLook(), replaced(annotatedLook, "enemy", "foe"));
}

TEST_F(Keeping, AnItemTakesItsCommentsAlong) {
    document->editStage("Swap", [](stage::Stage& stage) {
        std::swap(stage.characters[0], stage.characters[1]);
        stage.camera = {};
    });
    const std::string swapped = savedStage();
    EXPECT_TRUE(mentions(swapped, "\"characters\": [\n    // The guard\n    {\n      \"name\": \"guard\""));
    EXPECT_TRUE(mentions(swapped, "// The player\n    {\n      \"name\": \"hero\""));
    EXPECT_TRUE(mentions(swapped, "// as in the game"));

    document->editStage("Delete", [](stage::Stage& stage) { stage::removeItem(stage, {stage::Role::Character, 0}); });
    EXPECT_FALSE(mentions(savedStage(), "guard"));
    document->undo();
    document->undo();
    EXPECT_EQ(savedStage(), annotatedStage);
}

TEST_F(Keeping, ALookThatWouldNotOpenAgainIsNotWritten) {
    document->editLook("Name", [](look::Preset& preset) { preset.setName(std::string(1 << 20, 'n')); });
    EXPECT_EQ(test::problemFrom([&] { document->saveLook(); }).code, "too-large");
    EXPECT_EQ(test::problemFrom([&] { document->exportLook(at("export.json")); }).code, "too-large");
    EXPECT_EQ(folder.read("game/look.json"), annotatedLook);
    EXPECT_TRUE(document->lookDirty());
}

}  // namespace
}  // namespace scrim::editor
