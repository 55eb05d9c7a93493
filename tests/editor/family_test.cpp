// A folder of looks and stages in the editor, with no window.
#include "in_a_session.hpp"
#include "support/text.hpp"

namespace scrim::editor {
namespace {

using test::mentions;

/// A hero stands behind a wall: a black one in `cave`, and a white one in `snow`. `base` has a white outline and a
/// black fill, which read on either. `ghost` takes the fill away; `other` stands alone.
class InAFamily : public InASession {
protected:
    InAFamily() {
        folder.write("black.png", model::encodePng({1, 1, {0, 0, 0, 255}}));
        folder.write("white.png", model::encodePng({1, 1, {255, 255, 255, 255}}));
        folder.write("base.json", std::string(R"({"name": "Game", "characterSilhouette": )") + style + "}");
        folder.write("other.json", std::string(R"({"name": "Other", "characterSilhouette": )") + style + "}");
        folder.write("ghost.json", R"({"base": "base.json", "characterSilhouette": {"fillOpacity": 0}})");
        writeStage("cave.json", "black.png");
        session.preview.device = {"Tiny", {64, 32}};
        session.files.open({at("cave.json")});
        runUntil([&] { return rows() == "base other ghost " && document.loads().empty(); });
    }

    void writeStage(const char* name, const std::string& wall, const std::string& moreLevel = "",
                    const std::string& path =
                        R"({"time": 0, "position": [0, 0, 0]}, {"time": 0.1, "position": [0.1, 0, 0]})") const {
        folder.write(name, R"({"look": "base.json", "level": [{"sprite": {"image": ")" + wall +
                               R"(", "pixelsPerMetre": 0.05}, "position": [0, -10, 5]})" + moreLevel + R"(],
            "characters": [{"name": "hero", "sprite": {"image": "white.png", "pixelsPerMetre": 1}, "path": [)" +
                               path + R"(]}],
            "camera": {"projection": "orthographic", "height": 4, "position": [0, 0, 20], "target": [0, 0, 0]}})");
    }

    void advance() final {
        session.readability.advance(showsReadability);
        session.grid.advance(showsGrid);
        session.audits.commit(dragging);
        session.exports.advance(dragging);
    }
    void judgeAll(std::size_t pairs) {
        runUntil(
            [&] { return session.grid.size() == pairs && session.grid.countAt(Verdict::Depth::Sampled) == pairs; });
    }

    std::string rows() const {
        std::string names;
        for (const FamilyLook& each : session.family.looks()) names += each.name + " ";
        return names;
    }
    const FamilyLook& row(const std::string& name) const {
        return session.family.looks().at(std::ranges::find(session.family.looks(), name, &FamilyLook::name) -
                                         session.family.looks().begin());
    }
    const FamilyStage& column(const std::string& name) const {
        return session.family.stages().at(std::ranges::find(session.family.stages(), name, &FamilyStage::name) -
                                          session.family.stages().begin());
    }
    const FamilyGrid::Cell& cell(const std::string& look, const std::string& stage) const {
        return *session.grid.cell(row(look), column(stage));
    }

    void setOutline(std::string_view text) {
        const look::Key key = look::findKey("characterSilhouette.outlineColor").value();
        document.editLook("Outline", [&](look::Preset& preset) { preset.setText(key, text); });
    }
    Color outlineIn(const char* file) const { return loadLook(at(file)).characterSilhouette.value().outlineColor; }
    /// What the prompt that is up says, which this ends.
    std::string refusal() {
        const std::string words = dialogs.prompts.empty() ? "" : toString(dialogs.prompts.front().problems.at(0));
        dialogs.prompts.clear();
        return words;
    }

    static constexpr const char* style =
        R"({"fillColor": "#000000", "fillOpacity": 1, "outlineColor": "#ffffff", "holdSeconds": 0, "fadeSeconds": 0})";
    bool showsGrid = false;
    bool showsReadability = false;
    bool dragging = true;  ///< So nothing is drawn until a test lets go.
};

