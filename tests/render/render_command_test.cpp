// scrim render, as a script would run it.
#include "json/reader.hpp"
#include "render/studio.hpp"
#include "support/run_scrim.hpp"
#include "support/text.hpp"

namespace scrim::test {
namespace {

class RenderCommandTest : public testing::Test {
protected:
    /// A sprite of one texel, a metre square, behind another of twice the size.
    RenderCommandTest() {
        folder.write("texel.png", model::encodePng(imageOf(1, {{160, 144, 128, 255}})));
        folder.write("stage.json", R"({
            "look": "look.json",
            "level": [{"sprite": {"image": "texel.png", "pixelsPerMetre": 0.5}, "position": [0, -1, 5]}],
            "characters": [{"name": "hero", "sprite": {"image": "texel.png", "pixelsPerMetre": 1}}],
            "camera": {"projection": "orthographic", "height": 4, "position": [0, 0, 20], "target": [0, 0, 0]}})");
        folder.write("look.json", R"({"characterSilhouette": {"fillColor": "#00ff00"}})");
    }

    Outcome render(std::vector<std::string> arguments) const {
        arguments.insert(arguments.begin(), {"render", "--out", "frame.png"});
        return runScrim(folder, arguments);
    }
    Picture frame() const { return {model::loadImage(folder.path() / "frame.png")}; }

    ScratchFolder folder;
};

TEST_F(RenderCommandTest, PlaysEveryFrameAndSavesTheLast) {
    const Outcome outcome =
        render({"stage.json", "--size", "96 X 64", "--time", "0.25", "--fps", "10", "--report", "report.json"});
    ASSERT_EQ(outcome.exitCode, 0) << outcome.errors;
    EXPECT_EQ(outcome.errors, "");
    EXPECT_EQ(frame().count({0, 255, 0}), 16 * 16);

    std::vector<Problem> problems;
    const json::Value report = json::read(folder.read("report.json"), "report.json", problems).value();
    std::vector<std::pair<double, bool>> states;
    for (const json::Value& played : report.find("frames")->items()) {
        const json::Value& hero = played.find("characters")->items().at(0);
        EXPECT_EQ(hero.find("name")->string(), "hero");
        EXPECT_EQ(hero.find("hiddenPixels")->number(), 16 * 16);
        states.emplace_back(played.find("time")->number(), hero.find("shown")->boolean());
    }
    EXPECT_EQ(states, (std::vector<std::pair<double, bool>>{{0, false}, {0.1, false}, {0.2, true}, {0.25, true}}));
}

TEST_F(RenderCommandTest, ALookOnTheCommandLineReplacesTheStages) {
    ASSERT_EQ(render({"stage.json", "--size", "96x64", "--look", "Neutral"}).exitCode, 0);
    EXPECT_EQ(frame().count(wallColor), 32 * 32);
}

TEST_F(RenderCommandTest, TheDemosLevelStandsInAndHidesTheCharacter) {
    const std::string guard = SCRIM_SOURCE_DIR "/assets/guard.glb";
    const Outcome outcome = render(
        {"--character", guard, "--look", "look.json", "--size", "160x90", "--quality", "minimum", "--fps", "10"});
    ASSERT_EQ(outcome.exitCode, 0) << outcome.errors;
    EXPECT_GT(frame().count({0, 255, 0}), 20);
}

TEST_F(RenderCommandTest, BadUsageExitsWithTwoAndNamesTheOption) {
    const std::pair<std::string, std::string> mistakes[] = {
        {"--size", "12x"},      {"--size", "0x10"},      {"--size", "99999999999x1"}, {"--size", "16000x16000"},
        {"--fps", "0"},         {"--time", "-1"},        {"--time", "80000"},         {"--pixel-ratio", "0"},
        {"--quality", "ultra"}, {"--render-scale", "9"}, {"--capacity", "0"},         {"--level", "level.glb"}};
    for (const auto& [option, value] : mistakes) {
        const Outcome outcome = render({"stage.json", option, value});
        EXPECT_EQ(outcome.exitCode, 2) << option << " " << value;
        EXPECT_TRUE(mentions(outcome.errors, option));
    }
    EXPECT_EQ(render({}).exitCode, 2);
    EXPECT_TRUE(mentions(render({"hero.glb"}).errors, "--character"));
}

TEST_F(RenderCommandTest, BadInputExitsWithOneNamesTheFileAndKeepsTheOldPicture) {
    folder.write("frame.png", "old");
    folder.write("bad.json", R"({"characterSilhouette": {"fillOpacity": 55}})");
    folder.write("bad.glb", "not a model");
    const std::vector<std::string> mistakes[] = {
        {"missing.json"}, {"stage.json", "--look", "bad.json"}, {"--level", "bad.glb"}};
    for (const std::vector<std::string>& arguments : mistakes) {
        const Outcome outcome = render(arguments);
        EXPECT_EQ(outcome.exitCode, 1);
        EXPECT_TRUE(mentions(outcome.errors, arguments.back()));
    }
    EXPECT_EQ(folder.read("frame.png"), "old");
}

}  // namespace
}  // namespace scrim::test
