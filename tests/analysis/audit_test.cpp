// scrim audit, as a studio's CI would run it.
#include <sys/inotify.h>
#include <unistd.h>

#include "io/file.hpp"
#include "json/reader.hpp"
#include "render/studio.hpp"
#include "support/box_model.hpp"
#include "support/run_scrim.hpp"
#include "support/text.hpp"

namespace scrim::test {
namespace {

class Audit : public testing::Test {
protected:
    /// A hero, a metre square, is partly behind a grey wall of two metres from 0.6 s to 1.4 s.
    Audit() {
        folder.write("texel.png", model::encodePng(imageOf(1, {{0x76, 0x76, 0x76, 255}})));
        folder.write("stage.json", R"({
            "look": "look.json",
            "level": [{"sprite": {"image": "texel.png", "pixelsPerMetre": 0.5}, "position": [0, -0.5, 5]}],
            "characters": [{"name": "hero", "sprite": {"image": "texel.png", "pixelsPerMetre": 1},
                            "path": [{"time": 0, "position": [-3.75, 0, 0]}, {"time": 2, "position": [3.75, 0, 0]}]}],
            "camera": {"projection": "orthographic", "height": 4, "position": [0, 0, 20], "target": [0, 0, 0]}})");
        useSilhouette(R"("fillColor": "#767676")");
    }

