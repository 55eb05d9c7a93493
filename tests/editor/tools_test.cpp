// The viewport's tools and the occlusion map, in the real window.
#include <cmath>
#include <sstream>

#include "stage/stage_file.hpp"
#include "support/vectors.hpp"
#include "yard.hpp"

namespace scrim::test {
namespace {

/// The yard from 45 degrees above, 12 m to the picture's height, with the hero in front of the wall.
class Tools : public Yard {
protected:
    Tools() {
        folder.write("above.json", R"({"look": "look.json", "level": [{"model": "level.gltf"}],
            "characters": [{"name": "hero", "model": "person.gltf", "position": [0, 0, 4]}],
            "camera": {"projection": "orthographic", "height": 12, "position": [0, 20, 20], "target": [0, 0, 0]}})");
    }

    glm::vec2 pixelsFor(EditorDriver& editor, const glm::vec3& offset) {
        editor.waitUntilSettled();  // A picture in motion may be drawn smaller.
        char times = 0;
        std::istringstream(editor.state("picture size")) >> picture.x >> times >> picture.y;
        return glm::vec2(offset.x, (offset.z - offset.y) * std::sqrt(0.5f)) * (picture.y / 12);
    }
    Spot spotOf(EditorDriver& editor, const glm::vec3& point) {
        const glm::vec2 pixels = pixelsFor(editor, point);
        return {0.5 + pixels.x / picture.x, 0.5 + pixels.y / picture.y};
    }
    /// A point of the world that the editor names is 4 pixels wide.
    void dragBy(EditorDriver& editor, const std::string& point, const glm::vec3& offset) {
        const glm::vec2 pixels = pixelsFor(editor, offset);
        editor.drag(point, {}, {0.5 + pixels.x / 4, 0.5 + pixels.y / 4});
    }
    stage::Stage saved(EditorDriver& editor) {
        editor.press("ctrl+s");
        editor.waitFor("stage dirty", "0");
        std::vector<Problem> warnings;
        return stage::readStage(folder.path() / "above.json", warnings);
    }

    glm::vec2 picture{0};
};

TEST_F(Tools, DragOverTheGroundAndByHandlesOneUndoEach) {
    EditorDriver& editor = start({"above.json"});
    dragBy(editor, "Character hero", {1, 0, -5.5f});
    EXPECT_TRUE(isNear(saved(editor).characters[0].position, {1, 0, -1.5f}, 0.1f)) << "behind the wall, not on it";
    editor.waitFor("rail/hero", "on");

    editor.press("w");
    dragBy(editor, "Handle X", {4, 0, 1});
    editor.press("r");
    dragBy(editor, "Handle Y", {0, 1, 0});
    editor.press("e");
    dragBy(editor, "Handle Y", {1, 0, 0});
    const stage::Item hero = saved(editor).characters[0];
    EXPECT_TRUE(isNear(hero.position, {5, 0, -1.5f}, 0.15f));
    EXPECT_GT(hero.scale.y, 1.2f);
    EXPECT_EQ(hero.scale.x, 1);
    EXPECT_GT(glm::length(hero.rotation), 10);

    for (const char* step : {"Rotate", "Scale", "Move", "Move"}) {
        editor.waitFor("undo", step);
        editor.press("ctrl+z");
    }
    editor.waitFor("selected position", "0 0 4");
}

TEST_F(Tools, SelectSeveralThenMoveMarkAndRemoveThemTogether) {
    writeBoxes(folder, "wall.gltf",
               {{{"stone", {-1, 0, -0.2f}, {1, 1, 0.2f}}, {"moss", {-1, 1, -0.2f}, {1, 1.2f, 0.2f}}}});
    folder.write("above.json", R"({"look": "look.json",
        "level": [{"model": "level.gltf"}, {"model": "wall.gltf", "position": [-2, 0, 6]}],
        "characters": [{"name": "hero", "model": "person.gltf", "position": [0, 0, 4]}],
        "camera": {"projection": "orthographic", "height": 12, "position": [0, 20, 20], "target": [0, 0, 0]}})");
    EditorDriver& editor = start({"above.json"});
    editor.click("Piece wall");
    editor.press("ctrl+d");
    editor.press("ctrl+d");
    editor.waitFor("selected position", "2 0 6");
    editor.click("section/Parts");
    editor.click("Hide part/moss");
    EXPECT_EQ(editor.state("highlighted part"), "moss");
    editor.click("Hide on every copy");
    EXPECT_EQ(editor.state("highlighted part"), "");

