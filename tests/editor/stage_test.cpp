// Building a stage in the real window.
#include "stage/scene.hpp"
#include "yard.hpp"

namespace scrim::test {
namespace {

class BuildingAStage : public Yard {
protected:
    stage::Stage saved(EditorDriver& editor) {
        editor.press("ctrl+s");
        std::vector<Problem> warnings;
        return stage::loadScene(folder.path() / "yard.json", warnings).stage();
    }
};

TEST_F(BuildingAStage, TheDemoPlaysAndDroppedModelsAreArranged) {
    EditorDriver& editor = start({});
    EXPECT_EQ(editor.state("stage"), "demo.json");
    EXPECT_EQ(editor.state("playing"), "1");
    editor.waitFor("rail/hero", "on");
    editor.pause();

    editor.drop({folder.path() / "level.gltf", folder.path() / "person.gltf"});
    editor.waitFor("level", "level");
    EXPECT_EQ(editor.state("character"), "person");
    editor.waitFor("rail/person", "on");
}

TEST_F(BuildingAStage, TheListChoosesWhoShows) {
    EditorDriver& editor = start();
    editor.click("panel/Stage");
    editor.click("View target/guard");
    EXPECT_EQ(editor.state("rail/guard"), "on");
    EXPECT_EQ(editor.state("rail/hero"), "");
    editor.click("Silhouette/hero");
    EXPECT_EQ(editor.state("rail/hero"), "on");
    editor.click("item/guard");
    editor.click("Silhouette/Hide");
    EXPECT_EQ(editor.state("rail/guard"), "");

    editor.click("item/hero");
    editor.enter("Position Z", "far");
    EXPECT_EQ(editor.state("text/Position Z"), "far");
    editor.enter("Position Z", "3");
    EXPECT_EQ(editor.state("hidden pixels/hero"), "0");
    editor.click("item/guard");
    editor.press("Delete");
    const stage::Stage stage = saved(editor);
    ASSERT_EQ(stage.characters.size(), 1U);
    EXPECT_EQ(stage.characters[0].position.z, 3);
    EXPECT_EQ(stage.characters[0].silhouette, true);
}

TEST_F(BuildingAStage, TheSpeedRowRetimesAPathAndKeepsItsWaits) {
    folder.write("yard.json", R"({"characters": [{"name": "hero", "model": "person.gltf", "path": [
        {"time": 0, "position": [0, 0, 0]}, {"time": 1, "position": [0, 0, 0]}, {"time": 3, "position": [4, 0, 0]}]}]})");
    EditorDriver& editor = start();
    editor.pause();
    editor.click("panel/Stage");
    editor.click("item/hero");
    editor.click("section/Path");
    EXPECT_EQ(editor.state("text/Speed"), "2");
    // The play bar has a button of the same name, which lies on top.
    editor.click("slider/Speed", {1.3});
    editor.press("ctrl+a");
    editor.type("8\n");
    const std::vector<stage::PathKey> path = saved(editor).characters.at(0).path;
    EXPECT_EQ(path.at(1).time, 1);
    EXPECT_EQ(path.at(2).time, 1.5F);
}

TEST_F(BuildingAStage, PartsAreMarkedAndAGiantIsFitted) {
    writeBoxes(folder, "person.gltf", boxPerson(100));
    EditorDriver& editor = start();
    editor.pause();
    editor.click("panel/Stage");
    editor.click("Fit/hero");
    EXPECT_FALSE(editor.has("Fit/hero"));
    editor.click("Hide/guard");
    editor.waitFor("rail/hero", "on");
    EXPECT_EQ(editor.colorAt("viewport"), "#ff00ff");

    editor.click("item/level");
    editor.click("section/Parts");
    editor.click("Block silhouettes/wall");
    EXPECT_NE(editor.colorAt("viewport"), "#ff00ff");
    editor.click("Block silhouettes/wall");
    editor.click("Hide part/wall");
    EXPECT_EQ(editor.state("hidden pixels/hero"), "0");

    editor.click("item/hero");
    editor.click("Clip");
    editor.click("Idle");
    const stage::Stage stage = saved(editor);
    EXPECT_EQ(stage.level[0].hiddenParts, std::vector<std::string>{"wall"});
    EXPECT_TRUE(stage.level[0].blockerParts.empty());
    EXPECT_EQ(stage.characters[0].clip, "Idle");
    EXPECT_FLOAT_EQ(stage.characters[0].scale.y, 0.01F);
}

TEST_F(BuildingAStage, ShiftChoosesARangeOfFiles) {
    for (const char* name : {"a1.png", "a2.png", "a3.png", "a4.png", "a5.png"})
        folder.write(name, model::encodePng({1, 1, {255, 255, 255, 255}}));
    EditorDriver& editor = start();
    editor.choose("Stage", "Add a character…");
    editor.click("file/a2.png");
    editor.hold("shift", true);
    editor.click("file/a5.png");
    editor.press("Up");
    editor.hold("shift", false);
    editor.click("browser/accept");
    editor.waitUntilSettled();
    std::string added;
    for (const stage::Item& item : saved(editor).characters) added += item.sprite ? stage::displayName(item) : "";
    EXPECT_EQ(added, "a2a3a4");
}

TEST_F(BuildingAStage, ASpriteIsAddedAndTheCameraRigged) {
    folder.write("sheet.png", model::encodePng({32, 16, std::vector<std::uint8_t>(32 * 16 * 4, 255)}));
    EditorDriver& editor = start();
    editor.choose("Stage", "Add a character…");
    editor.click("file/sheet.png");
    editor.click("browser/accept");
    editor.click("item/sheet");
    editor.enter("Columns", "2");

    editor.click("tab/Camera");
    editor.click("Rig");
    editor.click("Rig/Pixel-perfect");
    editor.enter("Art height", "90");
    editor.click("Clipping plane on");
    editor.enter("Point Y", "0.5");
    const stage::Stage stage = saved(editor);
    ASSERT_TRUE(stage.characters.back().sprite);
    EXPECT_EQ(stage.characters.back().sprite->columns, 2);
    EXPECT_EQ(stage.camera.rig, stage::Rig::PixelPerfect);
    EXPECT_EQ(stage.camera.resolution.y, 90);
    ASSERT_TRUE(stage.clippingPlane);
    EXPECT_EQ(stage.clippingPlane->position.y, 0.5F);
}

TEST_F(BuildingAStage, APieceOfTheLevelIsOutlinedAndTintedAStepAtATime) {
    EditorDriver& editor = start();
    const std::string piece = editor.state("level");
    editor.click("panel/Stage");
    editor.click("item/" + piece);
    editor.click("Silhouette/Show");
    editor.waitFor("rail/" + piece, "off");
    editor.waitFor("rail/hero", "on");
    editor.enter("Group", "hover");
    editor.enter("Tint", "bleu");
    EXPECT_EQ(editor.state("text/Tint"), "bleu");
    editor.enter("Tint", "blue");
    EXPECT_EQ(saved(editor).level.at(0).tint, glm::vec3(0, 0, 1));
    editor.press("ctrl+z");
    const stage::Item undone = saved(editor).level.at(0);
    EXPECT_EQ(undone.tint, glm::vec3(1));
    EXPECT_EQ(undone.group, "hover");
    EXPECT_EQ(undone.silhouette, true);
}

}  // namespace
}  // namespace scrim::test
