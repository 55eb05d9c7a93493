// scrim audit, as a studio's CI would run it.
#include "json/reader.hpp"
#include "render/studio.hpp"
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
    static json::Value findingsOf(const Outcome& outcome) {
        std::vector<Problem> problems;
        return json::read(outcome.output, "output", problems).value();
    }

    ScratchFolder folder;
};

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
    const Outcome outcome = audit({"--json", "--time", "0.5", "--min-contrast", "21", "--sheet", "sheet.png"});
    ASSERT_EQ(outcome.exitCode, 0) << outcome.errors;
    EXPECT_TRUE(findingsOf(outcome).find("minContrast")->isNull());
    EXPECT_EQ(findingsOf(outcome).find("flips")->number(), 0);
    EXPECT_TRUE(mentions(audit({"--look", "neutral"}).output, "No silhouette shows."));
}

TEST_F(Audit, RefusesWhatMakesNoSense) {
    EXPECT_EQ(audit({"--min-contrast", "nan"}).exitCode, 2);
    EXPECT_EQ(audit({"--samples", "-1"}).exitCode, 2);
    EXPECT_EQ(audit({"--time", "80000"}).exitCode, 2);
    EXPECT_EQ(audit({"--look", "missing.json"}).exitCode, 1);
}

}  // namespace
}  // namespace scrim::test
