// The parts of the editor that need no window.
#include <GLFW/glfw3.h>
#include <fmt/core.h>
#include <gtest/gtest.h>

#include "editor/editing/look_clipboard.hpp"
#include "editor/editing/part_marks.hpp"
#include "editor/platform/window.hpp"
#include "editor/session/adaptive_scale.hpp"
#include "editor/session/folder_listing.hpp"
#include "editor/session/line_diff.hpp"
#include "editor/session/orbit.hpp"
#include "editor/session/pass_time.hpp"
#include "editor/session/playback.hpp"
#include "editor/session/preferences.hpp"
#include "editor/widgets/fonts.hpp"
#include "io/file.hpp"
#include "model/load.hpp"
#include "support/box_model.hpp"

namespace scrim::editor {
namespace {

TEST(AdaptiveScale, FallsUntilFramesFitAndRisesWhenTheyAreCheap) {
    AdaptiveScale adaptive;
    adaptive.record(2);
    adaptive.record(0.01);
    EXPECT_EQ(adaptive.scale(), 1) << "One slow frame is a shader compiling.";

    const auto run = [&](double fullSizeSeconds) {
        for (int frame = 0; frame < 60; ++frame) adaptive.record(fullSizeSeconds * adaptive.scale() * adaptive.scale());
    };
    run(0.1);
    EXPECT_EQ(adaptive.scale(), 0.65F);
    run(0.02);
    EXPECT_EQ(adaptive.scale(), 1);
}

TEST(Playback, LoopsOrStopsAndPausesOnAWholeFrame) {
    Playback playback{.duration = 2, .playing = true};
    playback.advance(2.51);
    playback.toggle();
    EXPECT_DOUBLE_EQ(playback.time, 31 / 60.0);

    playback = {.duration = 2, .playing = true, .loops = false};
    playback.advance(3);
    EXPECT_EQ(playback.time, 2);
    EXPECT_FALSE(playback.playing);
    playback.toggle();
    EXPECT_EQ(playback.time, 0);
}

TEST(Orbit, KeepsItsDistanceAndZoomsTowardThePointer) {
    const stage::View view{.position = {3, 4, 12}};
    const stage::View overhead = orbited(view, {0.3F, 9});
    EXPECT_NEAR(glm::length(overhead.position), 13, 1e-4);
    EXPECT_LT(overhead.position.y, 13);

    const glm::ivec2 size(100, 100);
    const glm::vec3 point = view.axes()[0] * view.heightAt(view.target) * 0.25F;
    const stage::View nearer = zoomed(view, 3, {0.25F, 0});
    EXPECT_LT(glm::distance(nearer.position, nearer.target), 9);
    EXPECT_NEAR(nearer.project(point, size)->x, 0.75, 1e-4);
    EXPECT_NEAR(panned(view, {0.1F, 0}).project(point, size)->x, 0.85, 1e-4);
}

TEST(LineDiff, ACommaIsNoChange) {
    using Change = DiffLine::Change;
    EXPECT_EQ(diffLines("{\na: 1,\nb: 2\n}", "{\nb: 2,\nc: 3\n}"), (std::vector<DiffLine>{{Change::Same, "{"},
                                                                                          {Change::Removed, "a: 1,"},
                                                                                          {Change::Same, "b: 2,"},
                                                                                          {Change::Added, "c: 3"},
                                                                                          {Change::Same, "}"}}));
}

TEST(LookClipboard, PastingOverridesOnlyWhatDiffers) {
    const look::Section& section = look::silhouetteSection();
    const Look source = look::Preset::parse(R"({"base": "diorama", "characterSilhouette":
        {"outlineWidth": 4, "groups": {"foe": {"fillColor": "red"}, "ghost": false}}})")
                            .resolve()
                            .look;
    look::Preset preset = look::Preset::open("diorama");
    pasteSection(preset, section, "", copySection(source, section));
    EXPECT_EQ(preset.resolve().look.characterSilhouette, source.characterSilhouette);
    EXPECT_FALSE(preset.isOverridden(look::Key{&section, section.find("fillColor")}));

