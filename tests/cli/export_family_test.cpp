// scrim export --out-dir
#include <gtest/gtest.h>

#include "scrim/look.hpp"
#include "support/run_scrim.hpp"
#include "support/text.hpp"

namespace scrim::test {
namespace {

class ExportFamily : public testing::Test {
protected:
    ExportFamily() {
        folder.write("common/base.json", R"({"base": "diorama", "grade": {"vignette": 0.5}})");
        folder.write("looks/cave.json", R"({"base": "../common/base.json", "grade": {"exposure": 0.5}})");
        folder.write("looks/town.json", R"({"base": "../common/base.json"})");
    }

    /// Expects that, and that nothing was written.
    void expectRefusal(std::vector<std::string> arguments, const std::string& words) const {
        arguments.insert(arguments.begin(), {"export", "looks/cave.json"});
        const std::string cave = folder.read("looks/cave.json");
        const Outcome outcome = runScrim(folder, arguments);
        EXPECT_EQ(outcome.exitCode, 1) << words;
        EXPECT_TRUE(mentions(outcome.errors, words));
        EXPECT_EQ(folder.read("looks/cave.json"), cave);
        EXPECT_FALSE(std::filesystem::exists(folder.path() / "ship"));
        EXPECT_FALSE(std::filesystem::exists(folder.path() / "common/cave.json"));
    }

    ScratchFolder folder;
};

TEST_F(ExportFamily, WritesEachUnderItsOwnNameInAFolderThatItMakes) {
    const Outcome outcome = runScrim(folder, {"export", "looks/cave.json", "looks/town.json", "./looks/cave.json",
                                              "Night", "--out-dir", "ship/looks"});
    ASSERT_EQ(outcome.exitCode, 0) << outcome.errors;
    for (const std::string name : {"cave.json", "town.json"})
        EXPECT_EQ(folder.read("ship/looks/" + name), exportLook(loadLook(folder.path() / "looks" / name)));
    EXPECT_EQ(folder.read("ship/looks/night.json"), exportLook(loadLook("night")));
}

TEST_F(ExportFamily, ReplacesAnEarlierExportAndNothingElse) {
    const std::vector<std::string> arguments{"export", "neutral", "looks/town.json", "--out-dir", "levels"};
    ASSERT_EQ(runScrim(folder, arguments).exitCode, 0);
    folder.write("looks/town.json", R"({"base": "night"})");
    ASSERT_EQ(runScrim(folder, arguments).exitCode, 0);
    EXPECT_EQ(folder.read("levels/town.json"), exportLook(loadLook(folder.path() / "looks/town.json")));
    for (const char* own : {R"({"level": []})", R"({"base": "dusk"})", R"({"grade": )"}) {
        folder.write("levels/town.json", own);
        expectRefusal({"looks/town.json", "--out-dir", "levels"}, "not an earlier export");
        EXPECT_EQ(folder.read("levels/town.json"), own);
        EXPECT_FALSE(std::filesystem::exists(folder.path() / "levels/cave.json"));
    }
}

TEST_F(ExportFamily, WritesNothingIfAnyIsRefused) {
    folder.write("bad.json", R"({"grade": {"vignette": -1}})");
    folder.write("stage.json", R"({"level": []})");
    folder.write("other/Cave.json", "{}");
    folder.write("other/base.json", "{}");
    expectRefusal({"bad.json", "--out-dir", "ship"}, "[out-of-range]");
    expectRefusal({"stage.json", "--out-dir", "ship"}, "[not-a-look]");
    expectRefusal({"other/Cave.json", "--out-dir", "ship"}, "the name of that of looks/cave.json");
    expectRefusal({"--out-dir", "looks"}, "this is the look");
    expectRefusal({"other/base.json", "--out-dir", "common"}, "this is a base of the look");
    expectRefusal({"--out-dir", "bad.json"}, "[file-unwritable]");
    EXPECT_EQ(runScrim(folder, {"export", "noon", "--out-dir", "ship", "--out", "a.json"}).exitCode, 2);
}

}  // namespace
}  // namespace scrim::test