    void useSilhouette(const std::string& values) const {
        folder.write("look.json",
                     R"({"lighting": {"zenithColor": "#767676", "horizonColor": "#767676"}, "characterSilhouette": {)" +
                         values + "}}");
    }
    Outcome audit(std::vector<std::string> arguments) const {
        arguments.insert(arguments.begin(),
                         {"audit", "stage.json", "--size", "128x64", "--fps", "10", "--quality", "minimum"});
        return runScrim(folder, arguments);
    }
    /// Characters of 4 pixels in rows of 14, before a black wall, but for one whose white outline is lost on a white
    /// one.
    void useCrowd(int count, int unreadable) const {
        folder.write("black.png", model::encodePng(imageOf(1, {{0, 0, 0, 255}})));
        folder.write("white.png", model::encodePng(imageOf(1, {{255, 255, 255, 255}})));
        std::string characters;
        for (int index = 0; index < count; ++index) {
            const int column = index % 14;
            const int row = index / 14;
            const std::string place =
                index == unreadable ? "50, 0" : std::to_string(column * 7 - 60) + ", " + std::to_string(row * 7 - 29);
            characters += (index > 0 ? ", " : "") + (R"({"name": "c)" + std::to_string(index)) +
                          R"(", "sprite": {"image": "texel.png", "pixelsPerMetre": 0.25}, "position": [)" + place +
                          ", 0]}";
        }
        folder.write("stage.json", R"({"look": "look.json",
            "level": [{"sprite": {"image": "black.png", "pixelsPerMetre": 0.005}, "position": [0, -100, 5]},
                      {"sprite": {"image": "white.png", "pixelsPerMetre": 0.05}, "position": [50, -8, 6]}],
            "camera": {"projection": "orthographic", "height": 64, "position": [0, 0, 20], "target": [0, 0, 0]},
            "characters": [)" + characters +
                                       "]}");
        useSilhouette(R"("characters": "all", "fillOpacity": 0, "outlineColor": "#ffffff", "outlineWidth": 1)");
    }
    static json::Value findingsOf(const Outcome& outcome) {
        std::vector<Problem> problems;
        return json::read(outcome.output, "output", problems).value();
    }

    ScratchFolder folder;
};

TEST_F(Audit, SeesAWallAsItsLightsLeaveIt) {
    folder.write("stage.json", R"({"look": "look.json",
        "level": [{"sprite": {"image": "texel.png", "pixelsPerMetre": 0.2, "lit": true}, "position": [0, -2, 5]},
                  {"position": [0, 0.5, 15], "lights": [{"type": "point", "intensity": 400, "range": 100}]}],
        "characters": [{"sprite": {"image": "texel.png", "pixelsPerMetre": 1}}],
        "camera": {"projection": "orthographic", "height": 4, "position": [0, 0, 20], "target": [0, 0, 0]}})");
    const auto contrastAt = [&](const std::string& scale) {
        folder.write("look.json", R"({"characterSilhouette": {"fillColor": "#ffffff", "outlineWidth": 0},
            "lighting": {"sunIntensity": 0, "skyIntensity": 0, "localLightScale": )" +
                                      scale + "}}");
        return findingsOf(audit({"--json", "--samples", "1"})).find("minContrast")->number();
    };
    EXPECT_NEAR(contrastAt("0"), 21, 0.1);
    EXPECT_NEAR(contrastAt("1"), 1.3, 0.1) << "a grey of 0.18 under a light of 4";
}

TEST_F(Audit, ReportsContrastAndFlipsOverTheWholePath) {
    const Outcome outcome = audit({"--json", "--min-contrast", "4.5"});
    ASSERT_EQ(outcome.exitCode, 0) << outcome.errors;
    const json::Value findings = findingsOf(outcome);
    EXPECT_NEAR(findings.find("minContrast")->number(), 4.54, 0.02);
    EXPECT_EQ(findings.find("flips")->number(), 2);
    EXPECT_EQ(findings.find("flashes")->number(), 0);
    EXPECT_EQ(findings.find("frames")->number(), 21);
    const json::Value& span = findings.find("characters")->items().at(0).find("spans")->items().at(0);
    EXPECT_EQ(span.find("from")->number(), 0.9);
    EXPECT_EQ(span.find("to")->number(), 1.6);
}

TEST_F(Audit, FailsBelowTheLeastContrastAndStillWritesItsSheet) {
    useSilhouette(R"("fillColor": "#767676", "outlineColor": "#808080", "minHiddenShare": 0.9)");
    const Outcome outcome = audit({"--min-contrast", "3", "--sheet", "sheet.png"});
    EXPECT_EQ(outcome.exitCode, 1);
    EXPECT_TRUE(mentions(outcome.errors, "stage.json: error: The contrast falls to 1.15:1 for hero"));
    EXPECT_TRUE(mentions(outcome.output, "flash at 1.10 s: on for 0.30 s"));
    EXPECT_GT(Picture{model::loadImage(folder.path() / "sheet.png")}.count({0x80, 0x80, 0x80}), 500);
}

TEST_F(Audit, PlaysAStillStageUntilItsSilhouetteShows) {
    folder.write("stage.json", R"({
        "look": "look.json",
        "level": [{"sprite": {"image": "texel.png", "pixelsPerMetre": 0.5}, "position": [0, -0.5, 5]}],
        "characters": [{"sprite": {"image": "texel.png", "pixelsPerMetre": 1}}],
        "camera": {"height": 4, "position": [0, 0, 20]}})");
    useSilhouette(R"("fillColor": "#767676", "outlineColor": "#808080", "holdSeconds": 1)");
    const Outcome outcome = audit({"--min-contrast", "3"});
    EXPECT_EQ(outcome.exitCode, 1);
    EXPECT_TRUE(mentions(outcome.errors, "The contrast falls to 1.15:1"));
}

TEST_F(Audit, HasNoContrastWhereNothingShows) {
    const Outcome outcome = audit({"--json", "--time", "0.5", "--sheet", "sheet.png"});
    ASSERT_EQ(outcome.exitCode, 0) << outcome.errors;
    EXPECT_TRUE(findingsOf(outcome).find("minContrast")->isNull());
    EXPECT_EQ(findingsOf(outcome).find("flips")->number(), 0);
    EXPECT_TRUE(mentions(audit({"--look", "neutral"}).output, "No silhouette shows."));
}

TEST_F(Audit, FailsWhereNoSilhouetteShows) {
    for (const auto& [option, value] : {std::pair("--time", "0.5"), std::pair("--look", "neutral")}) {
        const Outcome outcome = audit({option, value, "--min-contrast", "1"});
        EXPECT_EQ(outcome.exitCode, 1);
        EXPECT_TRUE(mentions(outcome.errors, "[no-silhouette]"));
    }
}

TEST_F(Audit, FindsTheOneUnreadableCharacterInACrowd) {
    for (const auto& [count, unreadable] : {std::pair(33, 32), std::pair(66, 3), std::pair(120, 101)}) {
        useCrowd(count, unreadable);
        const Outcome outcome = audit({"--min-contrast", "3", "--samples", "1"});
        EXPECT_EQ(outcome.exitCode, 1) << count;
        EXPECT_TRUE(mentions(outcome.errors, "falls to 1.00:1 for c" + std::to_string(unreadable) + " at"));
    }
    useCrowd(120, -1);
    const Outcome readable = audit({"--min-contrast", "20", "--samples", "1"});
    EXPECT_EQ(readable.exitCode, 0) << readable.errors;
}

TEST_F(Audit, LetsNoUnreadableCharacterSlipByBesideAReadableOne) {
    struct Case {
        const char *character, *style, *words;
    };
    const char* const lost = "falls to 1.00:1 for bad";
    for (const Case& each :
         std::vector<Case>{{R"("fade": [{"time": 0, "opacity": 0}, {"time": 0.2, "opacity": 0.8}])",
                            R"("fillColor": "#767676")", lost},
                           {R"("opacity": 1)", R"("fillColor": "#767676", "fadeSeconds": 5)", lost},
                           {R"("path": [{"time": 0.8, "position": [90, 0, 0]}, {"time": 0.9, "position": [1, 0, 0]}])",
                            R"("fillColor": "#767676")", lost},
                           {R"("opacity": 1)", R"("fillOpacity": 0)", "bad is hidden, and its style has neither"}}) {
        folder.write("stage.json", std::string(R"({"look": "look.json",
            "level": [{"sprite": {"image": "texel.png", "pixelsPerMetre": 0.1}, "position": [0, -5, 5]}],
            "camera": {"height": 4, "position": [0, 0, 20], "target": [0, 0, 0]},
            "characters": [{"sprite": {"image": "texel.png", "pixelsPerMetre": 1}, "position": [-2, 0, 0]},
                           {"name": "bad", "group": "bad", "sprite": {"image": "texel.png", "pixelsPerMetre": 1}, )") +
                                       each.character + "}]}");
        useSilhouette(
            std::string(R"("fillColor": "#ffffff", "outlineWidth": 0, "holdSeconds": 0, "groups": {"bad": {)") +
            each.style + "}}");
        const Outcome outcome = audit({"--min-contrast", "3", "--time", "1", "--samples", "1"});
        EXPECT_EQ(outcome.exitCode, 1) << each.character << each.style;
        EXPECT_TRUE(mentions(outcome.errors, each.words));
    }
}

TEST_F(Audit, LikeRenderTakesAllWhoAreSelectedUnlessGivenACapacity) {
    useCrowd(40, 39);
    const auto rendered = [&](std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), {"render", "stage.json", "--size", "128x64", "--time", "0", "--quality",
                                             "minimum", "--out", "/dev/null", "--report", "/dev/stdout"});
        return findingsOf(runScrim(folder, arguments)).find("frames")->items().at(0).find("characters")->items().size();
    };
    EXPECT_EQ(rendered({}), 40U);
    EXPECT_EQ(rendered({"--capacity", "5"}), 5U);
    const Outcome capped = audit({"--json", "--capacity", "5", "--min-contrast", "3", "--samples", "1"});
    EXPECT_EQ(capped.exitCode, 0) << capped.errors;
    EXPECT_EQ(findingsOf(capped).find("characters")->items().size(), 5U);
}

TEST_F(Audit, NamesEachPairThatFailsAndJudgesEachAsItWouldAlone) {
    folder.write("faint.json", R"({"base": "look.json",
        "characterSilhouette": {"outlineColor": "#808080", "minHiddenShare": 0.9}})");
    folder.write("broken.json", R"({"base": "missing.json"})");
    folder.write("gone.json", R"({"level": [{"model": "gone.glb"}]})");
    std::vector<std::string> arguments{"--look", "faint.json",  "gone.json",      "--look", "look.json",
                                       "--look", "broken.json", "--min-contrast", "3"};
    // The stages stand on both sides of an option.
    const Outcome text = audit(arguments);
    EXPECT_EQ(text.exitCode, 1);
    for (const char* line :
         {"FAIL faint.json on stage.json: 1.15:1 for hero at 1.10 s; flashes: 1\n",
          "ok   look.json on stage.json: 4.54:1", "FAIL broken.json on stage.json: not judged: base-not-found\n",
          "FAIL look.json on gone.json: not judged: file-not-found\n", "Pairs: 6; failed: 5\n"})
        EXPECT_TRUE(mentions(text.output, line));
    EXPECT_TRUE(mentions(text.errors, "faint.json on stage.json: error: The contrast falls to 1.15:1"));

    EXPECT_EQ(audit({"--look", "faint.json", "gone.json", "look.json", "--min-contrast", "3"}).output,
              audit({"--look", "faint.json", "gone.json", "--look", "look.json", "--min-contrast", "3"}).output)
        << "as a pattern gives them";

    arguments.emplace_back("--json");
    const json::Value family = findingsOf(audit(arguments));
    EXPECT_EQ(family.find("failed")->number(), 5);
    const auto& pairs = family.find("pairs")->items();
    ASSERT_EQ(pairs.size(), 6U);
    EXPECT_EQ(pairs[0].find("problems")->items().at(0).find("code")->string(), "low-contrast");
    EXPECT_EQ(pairs[1].find("look")->string(), "look.json");
    EXPECT_TRUE(pairs[1].find("ok")->boolean());
    EXPECT_TRUE(pairs[2].find("findings")->isNull());
    const json::Value alone = findingsOf(audit({"--json"}));
    for (const char* key : {"minContrastByVision", "flips", "flashes", "framesJudged", "worstMoments"})
        EXPECT_TRUE(*pairs[1].find("findings")->find(key) == *alone.find(key)) << key;
}

TEST_F(Audit, PlaysNoLookThatAPatternPutsAmongTheStages) {
    const Outcome beside = audit({"look.json", "--min-contrast", "3", "--samples", "1"});
    EXPECT_TRUE(mentions(beside.errors, "[not-a-stage]"));
    EXPECT_TRUE(mentions(beside.output, "Pairs: 1; failed: 0"));

    const std::filesystem::path yard = writeBoxes(folder, "yard.gltf", boxYard());
    const Outcome arranged = runScrim(
        folder, {"audit", "--level", yard, "--look", "neutral", "look.json", "--size", "16x16", "--time", "0"});
    EXPECT_TRUE(mentions(arranged.output, "Pairs: 2; failed: 0")) << arranged.errors;
}

TEST_F(Audit, LoadsEachModelOnceForTwentyLooksOnFiveStages) {
    const std::filesystem::path model = writeBoxes(folder, "yard.gltf", boxYard());
    const auto timesOpened = [&](int looks, int stages) {
        std::vector<std::string> arguments{"audit", "--size", "16x16", "--time", "0"};
        for (int index = 0; index < stages; ++index) {
            arguments.push_back(
                folder.write("stage" + std::to_string(index) + ".json", R"({"level": [{"model": "yard.gltf"}]})"));
        }
        for (int index = 0; index < looks; ++index) {
            arguments.insert(arguments.end(), {"--look", folder.write("look" + std::to_string(index) + ".json", "{}")});
        }
        // Closings are watched too, since two openings in a row would be told as one.
        const int watcher = inotify_init1(IN_NONBLOCK);
        inotify_add_watch(watcher, model.c_str(), IN_OPEN | IN_CLOSE);
        EXPECT_EQ(runScrim(folder, arguments).exitCode, 0);
        int count = 0;
        for (inotify_event event{}; read(watcher, &event, sizeof event) > 0;) count += (event.mask & IN_OPEN) ? 1 : 0;
        close(watcher);
        return count;
    };
    const int once = timesOpened(1, 1);
    ASSERT_GT(once, 0);
    EXPECT_EQ(timesOpened(20, 5), once);
}

TEST_F(Audit, RefusesWhatMakesNoSense) {
    EXPECT_EQ(audit({"--look", "noon", "--look", "dusk", "--sheet", "sheet.png"}).exitCode, 2);
    EXPECT_EQ(audit({"--min-contrast", "nan"}).exitCode, 2);
    EXPECT_EQ(audit({"--samples", "-1"}).exitCode, 2);
    EXPECT_EQ(audit({"--time", "80000"}).exitCode, 2);
    EXPECT_EQ(audit({"--look", "missing.json"}).exitCode, 1);
}

TEST_F(Audit, ListsAnOutlinedPieceOfTheLevelAsRendersReportDoes) {
    folder.write("stage.json", R"({"look": "look.json",
        "level": [{"name": "cart", "sprite": {"image": "texel.png"}, "scale": 32, "silhouette": true}],
        "characters": [{"name": "hero", "sprite": {"image": "texel.png"}, "scale": 8, "position": [0, 0.5, -3]}],
        "camera": {"height": 8, "position": [0, 0, 20], "target": [0, 0, 0]}})");
    const Outcome audited = audit({"--time", "0.5"});
    EXPECT_TRUE(mentions(audited.output, "cart: on for 0.00 s"));
    EXPECT_TRUE(mentions(audited.output, "for hero at"));
    runScrim(folder,
             {"render", "stage.json", "--size", "64x64", "--time", "0", "--out", "a.png", "--report", "a.json"});
    EXPECT_TRUE(mentions(io::readFile(folder.path() / "a.json", 1 << 20), R"("cart")"));
}

}  // namespace
}  // namespace scrim::test