    EXPECT_THROW(pasteSection(preset, *look::findSection("fog"), "", copySection(source, section)), Error);
    EXPECT_THROW(pasteSection(preset, section, "", "0.5"), Error);
    EXPECT_EQ(preset.resolve().look.characterSilhouette, source.characterSilhouette);
}

TEST(LookHelp, KeepsToWordsThatAnArtistKnows) {
    for (const look::Section& section : look::sections()) {
        std::string text = fmt::format("{} {}", section.label, section.help);
        for (const look::Field& field : section.fields)
            text += fmt::format(" {} {} {}", field.label, field.help, field.warning);
        for (const char* word : {" rail", " twin", " stack", " survey", " course"}) {
            EXPECT_EQ(io::lowerCase(" " + text).find(word), std::string::npos) << word << " in " << section.label;
        }
    }
}

TEST(PartMarks, UnmarkingOnePartOfAMaterialKeepsTheOthers) {
    const test::ScratchFolder folder;
    const model::Model model = model::loadModel(test::writeBoxes(folder, "yard.gltf", test::boxYard()));
    std::vector<std::string> names{"stone"};
    EXPECT_EQ(markedParts(model, names), (std::vector{true, true}));
    setPartMarked(model, names, model.findParts("wall").front(), false);
    EXPECT_EQ(names, std::vector<std::string>{"floor"});
}

TEST(FolderListing, PutsFoldersFirstAndNumbersInOrder) {
    const test::ScratchFolder folder;
    for (const char* name : {"Wall 10.GLB", "wall 2.glb", "notes.txt", ".hidden.glb", "zoo/lion.glb"})
        folder.write(name, "");
    std::vector<std::string> names;
    for (const FolderEntry& entry : listFolder(folder.path(), std::vector<std::string>{".glb"}).entries) {
        names.push_back(entry.name);
    }
    EXPECT_EQ(names, (std::vector<std::string>{"zoo", "wall 2.glb", "Wall 10.GLB"}));
    EXPECT_FALSE(listFolder(folder.path() / "missing", {}).failure.empty());
    EXPECT_EQ(resolveTypedPath(" \"zoo/../a b.glb\" ", folder.path()), folder.path() / "a b.glb");
}

TEST(Preferences, ComeBackAndSurviveNonsense) {
    const test::ScratchFolder folder;
    Preferences preferences{.zoom = 1.5F, .leftPanel = "JSON"};
    for (const char* name : {"a.json", "b.json", "a.json"}) preferences.addRecent(folder.path() / name);
    EXPECT_EQ(preferences.recentFiles, (std::vector{folder.path() / "a.json", folder.path() / "b.json"}));
    preferences.save(folder.path() / "state/editor.json", {});
    EXPECT_EQ(Preferences::load(folder.path() / "state/editor.json"), preferences);

    EXPECT_EQ(Preferences::load(folder.write("odd.json", R"({"zoom": 900, "leftWidth": "wide"})")), Preferences{});
    EXPECT_EQ(Preferences::load(folder.write("cut.json", R"({"zoom": 2)")), Preferences{});
    preferences.save(folder.path() / "cut.json", preferences);
    EXPECT_EQ(Preferences::load(folder.path() / "cut.json"), preferences);
}

TEST(Preferences, TwoEditorsKeepEachOthersExportsAndRecentFiles) {
    const test::ScratchFolder folder;
    const auto at = [&](const char* name) { return folder.path() / name; };
    const Preferences start{.recentFiles = {at("a"), at("b"), at("c")},
                            .exports = {{at("moved"), at("1")}, {at("dropped"), at("2")}, {at("outbid"), at("3")}}};
    start.save(at("editor.json"), {});
    Preferences one = start, other = start;
    one.addRecent(at("new"));
    one.rememberExport(at("moved"), at("4"));
    one.rememberExport({}, at("2"));
    one.save(at("editor.json"), start);
    other.addRecent(at("c"));
    other.rememberExport(at("added"), at("3"));
    other.save(at("editor.json"), start);
    const Preferences both = Preferences::load(at("editor.json"));
    EXPECT_EQ(both.recentFiles, (std::vector{at("c"), at("new"), at("a"), at("b")}));
    EXPECT_EQ(both.exports, (decltype(both.exports){{at("moved"), at("4")}, {at("added"), at("3")}}));
}

TEST(PassTime, LeavesOutADrawThatCompiledButFollowsARealRise) {
    PassTime time;
    time.record(900);
    EXPECT_TRUE(time.isInDoubt() && !time.milliseconds());
    for (const float milliseconds : {170.0F, 2.0F, 300.0F}) time.record(milliseconds);
    EXPECT_EQ(time.milliseconds(), 2);
    for (const float milliseconds : {2.0F, 8.0F, 8.0F, 8.0F}) time.record(milliseconds);
    EXPECT_EQ(time.milliseconds(), 8);
    EXPECT_FALSE(time.isInDoubt());
}

TEST(Fonts, TakeInTheLettersOfANameAndNoOthers) {
    ImGui::CreateContext();
    const auto countInAtlas = [](std::u16string_view letters) {
        addFonts(1);
        EXPECT_TRUE(ImGui::GetIO().Fonts->Build());
        const ImFont& font = *ImGui::GetIO().Fonts->Fonts[0];
        return std::count_if(letters.begin(), letters.end(),
                             [&](char16_t letter) { return font.FindGlyphNoFallback(letter) != nullptr; });
    };
    EXPECT_EQ(countInAtlas(u"髪の毛头发머리ễ"), 0);
    needLetters("forêt, лес");
    EXPECT_FALSE(lacksLetters());
    needLetters("髪の毛 头发 머리 Nguyễn");
    EXPECT_TRUE(lacksLetters());
    EXPECT_EQ(countInAtlas(u"髪の毛头发머리ễ"), 8);
    EXPECT_EQ(countInAtlas(u"体"), 0);
    ImGui::DestroyContext();
}

TEST(WindowScale, IsAppliedOnceWhoeverAppliesIt) {
    EXPECT_EQ((Window::Scale{2, 1}.unitsPerLogicalPixel()), 2) << "X11 at 2x";
    EXPECT_EQ((Window::Scale{2, 2}.unitsPerLogicalPixel()), 1) << "Wayland at 2x";
}

TEST(Keys, GoByTheirKeycaps) {
    EXPECT_EQ(keyOnKeycap(GLFW_KEY_RIGHT_BRACKET, "+"), GLFW_KEY_EQUAL) << "German";
    EXPECT_EQ(keyOnKeycap(GLFW_KEY_SLASH, "-"), GLFW_KEY_MINUS) << "German";
    EXPECT_EQ(keyOnKeycap(GLFW_KEY_W, "z"), GLFW_KEY_Z) << "French";
    EXPECT_EQ(keyOnKeycap(GLFW_KEY_M, ","), GLFW_KEY_COMMA) << "French";
    EXPECT_EQ(keyOnKeycap(GLFW_KEY_6, "-"), GLFW_KEY_MINUS) << "French";
    EXPECT_EQ(keyOnKeycap(GLFW_KEY_1, "&"), GLFW_KEY_1) << "French";
    EXPECT_EQ(keyOnKeycap(GLFW_KEY_Z, "я"), GLFW_KEY_Z) << "Russian";
}

TEST(Keys, OneThatIsHeldDownAnswersOnce) {
    const KeyPress held[] = {{{GLFW_KEY_ENTER}, true}};
    EXPECT_FALSE(wasPressed(held, GLFW_KEY_ENTER));
    EXPECT_TRUE(wasPressed(held, GLFW_KEY_ENTER, Repeats::Count));
}

}  // namespace
}  // namespace scrim::editor
