// Tuning a look in the real window.
#include <scrim/look.hpp>

#include "yard.hpp"

namespace scrim::test {
namespace {

using TuningALook = Yard;

TEST_F(TuningALook, ABadValueIsMetMendedExportedAndLoadedByTheRuntime) {
    EditorDriver& editor = start();
    EXPECT_EQ(editor.colorAt("viewport"), "#ff00ff");
    EXPECT_EQ(editor.state("rail/hero"), "on");
    EXPECT_GT(editor.number("hidden pixels/hero"), 1000);
    EXPECT_EQ(editor.state("hidden pixels/hero"), editor.state("drawn pixels/hero"));

    editor.enter("Fill colour", "rgb(0, 255, 255)");
    EXPECT_EQ(editor.colorAt("viewport"), "#00ffff");
    editor.enter("Outline width", "3");
    editor.enter("Outline width", "1.5");
    EXPECT_EQ(editor.state("text/Outline width"), "1.5");
    EXPECT_TRUE(mentions(editor.state("note/characterSilhouette.outlineWidth"), "whole number"));
    EXPECT_TRUE(mentions(editor.state("listed problem"), "1.5"));
    EXPECT_EQ(editor.state("drawn/outlineWidth"), "3");

    editor.click("Export");
    EXPECT_EQ(editor.state("dialog"), "The look cannot be exported");
    EXPECT_TRUE(mentions(editor.state("dialog problem"), "outlineWidth"));
    editor.click("Show me");

    editor.enter("Outline width", "5");
    EXPECT_EQ(editor.state("problem"), "");
    editor.press("ctrl+e");
    editor.chooseFile("shipped");
    const Look shipped = loadLook(folder.path() / "shipped.json");
    ASSERT_TRUE(shipped.characterSilhouette);
    EXPECT_EQ(shipped.characterSilhouette->outlineWidth, 5);
    EXPECT_EQ(shipped.characterSilhouette->fillColor, (Color{0, 255, 255}));

    editor.enter("Outline width", "4");
    editor.press("ctrl+shift+e");
    EXPECT_EQ(loadLook(folder.path() / "shipped.json").characterSilhouette->outlineWidth, 4);

    editor.press("ctrl+shift+g");
    editor.chooseFile("grade");
    EXPECT_TRUE(mentions(folder.read("grade.cube"), "LUT_3D_SIZE 33\n"));
}

TEST_F(TuningALook, APresetWithErrorsOpensToBeMended) {
    folder.write("look.json", R"({"characterSilhouette": {"fillBlend": "screen", "fillColour": "red"},
                                  "grade": {"contrast": "1,2"}})");
    EditorDriver& editor = start();
    editor.click("Fill blend");
    editor.click("Fill blend/Normal");
    editor.click("problem/grade.contrast");
    EXPECT_EQ(editor.state("text/Contrast"), "1,2");
    editor.enter("Contrast", "1.2");
    editor.click("remove/characterSilhouette.fillColour");
    EXPECT_EQ(editor.state("problem"), "");

    editor.press("ctrl+s");
    EXPECT_EQ(loadLook(folder.path() / "look.json").grade.contrast, 1.2F);
}

TEST_F(TuningALook, ADragIsOneStepOfUndoAndAnOverrideReverts) {
    EditorDriver& editor = start();
    EXPECT_FALSE(editor.has("revert/Fill opacity"));
    editor.drag("slider/Fill opacity", {0.8}, {0.3});
    const std::string dragged = editor.state("drawn/fillOpacity");
    EXPECT_NEAR(std::stod(dragged), 0.28, 0.05);
    editor.press("ctrl+z");
    EXPECT_EQ(editor.state("drawn/fillOpacity"), "1");
    EXPECT_EQ(editor.state("look dirty"), "0");
    editor.press("ctrl+y");
    EXPECT_EQ(editor.state("drawn/fillOpacity"), dragged);

    editor.click("panel/JSON");
    EXPECT_EQ(editor.state("json added"), "\"fillOpacity\": " + dragged);
    editor.click("revert/Fill opacity");
    EXPECT_EQ(editor.state("drawn/fillOpacity"), "1");
    EXPECT_EQ(editor.state("json added"), "");
}

TEST_F(TuningALook, ValuesAreFoundCopiedAndPickedFromThePicture) {
    EditorDriver& editor = start();
    editor.click("label/Fill colour", {}, 3);
    editor.click("Copy value");
    editor.click("label/Outline colour", {}, 3);
    editor.click("Paste value");
    EXPECT_EQ(editor.state("drawn/outlineColor"), "#ff00ff");

    editor.click("section/Character silhouette", {}, 3);
    editor.click("Copy section");
    const std::string wall = editor.colorAt("viewport", {0.3, 0.4});
    editor.click("swatch/Fill colour");
    editor.click("Eyedropper");
    editor.click("viewport", {0.3, 0.4});
    EXPECT_EQ(editor.state("drawn/fillColor"), wall);
    editor.click("section/Character silhouette", {}, 3);
    editor.click("Paste section");
    EXPECT_EQ(editor.state("drawn/fillColor"), "#ff00ff");

    editor.press("ctrl+f");
    editor.type("vignet");
    EXPECT_TRUE(editor.has("slider/Vignette"));
    EXPECT_FALSE(editor.has("slider/Fill opacity"));
}

TEST_F(TuningALook, HueIsInDegreesAndAWheelsDragIsOneStep) {
    EditorDriver& editor = start();
    editor.click("swatch/Fill colour");
    EXPECT_EQ(editor.state("text/Hue"), "300");
    editor.enter("Hue", "120");
    EXPECT_EQ(editor.state("drawn/fillColor"), "#00ff00");
    editor.press("Escape");
    editor.press("ctrl+z");

    editor.click("section/Character silhouette");
    editor.click("section/Grade");
    editor.drag("wheel/Shadows", {0.5, 0.5}, {0.5, 0.1});
    EXPECT_EQ(editor.state("undo"), "Shadows colour");
    editor.press("ctrl+f");
    editor.type("shadows hue");
    EXPECT_NEAR(editor.number("text/Shadows hue"), 90, 2);
    editor.press("Return");
    editor.press("ctrl+z");
    EXPECT_EQ(editor.state("look dirty"), "0");
}

TEST_F(TuningALook, AGroupGetsAStyleOfItsOwn) {
    EditorDriver& editor = start();
    EXPECT_EQ(editor.state("rail/guard"), "");
    editor.click("Add a group");
    editor.type("%s##foe");
    editor.press("Return");
    editor.click("Members");
    editor.click("Members/guard");
    editor.press("Escape");
    editor.enter("Fill colour", "#ff0000");
    EXPECT_EQ(editor.state("rail/guard"), "on");
    EXPECT_EQ(editor.colorAt("viewport"), "#ff00ff");

    editor.press("ctrl+s");
    const Look saved = loadLook(folder.path() / "look.json");
    ASSERT_EQ(saved.characterSilhouette->groups.size(), 1U);
    EXPECT_EQ(saved.characterSilhouette->groups[0].name, "%s##foe");
    EXPECT_EQ(saved.characterSilhouette->groups[0].style->fillColor, (Color{255, 0, 0}));
    EXPECT_TRUE(mentions(folder.read("yard.json"), R"("group": "%s##foe")"));
}

}  // namespace
}  // namespace scrim::test