    editor.hold("ctrl", true);
    editor.drag("viewport", spotOf(editor, {-3.5f, 0, 7}), spotOf(editor, {1.2f, 0, 1.5f}));
    EXPECT_EQ(editor.state("selection"), "hero\nwall\nwall 2");
    editor.click("Character hero");
    dragBy(editor, "Piece wall", {-1.05f, 0, -2.05f});
    editor.hold("ctrl", false);
    EXPECT_EQ(editor.state("selection"), "wall 2\nwall");
    editor.click("Blocker");
    editor.enter("Group", "cover");
    EXPECT_EQ(editor.state("blocker mark"), "wall\nwall 2");
    EXPECT_EQ(editor.state("group mark"), "wall\nwall 2");
    const std::vector<stage::Item> level = saved(editor).level;
    EXPECT_EQ(level.at(1).position, glm::vec3(-3, 0, 4));
    EXPECT_EQ(level.at(2).position, glm::vec3(-1, 0, 4));
    EXPECT_EQ(level.at(2).hiddenParts, std::vector<std::string>{"moss"});

    editor.click("Snapping");
    editor.click("Snap");
    editor.enter("Move by", "2");
    editor.press("Escape");
    dragBy(editor, "Piece wall", {-1.3f, 0, 0.6f});
    editor.waitFor("selected position", "-5 0 4");
    editor.holdButton(1, true);
    editor.press("Delete");
    editor.holdButton(1, false);
    EXPECT_EQ(editor.state("undo"), "Move") << "no command runs in the middle of a drag";

    editor.click("panel/Stage");
    editor.click("item/wall 3");
    editor.hold("shift", true);
    editor.click("item/wall");
    editor.hold("shift", false);
    editor.press("Delete");
    editor.waitFor("level", "level");
    EXPECT_EQ(editor.state("undo"), "Remove 3 items");
}

TEST_F(Tools, DrawEditAndTrimAPath) {
    EditorDriver& editor = start({"above.json"});
    editor.press("p");
    editor.click("viewport", spotOf(editor, {5, 0, 4}));
    editor.drag("viewport", spotOf(editor, {5, 0, 1}), spotOf(editor, {7, 0, -3}));
    editor.waitFor("path points", "4");
    dragBy(editor, "Path point 1", {-1, 0, 2});
    editor.click("Path point 2");
    editor.press("Delete");
    const stage::Item hero = saved(editor).characters.at(0);
    ASSERT_EQ(hero.path.size(), 3U);
    EXPECT_TRUE(isNear(hero.path[1].position, {4, 0, 6}, 0.15f));
    EXPECT_TRUE(isNear(hero.path[2].position, {7, 0, -3}, 0.1f));
    EXPECT_TRUE(hero.facePath);
}

TEST_F(Tools, APathThroughAWallIsMarkedItsKeysChangeTheClipAndThePartyGetsLanes) {
    writeBoxes(folder, "person.gltf", boxPerson());
    EditorDriver& editor = start({"above.json"});
    editor.press("p");
    editor.click("viewport", spotOf(editor, {0, 0, -5}));
    EXPECT_TRUE(mentions(editor.state("path crossing"), "goes through wall (level)"));
    editor.click("Path point 1");
    editor.click("Then play");
    editor.click("Idle");
    EXPECT_EQ(saved(editor).characters.at(0).path.at(1).clip, "Idle");
    dragBy(editor, "Path point 1", {8, 0, 3});
    EXPECT_EQ(editor.state("path crossing"), "");
    editor.press("Escape");

    editor.press("ctrl+a");
    editor.press("ctrl+d");
    editor.press("ctrl+a");
    editor.click("Silhouette/Show");
    editor.click("tab/Camera");
    editor.click("Whole party");
    EXPECT_EQ(saved(editor).camera.frames, stage::Framed::Party);
    editor.click("tab/Timeline");
    EXPECT_TRUE(editor.has("lane/hero"));
    editor.click("lane/hero 2");
    EXPECT_EQ(editor.state("selection"), "hero 2");
    EXPECT_FALSE(editor.has("lane/hero"));
}

