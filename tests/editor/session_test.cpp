// All that the editor does but draw its interface, with no window.
#include "editor/session/session.hpp"

#include <gtest/gtest.h>

#include <thread>

#include "editor/session/library.hpp"
#include "headless/context.hpp"
#include "support/box_model.hpp"
#include "support/text.hpp"

namespace scrim::editor {
namespace {

using stage::Role;
using test::mentions;

/// The hero walks out from behind a wall. The guard stands in front of it.
class Working : public testing::Test {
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

    /// Runs frames, with the map wanted. Only one that never ends meets the limit.
    void runUntil(const std::function<bool()>& done) {
        const auto limit = Clock::now() + std::chrono::minutes(1);
        do {
            ASSERT_LT(Clock::now(), limit);
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
            session.poll();
            session.follow(false);
            session.rails.advance(false);
            session.readability.advance(judges);
            session.audits.commit(false);
            session.map.advance(false, true);
        } while (!done());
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
    void chooseFile(const char* name) {
        std::exchange(dialogs.fileRequest, std::nullopt).value().chosen({folder.path() / name});
    }

    test::ScratchFolder folder;
    headless::Context context;
    Preferences preferences{.quality = "minimum"};
    Session session{{}, preferences, headless::loadGl};
    Document& document = session.document;
    Dialogs& dialogs = session.dialogs;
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

TEST_F(Working, ADroppedPictureBecomesTheReferenceAndFollowsItsFile) {
    Preview& preview = session.preview;
    const auto paint = [&](std::uint8_t red) {
        return folder.write("concept.png", model::encodePng({1, 2, {red, 20, 30, 255, 1, 2, 3, 0}}));
    };
    const auto top = [&] { return preview.comparedPicture().read({0, 0}, 0).front(); };
    const model::Image before = preview.capture();
    session.drop({paint(200)});
    answer("Compare with it");
    runUntil([&] { return preview.comparison.isOn(); });
    EXPECT_EQ(top(), (Color{200, 20, 30}));
    EXPECT_TRUE(preview.comparison.reference().covers({0.5F, 0.25F}));
    EXPECT_FALSE(preview.comparison.reference().covers({0.5F, 0.75F}));
    EXPECT_EQ(preview.comparedPicture().histogram().channels[0][50], 1);
    EXPECT_EQ(preview.capture().pixels, before.pixels);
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
