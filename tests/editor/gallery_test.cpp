#include <scrim/look.hpp>

#include "yard.hpp"

namespace scrim::test {
namespace {

using Gallery = Yard;

TEST_F(Gallery, ShowsTheStageUnderEachLookAndTakesOneInOneStep) {
    folder.write("green.json", R"({"base": "look.json", "characterSilhouette": {"fillColor": "#00ff00"}})");
    folder.write("broken.json", R"({"characterSilhouette": {"fillOpacity": 55}})");
    EditorDriver& editor = start();
    editor.click("panel/Looks");
    editor.hover("viewport");
    editor.waitFor("thumbnails", "12");  // Five built in, five examples, and two beside the open look.
    EXPECT_FALSE(editor.has("Open broken"));
    EXPECT_EQ(editor.colorAt("Use Neutral"), "#ff00ff");
    EXPECT_EQ(editor.colorAt("Open green"), "#00ff00");

    // It is based on the open look, which must not become its own base.
    editor.click("Take the values of green");
    EXPECT_EQ(editor.state("drawn/fillColor"), "#00ff00");
    EXPECT_EQ(editor.state("undo"), "Use green");
    editor.press("ctrl+z");
    EXPECT_EQ(editor.state("drawn/fillColor"), "#ff00ff");
    EXPECT_EQ(editor.state("look dirty"), "0");

    editor.click("Use Night");
    editor.press("ctrl+s");
    const Look saved = loadLook(folder.path() / "look.json");
    EXPECT_TRUE(saved.lighting == builtInLook("night")->lighting);
    ASSERT_TRUE(saved.characterSilhouette);
    EXPECT_TRUE(saved.characterSilhouette->fillColor == (Color{255, 0, 255}));
}

TEST_F(Gallery, AClickOpensTheUsersFileAndAComparedOneFollowsItsBase) {
    folder.write("variant.json", R"({"base": "look.json", "characterSilhouette": {"outlineWidth": 3}})");
    EditorDriver& editor = start();
    editor.click("panel/Looks");
    editor.click("Compare with variant");
    editor.press("b");
    editor.enter("Fill colour", "#00ff00");
    EXPECT_EQ(editor.colorAt("viewport"), "#ff00ff");
    editor.press("ctrl+s");
    editor.waitUntil("B to follow its base", [&] { return editor.colorAt("viewport") == "#00ff00"; });

    const std::string base = folder.read("look.json");
    editor.click("Open variant");
    EXPECT_EQ(editor.state("look"), "variant.json");
    editor.press("ctrl+s");
    EXPECT_EQ(folder.read("look.json"), base);
}

TEST_F(Gallery, TheFamilyPanelShowsABrokenLookOpensAPairAndExportsLive) {
    folder.write("variant.json", R"({"base": "look.json", "characterSilhouette": {"outlineWidth": 3}})");
    folder.write("wrong.json", R"({"base": "missing.json"})");
    folder.write("ship/notes.txt", "");
    EditorDriver& editor = start();
    editor.waitFor("badge/Family", "1");
    editor.click("panel/Family");
    EXPECT_EQ(editor.state("cell/wrong on yard"), "Bad look");
    editor.click("cell/variant on yard");
    editor.waitFor("look", "variant.json");

    std::filesystem::remove(folder.path() / "wrong.json");
    editor.waitUntil("the row to go", [&] { return !editor.has("cell/wrong on yard"); });
    editor.click("Export all");
    editor.chooseFile("ship");
    editor.click("family/live");
    EXPECT_TRUE(editor.has("Live export is on"));
    editor.enter("Fill colour", "#00ff00");
    editor.waitUntil("the export", [&] { return mentions(folder.read("ship/variant.json"), "#00ff00"); });
    EXPECT_TRUE(mentions(folder.read("ship/look.json"), "#ff00ff"));
}

TEST_F(Gallery, ShowsTheLastOfACrowdAtAMomentWhenItIsHidden) {
    std::string crowd;
    for (int count = 0; count < 40; ++count)
        crowd += R"({"model": "person.gltf", "position": [9, 0, 9], "silhouette": true},)";
    folder.write("crowd.json", R"({"look": "look.json", "level": [{"model": "level.gltf"}], "characters": [)" + crowd +
                                   R"({"name": "hero", "model": "person.gltf", "silhouette": true,
            "path": [{"time": 0, "position": [0, 0, 4]}, {"time": 1, "position": [0, 0, 4]},
                     {"time": 2, "position": [0, 0, -2]}]}],
            "camera": {"projection": "orthographic", "height": 4, "position": [0, 1, 10], "target": [0, 1, 0]}})");
    EditorDriver& editor = start({"crowd.json"});
    editor.pause();
    editor.press("Home");
    editor.click("viewport");
    ASSERT_EQ(editor.state("selection"), "hero");
    editor.click("panel/Looks");
    editor.waitFor("thumbnails", "11");
    editor.hover("viewport");
    editor.waitUntil("a silhouette in the picture", [&] { return editor.colorAt("Use Neutral") == "#ff00ff"; });
    EXPECT_EQ(editor.state("rail/hero"), "off");
}

}  // namespace
}  // namespace scrim::test