TEST_F(Tools, WalkUpToAWallAsOneStepOfUndo) {
    EditorDriver& editor = start({"above.json"});
    editor.click("Character hero");
    editor.press("g");
    editor.hold("w", true);
    editor.waitUntil("the hero to reach the wall", [&] {
        glm::vec3 position(9);
        std::istringstream(editor.state("selected position")) >> position.x >> position.y >> position.z;
        return position.z < 1;
    });
    editor.hold("w", false);
    editor.press("Escape");
    const stage::Item hero = saved(editor).characters[0];
    EXPECT_GT(hero.position.z, 0.5f);
    EXPECT_EQ(std::abs(hero.rotation.y), 180);
    editor.press("ctrl+z");
    editor.waitFor("selected position", "0 0 4");
}

TEST_F(Tools, ScatterACrowdAndStandOnTheOcclusionMap) {
    EditorDriver& editor = start({"above.json"});
    editor.press("t");
    editor.click("viewport", spotOf(editor, {4, 0, 4}));
    EXPECT_EQ(saved(editor).characters.size(), 13U);
    editor.press("ctrl+z");
    editor.waitFor("character", "hero");
    editor.press("Escape");

    editor.press("m");
    editor.waitUntil("the map", [&] { return editor.has("Occlusion plan"); });
    EXPECT_GT(editor.number("occlusion showing"), 0.03);
    EXPECT_LT(editor.number("occlusion showing"), 0.1);
    editor.click("Occlusion plan", {0.5, 0.45});
    EXPECT_TRUE(isNear(saved(editor).characters[0].position, {0, 0, -1}, 0.4f));
    editor.waitFor("rail/hero", "on");
    editor.click("viewport", spotOf(editor, {5, 0, 3}));
    EXPECT_TRUE(isNear(saved(editor).characters[0].position, {5, 0, 3}, 0.4f));
    editor.press("w");
    editor.click("viewport", spotOf(editor, {-3, 0, 5}));
    EXPECT_EQ(editor.state("stage dirty"), "0") << "only Select stands the hero on the map";
}

TEST_F(Tools, TheOcclusionMapFollowsATilt) {
    EditorDriver& editor = start({"above.json"});
    editor.click("Character hero");
    editor.press("m");
    const double upright = editor.number("occlusion showing");
    editor.enter("Rotation X", "90");
    editor.waitUntil("another map", [&] { return editor.number("occlusion showing") != upright; });
    editor.press("ctrl+z");
    editor.waitUntil("the first map", [&] { return editor.number("occlusion showing") == upright; });
}

TEST_F(Tools, ALightIsPlacedAimedMovedAndAttachedInAStepEach) {
    EditorDriver& editor = start({"above.json"});
    editor.press("k");
    editor.click("New light/Spot");
    editor.click("viewport", spotOf(editor, {2, 0, 3}));
    dragBy(editor, "Aim", {3, 0, 0});
    dragBy(editor, "Light of spot light", {-4, 0, 0});
    const stage::Item placed = saved(editor).level.at(1);
    EXPECT_TRUE(isNear(placed.position, {-2, 3, 3}, 0.15f));
    EXPECT_TRUE(isNear(placed.lights.at(0).direction, {0.707f, -0.707f, 0}, 0.05f));

    editor.click("Rides on");
    editor.click("hero");
    const stage::Stage attached = saved(editor);
    EXPECT_EQ(attached.level.size(), 1U);
    EXPECT_TRUE(isNear(attached.characters[0].lights.at(0).position, {-2, 3, -1}, 0.15f));

    for (int step = 0; step < 3; ++step) editor.press("ctrl+z");
    EXPECT_EQ(saved(editor).level.at(1).lights.at(0).direction, glm::vec3(0, -1, 0));
}

}  // namespace
}  // namespace scrim::test