TEST_F(InAFamily, AnUnsavedEditToTheBaseThatHarmsAVariantIsToldWithTheGridClosed) {
    writeStage("snow.json", "white.png");
    dragging = false;
    judgeAll(6);
    EXPECT_TRUE(cell("ghost", "snow").fails());
    EXPECT_EQ(session.grid.failingCount(), 1U);
    EXPECT_EQ(dialogs.latestToast, "") << "what failed from the start is no news";
    const auto untouched = cell("other", "cave").audit.verdict();

    dragging = true;
    setOutline("#000000");
    runUntil([&] { return !cell("ghost", "cave").audit.isCurrent(); });
    EXPECT_TRUE(cell("ghost", "cave").audit.verdict()) << "the stale verdict stays in sight";
    dragging = false;
    judgeAll(6);
    EXPECT_TRUE(mentions(dialogs.latestToast, "ghost on cave fell from 2"));
    EXPECT_TRUE(mentions(dialogs.latestToast, " to 1.0:1"));
    EXPECT_FALSE(cell("ghost", "snow").fails());
    EXPECT_EQ(cell("other", "cave").audit.verdict(), untouched);

    // A click keeps the edits, and needs neither a load nor another audit.
    const auto snow = column("snow").scene;
    const auto verdict = cell("base", "snow").audit.verdict();
    session.grid.open(row("base"), column("snow"));
    runUntil([&] { return column("snow").isOpen; });
    EXPECT_TRUE(document.lookDirty());
    EXPECT_EQ(document.scene().assets(), snow->assets());
    EXPECT_EQ(cell("base", "snow").audit.verdict(), verdict);
    session.grid.open(row("ghost"), column("cave"));
    EXPECT_EQ(dialogs.prompts.at(0).title, "Save your changes?");
    dialogs.answer(0);
    runUntil([&] { return column("cave").isOpen; });
    EXPECT_EQ(document.lookName(), "ghost.json");
    EXPECT_EQ(outlineIn("base.json"), (Color{0, 0, 0}));
}

