// All that the editor does but draw its interface, with no window.
#include "editor/session/library.hpp"
#include "in_a_session.hpp"
#include "support/box_model.hpp"
#include "support/text.hpp"

namespace scrim::editor {
namespace {

using stage::Role;
using test::mentions;

/// The hero walks out from behind a wall. The guard stands in front of it.
class Working : public InASession {
protected:
    Working() {
        test::writeBoxes(folder, "level.gltf", test::boxYard());
        test::writeBoxes(folder, "person.gltf", {test::boxPerson().boxes, {}});
        folder.write("look.json", R"({"characterSilhouette": {"fillColor": "#ff00ff"}} // Signed off.)");
        session.files.open({folder.write("yard.json", R"({"look": "look.json", "level": [{"model": "level.gltf"}],
            "characters": [{"name": "hero", "model": "person.gltf",
                            "path": [{"time": 0, "position": [0, 0, -2]}, {"time": 1, "position": [4, 0, -2]}]},
                           {"name": "guard", "model": "person.gltf", "position": [-3, 0, 3]}],
            "camera": {"projection": "orthographic", "height": 8, "position": [0, 4, 10], "target": [0, 1, 0]}})")});
        settle();
        session.preview.setRoom({96, 48}, 1);
        session.preview.playback.playing = false;
    }

    void settle() {
        document.finishLoads();
        session.follow(false);
    }

    void advance() final {
        session.rails.advance(false);
        session.readability.advance(judges);
        session.audits.commit(false);
        session.map.advance(false, true);
    }
    void finishMap() {
        runUntil([&] { return !session.map.progress(); });
    }

    void setFill(std::string_view text) {
        const look::Key key = look::findKey("characterSilhouette.fillColor").value();
        document.editLook("Fill", [&](look::Preset& preset) { preset.setText(key, text); });
    }
    std::string question() const { return dialogs.prompts.empty() ? "" : dialogs.prompts.front().title; }
    void answer(std::string_view label) {
        const auto& answers = dialogs.prompts.at(0).answers;
        const auto isIt = [&](const Prompt::Answer& each) { return each.label == label; };
        dialogs.answer(std::find_if(answers.begin(), answers.end(), isIt) - answers.begin());
    }

    bool judges = false;
};

TEST_F(Working, TheSelectionStaysWithItsItemThroughEditsAndUndo) {
    Selection& selection = session.selection;
    selection.select({{Role::Character, 1}});
    document.editStage("Remove", [](stage::Stage& stage) { stage::removeItem(stage, {Role::Character, 0}); });
    settle();
    EXPECT_EQ(selection.subject(), 0U);
    document.undo();
    settle();
    EXPECT_EQ(selection.subject(), 1U);

    selection.duplicate();
    settle();
    EXPECT_EQ(selection.subject(), 2U);
    EXPECT_GT(document.stage().characters.at(2).position.x, -3);
    selection.remove();
    EXPECT_FALSE(selection.item());
    EXPECT_EQ(selection.page, Selection::Page::Look);
    EXPECT_EQ(document.stage().characters.size(), 2U);
}

/// With a small screen, while the hero is hidden.
class Capturing : public Working {
protected:
    Capturing() {
        session.preview.device = Device{"Small", {160, 80}};
        session.preview.playback.seek(0.25);
        session.preview.render(0, false);
    }

    model::Image saved(const char* name) {
        captures.finish();
        return model::loadImage(folder.path() / name);
    }
    /// How many pixels in those columns have that colour.
    static int count(const model::Image& image, Color color, int left, int end) {
        int found = 0;
        for (int index = 0; index < image.width * image.height; ++index) {
            const Color pixel{image.pixels[index * 4], image.pixels[index * 4 + 1], image.pixels[index * 4 + 2]};
            found += index % image.width >= left && index % image.width < end && pixel == color ? 1 : 0;
        }
        return found;
    }

    Captures& captures = session.captures;
    static constexpr Color magenta{255, 0, 255};
    static constexpr Color green{0, 255, 0};
};

TEST_F(Capturing, APictureIsOfTheMomentItWasAskedForAtTheDevicesSizeOr1080p) {
    captures.savePicture();
    setFill("#00ff00");
    chooseFile("shot.png");
    const model::Image shot = saved("shot.png");
    EXPECT_EQ(glm::ivec2(shot.width, shot.height), glm::ivec2(160, 80));
    EXPECT_GT(count(shot, magenta, 0, 160), 20);

    session.preview.device.reset();
    EXPECT_EQ(captures.screen().size, glm::ivec2(1920, 1080));
}

TEST_F(Capturing, BeforeIsTheSavedLookOnTheLeft) {
    setFill("#00ff00");
    settle();
    captures.saveBeforeAndAfter();
    chooseFile("both.png");
    const model::Image both = saved("both.png");
    const int middle = both.width / 2;
    EXPECT_GT(count(both, magenta, 0, middle), 20);
    EXPECT_EQ(count(both, green, middle, both.width), count(both, magenta, 0, middle));
    EXPECT_EQ(count(both, green, 0, middle) + count(both, magenta, middle, both.width), 0);
}

TEST_F(Capturing, AClipIsTheSameWhateverIsEditedMeanwhile) {
    for (const char* name : {"first.webp", "second.webp"}) {
        captures.saveClip({.from = 0.2F, .to = 0.5F});
        chooseFile(name);
    }
    EXPECT_EQ(captures.status().size(), 2U);
    setFill("#00ff00");
    document.newStage();
    settle();
    captures.finish();
    const std::string clip = folder.read("first.webp");
    EXPECT_EQ(clip, folder.read("second.webp"));
    int frames = 0;
    for (std::size_t at = 0; (at = clip.find("ANMF", at + 1)) != std::string::npos;) ++frames;
    EXPECT_EQ(frames, 10);
}

TEST_F(Capturing, QuittingAsksAndCancellingLeavesTheOldFile) {
    folder.write("walk.webp", "old");
    captures.saveClip({.to = 1000});
    chooseFile("walk.webp");
    session.quit();
    EXPECT_EQ(question(), "A capture is still being saved");
    dialogs.answer(0);  // What Enter gives.
    EXPECT_FALSE(session.quitting);
    captures.cancel();
    captures.finish();
    EXPECT_EQ(question(), "");
    EXPECT_EQ(folder.read("walk.webp"), "old");
}

TEST_F(Capturing, ItNeverReplacesTheWorkAndSaysSoAtOnce) {
    for (const char* name : {"yard.json", "no folder/sheet.png"}) {
        captures.saveContactSheet();
        chooseFile(name);
        EXPECT_EQ(question(), "The contact sheet was not saved");
        EXPECT_TRUE(captures.status().empty());
        answer("OK");
    }
}

TEST_F(Working, QuittingWaitsForASaveThatMeetsAnOutsideChange) {
    setFill("red");
    folder.write("look.json", "<<<<<<< HEAD");
    session.quit();
    answer("Save");
    EXPECT_EQ(question(), "Save over the changes to look.json?");
    answer("Save as…");
    EXPECT_FALSE(session.quitting);
    chooseFile("mine.json");
    EXPECT_TRUE(session.quitting);
    EXPECT_EQ(folder.read("look.json"), "<<<<<<< HEAD");
    EXPECT_TRUE(mentions(folder.read("yard.json"), "mine.json"));
}

TEST_F(Working, AnErrorStopsTheUserOnlyIfItIsNotListed) {
    const auto addMissing = [](stage::Stage& stage) { stage.level.push_back({.model = "/missing/listed.glb"}); };
    document.editStage("Add", addMissing);
    settle();
    EXPECT_EQ(question(), "");
    EXPECT_TRUE(mentions(dialogs.latestToast, "listed.glb"));

    session.files.open({folder.path() / "other.glb"});
    settle();
    EXPECT_EQ(question(), "That did not work") << "though it fails in the same words";
}

TEST_F(Working, SideBFollowsItsBaseAndOutlastsAnError) {
    Comparison& comparison = session.preview.comparison;
    const auto fill = [&] { return comparison.look().characterSilhouette.value().fillColor; };
    comparison.withOther(folder.write("variant.json", R"({"base": "look.json"})"));
    setFill("red");
    session.files.saveAll();
    runUntil([&] { return fill() == Color{255, 0, 0}; });
    folder.write("variant.json", "{");
    runUntil([&] { return mentions(dialogs.latestToast, "variant.json now has errors"); });
    EXPECT_EQ(fill(), (Color{255, 0, 0}));
}

TEST_F(Working, OnlyTheFirstPictureOfAWalkComesBeforeThePass) {
    Preview& preview = session.preview;
    preview.playback.playing = true;
    preview.render(0, false);
    EXPECT_TRUE(preview.rails().empty());
    preview.playback.playing = false;
    preview.render(0, false);
    EXPECT_TRUE(preview.rails().at(0).shown) << "a pause there must not leave the picture without it";
}

TEST_F(Working, ALookThatPaintsAtOnceIsInTheFirstPicture) {
    const look::Key where = look::findKey("characterSilhouette.outlineWhere").value();
    document.editLook("Outline", [&](look::Preset& preset) { preset.setText(where, "everywhere"); });
    session.preview.playback.playing = true;
    session.preview.render(0, false);
    EXPECT_FALSE(session.preview.rails().empty());
}

TEST_F(Working, ADroppedPictureBecomesTheReferenceAndFollowsItsFile) {
    Preview& preview = session.preview;
    const auto paint = [&](std::uint8_t red) {
        return folder.write("concept.png", model::encodePng({1, 2, {red, 20, 30, 255, 1, 2, 3, 0}}));
    };
    const auto top = [&] { return preview.comparedPicture().read({0, 0}, 0).front(); };
    preview.device = Device{"Small", {96, 48}};
    const auto capture = [&] {
        session.captures.savePicture();
        chooseFile("shot.png");
        session.captures.finish();
        return folder.read("shot.png");
    };
    runUntil([] { return true; });
    const std::string before = capture();
    session.drop({paint(200)});
    answer("Compare with it");
    runUntil([&] { return preview.comparison.isOn(); });
    EXPECT_EQ(top(), (Color{200, 20, 30}));
    EXPECT_TRUE(preview.comparison.reference().covers({0.5F, 0.25F}));
    EXPECT_FALSE(preview.comparison.reference().covers({0.5F, 0.75F}));
    EXPECT_EQ(preview.comparedPicture().histogram().channels[0][50], 1);
    EXPECT_EQ(capture(), before);
    EXPECT_FALSE(document.dirty() || preview.comparison.hasLook());

    paint(100);
    runUntil([&] { return top().red == 100; });
    EXPECT_EQ(preview.comparedPicture().histogram().channels[0][25], 1);
    preview.comparison.toggle(Comparison::Arrangement::Wipe);
    preview.comparison.toggle(Comparison::Arrangement::Overlay);
    EXPECT_EQ(preview.comparison.name(), "concept.png") << "It comes back after it was switched off.";

    preview.comparison.withPicture(folder.write("broken.jpg", "\xff\xd8\xff and no more"));
    runUntil([&] { return !question().empty(); });
    EXPECT_EQ(dialogs.prompts.front().problems.at(0).code, "image-invalid");
    EXPECT_EQ(preview.comparison.name(), "concept.png");
}

TEST_F(Working, TakingAnotherLooksValuesKeepsTheFilesComments) {
    const LibraryLook offered = listStockLooks({}).back();
    document.editLook("Use", [&](look::Preset& preset) { choose(preset, offered, document.look()); });
    session.files.saveAll();
    EXPECT_TRUE(mentions(folder.read("look.json"), io::toUtf8(offered.source)));
    EXPECT_TRUE(mentions(folder.read("look.json"), "// Signed off."));
}

TEST_F(Working, TheAnalysesRunWithNoPanelAndGiveThePictureItsRails) {
    session.preview.device = {"Tiny", {96, 48}};
    judges = true;
    runUntil([&] { return session.readability.hasReached(Verdict::Depth::Sampled) && session.rails.isExact(); });
    EXPECT_FALSE(session.readability.verdict()->judged.empty());
    for (const double time : {0.3, 0.0}) {
        session.preview.playback.seek(time);
        session.preview.render(0, false);
        EXPECT_EQ(session.preview.rails().at(0).shown, time > 0);
    }
    EXPECT_NEAR(session.preview.secondsUntilShown().value(), 0.15, 1e-3);
    setFill("red");
    EXPECT_FALSE(session.rails.isExact() || session.readability.hasReached(Verdict::Depth::Begun));
}

TEST_F(Working, TheMapIsMadeAgainForAPictureOfAnotherShape) {
    const auto cellsOnScreen = [&](glm::ivec2 size) {
        session.preview.setRoom(size, 1);
        finishMap();
        const auto& cells = session.map.map().cells;
        return std::count_if(cells.begin(), cells.end(), [](const auto& cell) { return cell.onScreen; });
    };
    const auto wide = static_cast<double>(cellsOnScreen({96, 48}));
    ASSERT_GT(wide, 100);
    EXPECT_NEAR(static_cast<double>(cellsOnScreen({48, 48})) / wide, 0.5, 0.06);
}

TEST_F(Working, AMapThatFailsSaysWhyAndCanBeTriedAgain) {
    session.map.make = [](const auto&...) -> analysis::OcclusionMap { throw std::runtime_error("no memory is left"); };
    finishMap();
    EXPECT_EQ(session.map.failure(), "Making the map failed: no memory is left");
    EXPECT_TRUE(session.map.map().cells.empty());

    session.map.make = analysis::mapOcclusion;
    session.map.remake();
    finishMap();
    EXPECT_EQ(session.map.failure(), "");
    EXPECT_FALSE(session.map.map().cells.empty());
}

}  // namespace
}  // namespace scrim::editor
