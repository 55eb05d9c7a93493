// Looking at the picture in the real window.
#include "model/image.hpp"
#include "yard.hpp"

namespace scrim::test {
namespace {

using LookingAtThePicture = Yard;

TEST_F(LookingAtThePicture, TheCameraIsFreedAndNothingIsDrawnAtRest) {
    EditorDriver& editor = start();
    const std::string gameEye = editor.state("eye");
    editor.drag("viewport", {0.1, 0.1}, {0.3, 0.2});
    EXPECT_EQ(editor.state("camera"), "free");
    const std::string orbited = editor.state("eye");
    EXPECT_NE(orbited, gameEye);
    editor.drag("viewport", {0.5, 0.5}, {0.6, 0.5}, 2);
    EXPECT_NE(editor.state("eye"), orbited);
    EXPECT_EQ(editor.state("stage dirty"), "0");
    editor.press("0");
    EXPECT_EQ(editor.state("eye"), gameEye);

    editor.waitUntilSettled();
    const double pictures = editor.number("pictures drawn");
    editor.hover("Export");
    editor.press("F1");
    EXPECT_EQ(editor.state("shortcut/Undo"), "Ctrl+Z");
    editor.press("Escape");
    editor.hover("viewport", {0.1, 0.1});
    EXPECT_EQ(editor.number("pictures drawn"), pictures);
    editor.enter("Fill detail", "1");
    EXPECT_EQ(editor.number("pictures drawn"), pictures + 1);
}

TEST_F(LookingAtThePicture, TheStagePlaysPausesAndScrubs) {
    folder.write("walk.json", R"({"look": "look.json", "level": [{"model": "level.gltf"}],
        "characters": [{"name": "hero", "model": "person.gltf",
                        "path": [{"time": 0, "position": [0, 0, -2]}, {"time": 2, "position": [5, 0, -2]}]}],
        "camera": {"projection": "orthographic", "height": 8, "position": [0, 1, 10], "target": [0, 1, 0]}})");
    folder.write(".state/editor.json", R"({"quality": "minimum"})");
    EditorDriver& editor = start({"walk.json"});
    EXPECT_EQ(editor.state("playing"), "1");
    editor.press("space");
    editor.press("Home");
    editor.waitFor("timeline", "exact");
    editor.waitFor("rail/hero", "off");
    EXPECT_TRUE(mentions(editor.state("legend"), "0.15 s more"));
    editor.enter("Fill colour", "#00ff00");
    EXPECT_EQ(editor.state("rail/hero"), "on") << "An edit at the very start moves on to where it shows.";

    editor.press("Home");
    editor.press("shift+Right");
    editor.press("Left");
    EXPECT_DOUBLE_EQ(editor.number("time"), 59 / 60.0);
    editor.waitUntilSettled();
    EXPECT_EQ(editor.state("rail/hero"), "on");

    editor.click("slider/Time", {0.9});
    EXPECT_NEAR(editor.number("time"), 1.8, 0.06);
    editor.waitUntilSettled();
    EXPECT_EQ(editor.state("rail/hero"), "off");
    EXPECT_EQ(editor.state("hidden pixels/hero"), "0");
}

TEST_F(LookingAtThePicture, BIsShownByWipeAndByKey) {
    EditorDriver& editor = start();
    editor.enter("Fill colour", "#00ff00");
    editor.press("c");
    EXPECT_EQ(editor.colorAt("viewport", {0.485, 0.4}), "#00ff00");
    EXPECT_EQ(editor.colorAt("viewport", {0.515, 0.4}), "#ff00ff");
    editor.drag("viewport", {0.5, 0.5}, {0.8, 0.5});
    EXPECT_EQ(editor.colorAt("viewport", {0.515, 0.4}), "#00ff00");
    editor.press("b");
    EXPECT_EQ(editor.colorAt("viewport"), "#ff00ff");
    editor.press("b");
    EXPECT_EQ(editor.colorAt("viewport"), "#00ff00");
}

TEST_F(LookingAtThePicture, AReferenceIsShownAsItIsAndPickedFromInEveryArrangement) {
    folder.write("concept.png", model::encodePng({1, 1, {100, 140, 180, 255}}));
    EditorDriver& editor = start();
    editor.press("ctrl+r");
    editor.chooseFile("concept.png");
    editor.waitFor("wipe", "0.5");
    EXPECT_EQ(editor.colorAt("viewport", {0.485, 0.4}), "#ff00ff");
    EXPECT_EQ(editor.colorAt("viewport", {0.6, 0.4}), "#648cb4");
    for (const char* next : {"shift+c", "o", "h"}) {
        editor.click("swatch/Outline colour");
        editor.click("Eyedropper");
        editor.click("B", {0.8, 0.4});
        EXPECT_EQ(editor.state("drawn/outlineColor"), "#648cb4");
        editor.press("ctrl+z");
        EXPECT_EQ(editor.state("look dirty"), "0");
        editor.press(next);
    }
    EXPECT_TRUE(mentions(editor.state("histogram"), "\nmedian 134"));
    editor.click("slider/Opacity of B", {0.01});
    EXPECT_EQ(editor.colorAt("viewport", {0.485, 0.4}), "#ff00ff");
}

TEST_F(LookingAtThePicture, APanelLeavesThePicturesShape) {
    EditorDriver& editor = start();
    EXPECT_EQ(editor.state("picture size"), "791x445");
    editor.click("panel/JSON");
    EXPECT_EQ(editor.state("picture size"), "576x324");
}

TEST_F(LookingAtThePicture, TheKeypadScalesTheInterfaceAndSuperRunsNothing) {
    EditorDriver& editor = start();
    editor.press("super+c");
    EXPECT_EQ(editor.state("wipe"), "");
    const std::string size = editor.state("picture size");
    editor.press("ctrl+KP_Subtract");
    EXPECT_NE(editor.state("picture size"), size);
    editor.press("ctrl+plus");
    EXPECT_EQ(editor.state("picture size"), size);
}

TEST_F(LookingAtThePicture, ADeviceIsPreviewedMagnifiedAndCaptured) {
    EditorDriver& editor = start();
    editor.press("2");
    EXPECT_TRUE(mentions(editor.state("legend"), "orange is hidden"));
    EXPECT_NE(editor.colorAt("viewport"), "#ff00ff");
    editor.press("2");

    editor.click("Device");
    EXPECT_GE(editor.widthOf("Handheld"), 320) << "the menu has room for each device's size";
    editor.click("Handheld");
    EXPECT_EQ(editor.state("picture size"), "1280x800");
    editor.press("l");
    editor.hover("viewport");
    EXPECT_EQ(editor.state("loupe"), "#ff00ff");
    EXPECT_GT(editor.number("gpu milliseconds"), 0);

    editor.press("F12");
    editor.chooseFile("shot");
    editor.waitFor("notice", "Saved shot.png.");
    const model::Image shot = model::loadImage(folder.path() / "shot.png");
    ASSERT_EQ(shot.width, 1280);
    ASSERT_EQ(shot.height, 800);
    const auto middle = shot.pixels.begin() + (400 * 1280 + 640) * 4;
    EXPECT_EQ(std::vector<int>(middle, middle + 3), (std::vector{255, 0, 255}));
}

}  // namespace
}  // namespace scrim::test
