// An artist's jobs in the real window, from the question to the exported file.
#include <cstdlib>

#include "scrim/look.hpp"
#include "yard.hpp"

namespace scrim::test {
namespace {

class Analyses : public Yard {
protected:
    Analyses() { folder.write(".state/editor.json", R"({"quality": "minimum"})"); }

    LookCharacterSilhouette exportSilhouette(EditorDriver& editor) {
        editor.click("Export");
        editor.chooseFile("shipped");
        return loadLook(folder.path() / "shipped.json").characterSilhouette.value();
    }
    static double judgedContrast(EditorDriver& editor) {
        editor.waitFor("readability", "judged");
        return editor.number("min contrast");
    }
};

TEST_F(Analyses, ADroppedCharacterIsFoundWhereItGetsLostAndMadeToReadAtNight) {
    std::vector<std::filesystem::path> models{SCRIM_SOURCE_DIR "/assets/guard.glb",
                                              writeBoxes(folder, "town.gltf", boxYard())};
    if (const char* corpus = std::getenv("SCRIM_GLTF_CORPUS")) {
        const std::filesystem::path root = corpus;
        models = {root / "characters/Knight/Knight.glb", root / "levels/TruckTown/town_model.gltf"};
    }
    folder.write("empty.json", R"({"level": [], "characters": [], "look": "diorama"})");
    EditorDriver& editor = start({"empty.json"});
    editor.drop(models);
    const std::string name = models.front().stem();
    editor.waitFor("character", name);
    editor.waitUntilSettled();
    editor.pause();

    editor.click("Device");
    editor.enter("Render scale", "0.25");  // Each judged frame is drawn at high quality, whatever the editor's.
    editor.click("Device");
    editor.click("Base");
    editor.click("night");
    editor.enter("Fill colour", "#202848");
    editor.click("tab/Readability");
    EXPECT_LT(judgedContrast(editor), 3);
    editor.click("Worst moment");
    editor.waitFor("rail/" + name, "on");

    editor.click("fix/outlineColor");
    EXPECT_GE(judgedContrast(editor), 3);
    const LookCharacterSilhouette shipped = exportSilhouette(editor);
    EXPECT_EQ(shipped.outlineColor, (Color{255, 255, 255}));
    EXPECT_EQ(shipped.fillOpacity, 0.55F) << "the change of base kept the silhouette";
    EXPECT_EQ(loadLook(folder.path() / "shipped.json").lighting, loadLook("night").lighting);
    EXPECT_EQ(loadLook(folder.path() / "shipped.json").name, "Night");
}

TEST_F(Analyses, TheDemoStopsFlashingAtItsFence) {
    EditorDriver& editor = start({});
    editor.pause();
    editor.waitFor("timeline", "exact");
    ASSERT_GE(editor.number("flashes"), 1);
    editor.click("Next flash");
    editor.waitFor("rail/hero", "on");
    const double flash = editor.number("time");

    editor.drag("rail graph", {0.5, 0.75}, {0.5, 0.6});
    editor.waitFor("timeline", "exact");
    EXPECT_NEAR(editor.number("threshold"), 0.4, 0.03);
    EXPECT_EQ(editor.number("flashes"), 0);
    EXPECT_EQ(editor.number("time"), flash);
    editor.waitFor("rail/hero", "off");

    editor.press("ctrl+z");
    EXPECT_EQ(editor.number("threshold"), 0.25);
    editor.click("fix/holdSeconds");
    editor.waitFor("timeline", "exact");
    EXPECT_EQ(editor.number("flashes"), 0);
    EXPECT_GT(editor.number("flips"), 0);
    EXPECT_GT(exportSilhouette(editor).holdSeconds, 0.15F);
}

TEST_F(Analyses, TwoTeamsAreToldApartByADeuteranopeOnAPhone) {
    EditorDriver& editor = start();
    const auto addTeam = [&](const std::string& team, const std::string& member, const std::string& color) {
        editor.click("Add a group");
        editor.type(team);
        editor.press("Return");
        editor.click("Members");
        editor.click("Members/" + member);
        editor.press("Escape");
        editor.enter("Fill colour", color);
    };
    addTeam("red", "hero", "#e04040");
    addTeam("green", "guard", "#40a040");
    editor.click("tab/Readability");
    EXPECT_TRUE(mentions(editor.state("alike"), "deutan"));
    EXPECT_EQ(editor.colorAt("viewport"), "#e04040");
    editor.click("Vision/Deutan");
    EXPECT_NE(editor.colorAt("viewport"), "#e04040");

    editor.click("Device");
    editor.click("Phone");
    editor.waitFor("picture size", "2340x1080");
    if (editor.has("Phone")) editor.press("Escape");
    editor.click("fix/fillPattern");
    editor.waitFor("alike pairs", "0");

    const LookCharacterSilhouette shipped = exportSilhouette(editor);
    ASSERT_EQ(shipped.groups.size(), 2U);
    EXPECT_NE(shipped.groups[0].style.value().fillPattern, shipped.groups[1].style.value().fillPattern);
}

TEST_F(Analyses, APixelsAnswerFollowsEditsAndAFinalColourIsSolvedFor) {
    EditorDriver& editor = start();
    editor.press("i");
    editor.click("viewport");
    editor.waitFor("why/Owner", "hero");
    EXPECT_EQ(editor.state("why/Occluder"), "wall in level");
    EXPECT_EQ(editor.state("why/Gap"), "2.25 m");
    editor.enter("Fill opacity", "0");
    editor.waitUntil("a new answer", [&] { return mentions(editor.state("why"), "the fill's opacity is 0"); });
    editor.press("b");
    editor.waitUntil("the saved look's answer", [&] { return !editor.state("why/Look").empty(); });
    EXPECT_FALSE(mentions(editor.state("why"), "opacity is 0"));
    editor.press("c");
    editor.press("c");
    editor.press("ctrl+z");
    editor.press("Escape");

    folder.write("graded.json", R"({"characterSilhouette": true, "toneMapping": "aces", "grade": {"exposure": 0.5}})");
    editor.drop({folder.path() / "graded.json"});
    editor.waitFor("look", "graded.json");
    editor.click("swatch/final/characterSilhouette.fillColor");
    editor.enter("Final colour", "#808080");
    EXPECT_EQ(editor.state("final colour reached"), "yes");
    EXPECT_NE(editor.state("drawn/fillColor"), "#808080");
    EXPECT_EQ(editor.colorAt("viewport"), editor.state("final colour"));
}

}  // namespace
}  // namespace scrim::test
