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
    EXPECT_FALSE(editor.has("Use broken"));
    EXPECT_EQ(editor.colorAt("Use Neutral"), "#ff00ff");
    EXPECT_EQ(editor.colorAt("Use green"), "#00ff00");

    // It is based on the open look, which must not become its own base.
    editor.click("Use green");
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

}  // namespace
}  // namespace scrim::test
