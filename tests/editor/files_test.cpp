// The real window never loses work.
#include "support/run_scrim.hpp"
#include "yard.hpp"

namespace scrim::test {
namespace {

using KeepingWork = Yard;

TEST_F(KeepingWork, UnsavedEditsAreAskedAboutAndTheLayoutIsRemembered) {
    EditorDriver& editor = start();
    EXPECT_TRUE(mentions(folder.read(".state/editor.json"), "yard.json")) << "a recent file, from the command line";
    editor.enter("Fill detail", "0.5");
    editor.press("ctrl+n");
    EXPECT_EQ(editor.state("dialog"), "Save your changes?");
    editor.click("Cancel");
    EXPECT_EQ(editor.state("drawn/fillDetail"), "0.5");

    editor.press("ctrl+shift+s");
    editor.chooseFile("yard.json");
    EXPECT_TRUE(mentions(editor.state("browser complaint"), "already exists"));
    editor.chooseFile("copy");
    EXPECT_EQ(editor.state("look"), "copy.json");
    EXPECT_TRUE(mentions(folder.read("copy.json"), "\"fillDetail\": 0.5"));

    editor.click("panel/Stage");
    editor.enter("Fill detail", "0.75");
    editor.press("ctrl+q");
    editor.click("Save");
    EXPECT_EQ(editor.waitForExit(), 0);
    EXPECT_TRUE(mentions(folder.read("copy.json"), "\"fillDetail\": 0.75"));

    EditorDriver& again = start();
    EXPECT_EQ(again.state("dialog"), "");
    EXPECT_TRUE(again.has("item/hero"));
    again.choose("File", "Open recent");
    again.click("copy.json");
    EXPECT_EQ(again.state("drawn/fillDetail"), "0.75");
}

TEST_F(KeepingWork, ASecondClickOnSaveDoesNotReplaceAFile) {
    folder.write("other.json", "{}");
    EditorDriver& editor = start();
    editor.enter("Fill detail", "0.5");
    editor.press("ctrl+shift+s");
    editor.click("file/other.json");
    editor.click("browser/accept");
    editor.holdButton(1, true);
    editor.holdButton(1, false);
    EXPECT_TRUE(mentions(editor.state("browser complaint"), "already exists"));
    ASSERT_EQ(folder.read("other.json"), "{}");

    editor.click("Replace");
    EXPECT_TRUE(mentions(folder.read("other.json"), "\"fillDetail\": 0.5"));
}

TEST_F(KeepingWork, ASaveThatFailsSaysWhyAndDoesNotQuit) {
    std::filesystem::create_directory(folder.path() / "looks");
    EditorDriver& editor = start();
    editor.press("ctrl+shift+s");
    editor.chooseFile("looks/mine.json");
    editor.enter("Fill detail", "0.5");
    std::filesystem::remove_all(folder.path() / "looks");
    editor.press("ctrl+q");
    editor.click("Save");
    EXPECT_EQ(editor.state("dialog"), "The look was not saved");
    EXPECT_TRUE(mentions(editor.state("dialog problem"), "mine.json"));
    editor.click("OK");
    EXPECT_EQ(editor.state("look dirty"), "1");
    EXPECT_EQ(editor.state("drawn/fillDetail"), "0.5");
}

TEST_F(KeepingWork, WithoutADisplayItSaysWhatToDoInstead) {
    const Outcome outcome = runScrim(folder, {"yard.json"});
    EXPECT_EQ(outcome.exitCode, 1);
    EXPECT_TRUE(mentions(outcome.errors, "scrim render"));
}

TEST_F(KeepingWork, EditsAreOfferedBackAfterACrash) {
    EditorDriver& editor = start();
    editor.enter("Fill detail", "0.625");
    editor.waitUntil("the autosave", [&] {
        for (const auto& file : std::filesystem::recursive_directory_iterator(folder.path() / ".state")) {
            if (file.path().extension() == ".json" && mentions(folder.read(file.path()), "0.625")) return true;
        }
        return false;
    });
    editor.kill();

    EditorDriver& again = start();
    EXPECT_EQ(again.state("dialog"), "Restore your unsaved work?");
    again.click("Restore");
    again.waitFor("drawn/fillDetail", "0.625");
    EXPECT_EQ(again.state("look dirty"), "1");
}

TEST_F(KeepingWork, AnOutsideChangeReloadsButNeverOverEdits) {
    EditorDriver& editor = start();
    folder.write("look.json", R"({"characterSilhouette": {"fillColor": "blue"}})");
    editor.waitFor("drawn/fillColor", "#0000ff");

    editor.enter("Fill colour", "#00ff00");
    folder.write("look.json", R"({"characterSilhouette": {"fillColor": "yellow"}})");
    editor.waitFor("dialog", "look.json has changed on disk");
    EXPECT_EQ(editor.state("drawn/fillColor"), "#00ff00");
    editor.click("Load the file");
    EXPECT_EQ(editor.state("drawn/fillColor"), "#ffff00");
    editor.press("ctrl+z");
    EXPECT_EQ(editor.state("drawn/fillColor"), "#00ff00");
}

TEST_F(KeepingWork, SaveAsksBeforeItReplacesAMerge) {
    EditorDriver& editor = start();
    editor.enter("Fill detail", "0.5");
    folder.write("look.json", "<<<<<<< HEAD");
    editor.press("ctrl+s");
    EXPECT_EQ(editor.state("dialog"), "Save over the changes to look.json?");
    EXPECT_EQ(folder.read("look.json"), "<<<<<<< HEAD");
    editor.click("Replace the file");
    EXPECT_TRUE(mentions(folder.read("look.json"), "\"fillDetail\": 0.5"));
}

TEST_F(KeepingWork, ABadFileIsNamedAndTheOpenWorkStays) {
    EditorDriver& editor = start();
    editor.enter("Fill detail", "0.5");
    editor.drop({folder.write("broken %s.glb", "glTF and no more")});
    editor.waitUntil("a complaint", [&] { return !editor.state("dialog").empty(); });
    EXPECT_TRUE(mentions(editor.state("dialog body"), "broken %s.glb"));
    editor.press("Return");
    EXPECT_EQ(editor.state("character"), "hero\nguard");
    EXPECT_EQ(editor.state("drawn/fillDetail"), "0.5");
}

TEST_F(KeepingWork, SaveLeavesAnUneditedLookAloneAndQuitSavesTheStageThatNamesANewOne) {
    const std::string annotated = R"({"characterSilhouette": true} // Signed off.)";
    folder.write("look.json", annotated);
    EditorDriver& editor = start();
    editor.press("ctrl+s");
    editor.waitFor("notice", "Everything is saved.");
    EXPECT_EQ(folder.read("look.json"), annotated);

    editor.press("ctrl+n");
    editor.enter("Fill detail", "0.75");
    editor.press("ctrl+q");
    editor.click("Save");
    editor.chooseFile("fresh");
    EXPECT_EQ(editor.waitForExit(), 0);
    EXPECT_TRUE(mentions(folder.read("yard.json"), "\"fresh.json\""));
}

TEST_F(KeepingWork, EscapeDuringAnOrbitLeavesWhatWasTyped) {
    EditorDriver& editor = start();
    editor.click("viewport");
    editor.click("Position X");
    editor.press("ctrl+a");
    editor.type("0.5");
    editor.hover("viewport", {0.1, 0.3});
    editor.holdButton(1, true);
    editor.hover("viewport", {0.2, 0.3});
    editor.press("Escape");
    editor.holdButton(1, false);
    EXPECT_EQ(editor.state("selected position"), "0.5 0 -2");
}

}  // namespace
}  // namespace scrim::test