TEST_F(InAFamily, TheGridAndReadabilityFindTheOneBadFrameAndAClickGoesThere) {
    writeStage("blink.json", "black.png",
               R"(, {"sprite": {"image": "white.png", "pixelsPerMetre": 0.3}, "position": [2.5, -1, 6]})",
               R"({"time": 0, "position": [-2, 0, 0]}, {"time": 0.69, "position": [-2, 0, 0]},
                  {"time": 0.695, "position": [2.5, 0, 0]}, {"time": 0.705, "position": [2.5, 0, 0]},
                  {"time": 0.71, "position": [-2, 0, 0]}, {"time": 1.2, "position": [-2, 0, 0]})");
    for (const char* name : {"cave.json", "other.json"}) std::filesystem::remove(at(name));
    folder.write("base.json",
                 R"({"characterSilhouette": {"fillOpacity": 0, "outlineColor": "#ffffff", "holdSeconds": 0}})");
    document.open(FileList{at("blink.json")});
    dragging = false;
    showsReadability = true;
    runUntil(
        [&] { return document.stageName() == "blink.json" && session.readability.hasReached(Verdict::Depth::Whole); });
    const Verdict& verdict = *session.readability.verdict();
    EXPECT_EQ(verdict.worst.value().frame, 42);
    EXPECT_EQ(verdict.failures.at(0).code, "low-contrast");
    EXPECT_EQ(verdict.judged.size(), verdict.frameCount);
    EXPECT_EQ(cell("base", "blink").audit.verdict().get(), &verdict);

    showsReadability = false;
    showsGrid = true;
    setOutline("#fefefe");
    runUntil([&] { return row("ghost").resolved.look.characterSilhouette.value().outlineColor.red == 0xfe; });
    runUntil([&] { return session.grid.countAt(Verdict::Depth::Whole) == 2; });
    EXPECT_EQ(session.grid.failingCount(), 2U);
    session.files.saveAll();
    session.grid.open(row("ghost"), column("blink"));
    runUntil([&] { return row("ghost").isOpen; });
    EXPECT_DOUBLE_EQ(session.preview.playback.time, 0.7);
    EXPECT_FALSE(session.preview.playback.playing);
}

TEST_F(InAFamily, FollowsTheDiskAndListsNoExportAndNoOtherData) {
    folder.write("shipped.json", exportLook(loadLook(at("ghost.json"))));
    folder.write("night.export.json", exportLook(loadLook("night")));
    folder.write("flat.json", exportLook(loadLook("dusk")));
    folder.write("package.json", R"({"name": "game", "version": 3})");
    folder.write("list.json", "[1, 2]");
    folder.write("typo.json", R"({"base": "base.json",, })");
    folder.write("lost.json", R"({"level": [{"model": "lost.glb"}]})");
    runUntil([&] {
        return session.family.stages().size() == 2 && !column("lost").errors.empty() && mentions(rows(), "typo");
    });
    EXPECT_EQ(rows(), "base flat other typo ghost ");
    EXPECT_EQ(cell("ghost", "lost").errors.at(0).code, "file-not-found");
    EXPECT_TRUE(mentions(cell("typo", "cave").errors.at(0).file, "typo.json"));

    folder.write("typo.json", R"({"base": "base.json"})");
    std::filesystem::remove(at("lost.json"));
    runUntil([&] { return row("typo").resolved.ok() && session.family.stages().size() == 1; });
}

TEST_F(InAFamily, ListsAWholeLookThoughAnotherHasNoNameEither) {
    folder.write("late.json", R"({"base": "dusk", "grade": {"exposure": 1}})");
    folder.write("late-shipped.json", exportLook(loadLook(at("late.json"))));
    folder.write("whole.json", exportLook(loadLook(folder.write("apart/whole.json", R"({"base": "dusk"})"))));
    session.family.refresh();
    EXPECT_EQ(rows(), "base late other whole ghost ");
}

TEST_F(InAFamily, APlaceGoesWithTheWorkAndNotWithTheStockLookThatItBeganFrom) {
    folder.write("scrim/presets/stock.json", R"({"base": "night"})");
    Session editor({.dataFolder = at("scrim")}, preferences, headless::loadGl);
    const auto placeOnOpening = [&](const char* look) {
        editor.document.open(FileList{at(look)});
        editor.exports.advance(false);
        return editor.exports.placeOfOpenLook();
    };
    placeOnOpening("scrim/presets/stock.json");
    editor.exports.exportOpenLook(Files::Where::Ask);
    editor.dialogs.fileRequest.value().chosen({at("game.json")});
    editor.exports.advance(false);
    EXPECT_EQ(editor.exports.placeOfOpenLook(), at("game.json"));
    EXPECT_TRUE(preferences.exports.empty());
    editor.document.saveLookAs(at("mine.json"));
    editor.exports.advance(false);
    EXPECT_EQ(placeOnOpening("scrim/presets/stock.json"), "");
    EXPECT_EQ(placeOnOpening("mine.json"), at("game.json"));
}

TEST_F(InAFamily, ANewVariantBuildsOnTheOpenLook) {
    const Look base = document.look();
    session.files.newVariant();
    EXPECT_EQ(dialogs.fileRequest.value().suggestion, at("base-variant.json"));
    chooseFile("base.json");
    EXPECT_NE(refusal(), "");
    session.files.newVariant();
    chooseFile("night.json");
    EXPECT_EQ(document.lookName(), "night.json");
    EXPECT_EQ(document.preset().base(), "base.json");
    EXPECT_EQ(document.look().characterSilhouette, base.characterSilhouette);
    EXPECT_FALSE(document.dirty());
}

TEST_F(InAFamily, ExportAllWritesAllOrNothingAndIsRememberedAcrossStarts) {
    const auto exportInto = [&](const char* name) {
        session.exports.exportAll(Files::Where::Usual);
        chooseFile(name);
    };
    folder.write("ship/other.json", R"({"base": "night"})");
    exportInto("ship");
    EXPECT_TRUE(mentions(refusal(), "not an earlier export"));
    exportInto(".");
    EXPECT_TRUE(mentions(refusal(), "[same-file]"));
    setOutline("nonsense");
    session.exports.exportAll(Files::Where::Usual);
    EXPECT_TRUE(mentions(refusal(), "outlineColor"));
    EXPECT_FALSE(std::filesystem::exists(at("ship/base.json")));

    std::filesystem::remove(at("ship/other.json"));
    setOutline("red");
    exportInto("ship");
    EXPECT_EQ(outlineIn("ship/ghost.json"), (Color{255, 0, 0}));
    preferences.save(at("state/editor.json"), {});
    preferences = {};
    EXPECT_EQ(session.exports.placeOfOpenLook(), "");
    preferences = Preferences::load(at("state/editor.json"));
    setOutline("blue");
    session.exports.exportAll(Files::Where::Usual);
    EXPECT_FALSE(dialogs.isUp());
    EXPECT_EQ(outlineIn("ship/ghost.json"), (Color{0, 0, 255}));
}

TEST_F(InAFamily, ARunningGameFollowsLiveExportWhichNeverReplacesASource) {
    std::filesystem::create_directory(at("ship"));
    session.exports.exportAll(Files::Where::Usual);
    chooseFile("ship");
    LiveLook game(at("ship/ghost.json"));
    const auto gameShows = [&](Color color) {
        game.reloadIfChanged();
        return game.look().characterSilhouette.value().outlineColor == color;
    };
    const auto untouched = io::stampOf(at("ship/other.json"));
    session.exports.toggleLive();
    setOutline("red");
    runUntil([&] { return gameShows({255, 0, 0}); });
    setOutline("nonsense");
    runUntil([&] { return !row("ghost").resolved.ok(); });
    EXPECT_TRUE(gameShows({255, 0, 0}));
    setOutline("blue");
    runUntil([&] { return gameShows({0, 0, 255}); });
    EXPECT_EQ(io::stampOf(at("ship/other.json")), untouched);
    EXPECT_EQ(outlineIn("base.json"), (Color{255, 255, 255}));

    folder.write("ship/base.json", R"({"base": "night"})");
    setOutline("red");
    runUntil([&] { return !session.exports.isLive(); });
    EXPECT_EQ(folder.read("ship/base.json"), R"({"base": "night"})");
    session.exports.advance(false);
    EXPECT_TRUE(mentions(refusal(), "not an earlier export"));
}

TEST_F(InAFamily, EditsThatAreThrownAwayLeaveTheLiveExportToo) {
    const Color red{255, 0, 0}, saved{255, 255, 255};
    std::filesystem::create_directory(at("ship"));
    session.exports.exportAll(Files::Where::Usual);
    chooseFile("ship");
    session.exports.toggleLive();
    const auto discardRedBy = [&](const std::function<void()>& closing) {
        setOutline("red");
        runUntil([&] { return outlineIn("ship/ghost.json") == red; });
        closing();
        const auto& answers = dialogs.prompts.at(0).answers;
        dialogs.answer(std::ranges::find(answers, "Don't save", &Prompt::Answer::label) - answers.begin());
    };
    std::filesystem::create_directory(at("elsewhere"));
    discardRedBy([&] { session.files.open({folder.write("elsewhere/look.json", R"({"base": "noon"})")}); });
    runUntil([&] { return outlineIn("ship/ghost.json") == saved && outlineIn("ship/base.json") == saved; });

    session.files.open({at("base.json")});
    runUntil([&] { return rows() == "base other ghost "; });
    discardRedBy([&] { session.quit(); });
    EXPECT_TRUE(session.quitting);
    EXPECT_EQ(outlineIn("ship/base.json"), saved);
    EXPECT_EQ(outlineIn("ship/ghost.json"), saved);
}

}  // namespace
}  // namespace scrim::editor
