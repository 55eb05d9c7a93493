#include <gtest/gtest.h>

#include "io/file.hpp"
#include "json/reader.hpp"
#include "scrim/look.hpp"
#include "support/run_scrim.hpp"
#include "support/text.hpp"

namespace scrim::test {
namespace {

std::string sourceFile(const char* name) {
    return io::readFile(std::filesystem::path(SCRIM_SOURCE_DIR) / name, 1 << 20);
}

TEST(Program, HasHelpAndAVersion) {
    const ScratchFolder folder;
    const Outcome help = runScrim(folder, {"--help"});
    EXPECT_EQ(help.exitCode, 0);
    EXPECT_TRUE(mentions(help.output, "check"));
    EXPECT_TRUE(mentions(runScrim(folder, {"export", "--help"}).output, "--out"));
    EXPECT_TRUE(runScrim(folder, {"--version"}).output.starts_with("scrim 1."));
}

TEST(Program, BadUsageExitsWithTwo) {
    const ScratchFolder folder;
    const std::vector<std::vector<std::string>> misuses = {
        {"check"}, {"check", "noon", "--jsn"}, {"export", "noon", "dusk"}, {"export", "noon", "--out"}, {"--frob"},
        {"chek"}};
    for (const auto& arguments : misuses) {
        const Outcome outcome = runScrim(folder, arguments);
        EXPECT_EQ(outcome.exitCode, 2) << arguments.back();
        EXPECT_EQ(outcome.output, "");
        EXPECT_TRUE(mentions(outcome.errors, "--help"));
    }
    EXPECT_TRUE(mentions(runScrim(folder, {"chek", "a.json"}).errors, "nearest command is \"check\""));
}

TEST(Check, WarnsOfSilhouettesWithNoStackToDrawIn) {
    const ScratchFolder folder;
    folder.write("on.json", R"({"base": "diorama", "postProcessing": false})");
    folder.write("off.json", R"({"base": "noon", "postProcessing": false})");
    const Outcome warned = runScrim(folder, {"check", "on.json"});
    EXPECT_EQ(warned.exitCode, 0);
    EXPECT_TRUE(mentions(warned.errors, "[no-stack]"));
    EXPECT_EQ(runScrim(folder, {"check", "off.json", "diorama"}).errors, "");
}

TEST(Check, AStageNeverPassesForALook) {
    const ScratchFolder folder;
    folder.write("good.json", R"({"level": [{"model": "a.glb"}]})");
    folder.write("bad.json", R"({"camera": {"fov": 400}})");
    folder.write("look.json", R"({"base": "dusk", "camera": "a studio's note"})");
    const Outcome checked = runScrim(folder, {"check", "good.json", "bad.json", "look.json"});
    EXPECT_EQ(checked.output, "good.json: ok\nlook.json: ok\n");
    EXPECT_TRUE(mentions(checked.errors, "camera.fov: 400 is not"));
    EXPECT_FALSE(mentions(checked.errors, "good.json"));

    EXPECT_TRUE(mentions(runScrim(folder, {"export", "good.json"}).errors, "[not-a-look]"));
    EXPECT_TRUE(mentions(runScrim(folder, {"audit", "good.json", "--look", "good.json"}).errors, "[not-a-look]"));
    EXPECT_EQ(runScrim(folder, {"export", "look.json", "--out-dir", "ship"}).exitCode, 0);
}

TEST(Check, PassesWarningsAndFailsErrorsInAnyFile) {
    const ScratchFolder folder;
    folder.write("it's [%s] 村.json", R"({"fogg": true})");
    folder.write("bad.json", R"({"grade": {"vignette": -1}})");
    const Outcome warned = runScrim(folder, {"check", "Dusk", "it's [%s] 村.json"});
    EXPECT_EQ(warned.exitCode, 0);
    EXPECT_TRUE(mentions(warned.errors, "it's [%s] 村.json:1:2: warning: fogg:"));

    const Outcome failed = runScrim(folder, {"check", "bad.json", "missing.json", "noon"});
    EXPECT_EQ(failed.exitCode, 1);
    EXPECT_EQ(failed.output, "noon: ok\n");
    EXPECT_TRUE(mentions(failed.errors, "bad.json:1:12: error: grade.vignette: -1 is not"));
    EXPECT_TRUE(mentions(failed.errors, "missing.json: error:"));

    std::vector<Problem> problems;
    const auto report =
        json::read(runScrim(folder, {"check", "--json", "bad.json"}).output, "", problems).value_or(json::Value());
    ASSERT_TRUE(report.isObject());
    EXPECT_EQ(*report.find("ok"), json::Value(false));
    const json::Value& problem = report.find("looks")->items().at(0).find("problems")->items().at(0);
    EXPECT_EQ(problem.find("severity")->string(), "error");
    EXPECT_EQ(problem.find("code")->string(), "out-of-range");
    EXPECT_EQ(problem.find("path")->string(), "grade.vignette");
}

TEST(Check, ShippedPresetsAreValid) {
    std::vector<std::string> arguments = {"check"};
    for (const auto& entry : std::filesystem::directory_iterator(SCRIM_SOURCE_DIR "/presets")) {
        const auto& path = entry.path();
        if (path.extension() == ".json" && path.filename() != "look.schema.json") arguments.push_back(path.string());
    }
    const Outcome outcome = runScrim(ScratchFolder(), arguments);
    EXPECT_EQ(outcome.exitCode, 0);
    EXPECT_EQ(outcome.errors, "");
}

TEST(ExportCommand, WritesWhatTheRuntimeLoadsWithoutTheBase) {
    const ScratchFolder folder;
    const auto base = folder.write("base.json", R"({"base": "dusk", "characterSilhouette": {"outlineWidth": 3}})");
    const Look expected = loadLook(folder.write("a.json", R"({"base": "base.json"})"));
    EXPECT_EQ(runScrim(folder, {"export", "a.json", "--out", "game.json"}).exitCode, 0);
    EXPECT_EQ(runScrim(folder, {"export", "a.json"}).output, folder.read("game.json"));
    std::filesystem::remove(base);
    EXPECT_EQ(loadLook(folder.path() / "game.json"), expected);
}

TEST(ExportCommand, RefusesErrorsAndLeavesTheOldFile) {
    const ScratchFolder folder;
    folder.write("bad.json", R"({"fog": 3})");
    folder.write("game.json", "old");
    EXPECT_EQ(runScrim(folder, {"export", "bad.json", "--out", "game.json"}).exitCode, 1);
    EXPECT_EQ(folder.read("game.json"), "old");

    const Outcome unwritable = runScrim(folder, {"export", "noon", "--out", "game.json/x.json"});
    EXPECT_EQ(unwritable.exitCode, 1);
    EXPECT_TRUE(mentions(unwritable.errors, "game.json/x.json"));
}

TEST(Schema, CommittedFilesAreCurrent) {
    const ScratchFolder folder;
    EXPECT_TRUE(runScrim(folder, {"schema"}).output == sourceFile("presets/look.schema.json"))
        << "Run: build/scrim schema > presets/look.schema.json";
    EXPECT_TRUE(runScrim(folder, {"schema", "--markdown"}).output == sourceFile("docs/look-reference.md"))
        << "Run: build/scrim schema --markdown > docs/look-reference.md";
}

}  // namespace
}  // namespace scrim::test
