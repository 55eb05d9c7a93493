// Presets as people type them. Expected values are written out, since a test driven by the table shares its mistakes.
#include <gtest/gtest.h>

#include "look/preset.hpp"
#include "support/scratch_folder.hpp"
#include "support/text.hpp"

namespace scrim::look {
namespace {

using test::mentions;
using test::ScratchFolder;

Resolved resolveText(const std::string& text) {
    return Preset::parse(text, "typed.json").resolve();
}

Resolved resolveSilhouette(const std::string& members) {
    return resolveText(R"({"characterSilhouette": {)" + members + "}}");
}

LookCharacterSilhouette silhouetteOf(const Resolved& resolved) {
    EXPECT_TRUE(resolved.ok()) << Error(resolved.problems).what();
    if (!resolved.look.characterSilhouette) throw std::runtime_error("The silhouette is off.");
    return *resolved.look.characterSilhouette;
}

TEST(Defaults, AreTheSpecifiedOnes) {
    const LookCharacterSilhouette& values = defaultCharacterSilhouette;
    EXPECT_EQ(values.fillColor, (Color{0x3d, 0x4a, 0x8c}));
    EXPECT_EQ(values.fillOpacity, 1);
    EXPECT_EQ(values.fillDetail, 0);
    EXPECT_EQ(values.outlineColor, (Color{255, 255, 255}));
    EXPECT_EQ(values.outlineOpacity, 1);
    EXPECT_EQ(values.outlineWidth, 2);
    EXPECT_EQ(values.minHiddenShare, 0.25F);
    EXPECT_EQ(values.characters, SilhouetteCharacters::ViewTarget);
    EXPECT_EQ(values, silhouetteOf(resolveSilhouette(R"(
        "fillWhere": "hidden", "outlineWhere": "hidden", "fillBlend": "normal", "fillPattern": "solid",
        "patternSize": 4, "rimColor": "#ffffff", "rimStrength": 0, "rimPower": 2, "outlineSoftness": 0,
        "outlineIntensity": 1, "mergeOutlines": false, "occluderGap": 0.25, "holdSeconds": 0.15, "fadeSeconds": 0,
        "maxDistance": 0, "groups": {})")));
    EXPECT_EQ(values, silhouetteOf(resolveText(R"({"characterSilhouette": true})")));
}

TEST(BuiltInLooks, OnlyDioramaHasTheSilhouetteOn) {
    ASSERT_EQ(builtInLookNames().size(), 5U);
    for (const char* name : {"neutral", "noon", "dusk", "night"}) {
        const Resolved resolved = resolveLook(name);
        EXPECT_TRUE(resolved.problems.empty()) << name;
        EXPECT_FALSE(resolved.look.characterSilhouette) << name;
    }
    LookCharacterSilhouette expected;
    expected.fillColor = {0xd9, 0xcc, 0xff};
    expected.fillOpacity = 0.55F;
    expected.fillDetail = 1;
    expected.outlineColor = {0x24, 0x18, 0x20};
    expected.outlineWidth = 1;
    EXPECT_EQ(silhouetteOf(resolveLook(" Diorama ")), expected);
    EXPECT_TRUE(resolveLook("diorama").problems.empty());
    EXPECT_FALSE(builtInLook("dawn"));
}

TEST(BuiltInLooks, NeutralLeavesColoursAlone) {
    const Look neutral = loadLook("neutral");
    EXPECT_EQ(neutral, Look{.name = "Neutral"});
    EXPECT_FALSE(neutral.fog || neutral.depthOfField || neutral.bloom || neutral.antiAliasing);
    EXPECT_EQ(neutral.toneMapping, ToneMapping::None);
    EXPECT_EQ(neutral.grade,
              (LookGrade{.exposure = 0, .contrast = 1, .saturation = 1, .temperature = 0, .vignette = 0}));
}

TEST(AsTyped, UntidyFilesEqualTheCleanOne) {
    const Resolved clean =
        resolveText(R"({"base": "dusk", "characterSilhouette": {"outlineWidth": 3, "characters": "All"}})");
    const Resolved untidy = resolveText(
        "\xef\xbb\xbf{\r\n// mine\r\n\" CHARACTERSILHOUETTE \": {\"Characters\": \" silhouetteCharacters.ALL \",\r\n"
        "\"outlinewidth\": 3.0}, \"$schema\": \"x.json\", \"Version\": 1.0, \"Base\": \" DUSK\"}");
    EXPECT_TRUE(untidy.problems.empty());
    EXPECT_EQ(untidy.look, clean.look);
    EXPECT_EQ(silhouetteOf(clean).characters, SilhouetteCharacters::All);
}

TEST(AsTyped, ColoursInEverySpelling) {
    const std::pair<std::string, Color> spellings[] = {
        {"#D9CCFF", {217, 204, 255}}, {"d9ccff", {217, 204, 255}},
        {" #f80 ", {255, 136, 0}},    {"rgb(217, 204, 255)", {217, 204, 255}},
        {"RGB( 1 2 3 )", {1, 2, 3}},  {"RebeccaPurple", {102, 51, 153}},
        {"green", {0, 128, 0}},       {"lightgoldenrodyellow", {250, 250, 210}}};
    for (const auto& [text, color] : spellings) {
        EXPECT_EQ(silhouetteOf(resolveSilhouette(R"("fillColor": ")" + text + "\"")).fillColor, color) << text;
    }
}

TEST(AsTyped, EachBadValueNamesKeyValueAndWhatIsAllowed) {
    const struct {
        std::string key, value, code, advice;
    } cases[] = {
        {"fillOpacity", "\"0,55\"", "wrong-type", "from 0 to 1. Numbers take a decimal point"},
        {"fillOpacity", "55", "out-of-range", "from 0 to 1. For 55%, write 0.55."},
        {"fillOpacity", "\"55%\"", "wrong-type", "from 0 to 1. For 55%, write 0.55."},
        {"fillOpacity", "null", "wrong-type", "from 0 to 1"},
        {"fillOpacity", "true", "wrong-type", "from 0 to 1"},
        {"fillDetail", "1e300", "out-of-range", "from 0 to 1"},
        {"outlineWidth", "1.5", "not-whole", "a whole number from 0 to 256"},
        {"fillColor", "\"#d9ccff80\"", "color-has-alpha", "fillOpacity"},
        {"outlineColor", "\"rgba(0, 0, 0, 0.5)\"", "color-has-alpha", "outlineOpacity"},
        {"fillColor", "\"#d9ccf\"", "invalid-color", "#d9ccff"},
        {"fillColor", "\"rgb(256, 0, 0)\"", "invalid-color", "#d9ccff"},
        {"fillColor", "\"rgb(1, 0.5, 0)\"", "invalid-color", "#d9ccff"},
        {"fillColor", "[1, 0, 0]", "wrong-type", "#d9ccff"},
        {"characters", "\"Enemies\"", "invalid-choice", R"("ViewTarget" or "All")"},
        {"characters", "1", "wrong-type", R"("ViewTarget" or "All")"},
        {"mergeOutlines", "1", "wrong-type", "true or false"},
        {"groups", "[]", "wrong-type", "an object"},
    };
    for (const auto& [key, value, code, advice] : cases) {
        const Resolved resolved = resolveSilhouette(std::string("\"").append(key).append("\": ").append(value));
        ASSERT_EQ(resolved.problems.size(), 1U) << value;
        const Problem& problem = resolved.problems[0];
        EXPECT_EQ(problem.severity, Severity::Error);
        EXPECT_EQ(problem.code, code) << value;
        EXPECT_EQ(problem.path, "characterSilhouette." + key);
        EXPECT_EQ(problem.file, "typed.json");
        EXPECT_TRUE(problem.message.starts_with(value)) << problem.message;
        EXPECT_TRUE(mentions(problem.message, advice));
        EXPECT_EQ(resolved.look.characterSilhouette, defaultCharacterSilhouette) << "never clamped";
    }
}

TEST(AsTyped, RangesIncludeBothEnds) {
    const std::tuple<std::string, double, double> ranges[] = {
        {"fillOpacity", 0, 1},    {"fillDetail", 0, 1},      {"outlineOpacity", 0, 1},    {"outlineWidth", 0, 256},
        {"minHiddenShare", 0, 1}, {"patternSize", 1, 64},    {"rimStrength", 0, 16},      {"rimPower", 0.25, 16},
        {"occluderGap", 0, 10},   {"outlineSoftness", 0, 1}, {"outlineIntensity", 0, 16}, {"holdSeconds", 0, 5},
        {"fadeSeconds", 0, 5}};
    for (const auto& [key, least, most] : ranges) {
        const auto allows = [&key = key](double number) {
            return resolveSilhouette(std::string("\"").append(key).append("\": ").append(std::to_string(number))).ok();
        };
        EXPECT_TRUE(allows(least) && allows(most)) << key;
        EXPECT_FALSE(allows(least - 0.001) || allows(most + 0.001) || allows(least - 1) || allows(most + 1)) << key;
    }
}

TEST(AsTyped, WideOutlineIsValidButWarnedOf) {
    EXPECT_TRUE(resolveSilhouette(R"("outlineWidth": 8)").problems.empty());
    const Resolved wide = resolveSilhouette(R"("outlineWidth": 9)");
    EXPECT_EQ(silhouetteOf(wide).outlineWidth, 9);
    EXPECT_EQ(wide.problems.at(0).code, "costly-value");
}

TEST(AsTyped, EveryProblemComesAtOnce) {
    const Resolved resolved =
        resolveText(R"({"base": "dawn", "name": 5, "fog": null, "grade": false, "fillColor": "red",
        "characterSilhouette": {"fillColour": "red", "fillDetail": 0, "fillDetail": 1, "OUTLINEOPACITY": 2,
                                "groups": {"a": {"characters": "All"}, " ": {}, "b": 3}}})");
    std::vector<std::string> found;
    for (const Problem& problem : resolved.problems) found.push_back(problem.code + " " + problem.path);
    EXPECT_EQ(
        found,
        (std::vector<std::string>{
            "duplicate-key characterSilhouette.fillDetail", "base-not-found base", "wrong-type name", "wrong-type fog",
            "wrong-type grade", "unknown-key fillColor", "unknown-key characterSilhouette.fillColour",
            "out-of-range characterSilhouette.outlineOpacity", "not-per-group characterSilhouette.groups.a.characters",
            "invalid-group characterSilhouette.groups", "wrong-type characterSilhouette.groups.b"}));
    EXPECT_TRUE(mentions(resolved.problems.at(5).message, "belongs in \"characterSilhouette\""));
    EXPECT_TRUE(mentions(resolved.problems.at(6).message, "nearest known key is \"fillColor\""));
    EXPECT_EQ(resolved.problems.at(6).severity, Severity::Warning);
    EXPECT_EQ(resolved.problems.at(6).line, 2);
}

TEST(AsTyped, FilesWithNothingToUseAreRefused) {
    const ScratchFolder folder;
    const auto codeOf = [&](const std::string& text) {
        const Resolved resolved = resolveLook(folder.write("look.json", text));
        EXPECT_EQ(resolved.problems.size(), 1U);
        EXPECT_FALSE(resolved.ok());
        return resolved.problems.at(0).code;
    };
    EXPECT_EQ(codeOf(R"({"version": 2, "fog": 7})"), "newer-version");
    EXPECT_EQ(codeOf(R"({"version": "one"})"), "invalid-version");
    EXPECT_EQ(codeOf("[]"), "wrong-type");
    EXPECT_EQ(codeOf("{"), "broken-json");
    EXPECT_EQ(codeOf("{}" + std::string(2 << 20, ' ')), "too-large");
    EXPECT_EQ(resolveLook(folder.path() / "none.json").problems.at(0).code, "file-not-found");
    EXPECT_TRUE(mentions(resolveLook(folder.path()).problems.at(0).message, "folder"));
}

TEST(Bases, ValuesComeFromTheBaseOnlyWhereItHasTheSectionOn) {
    const ScratchFolder folder;
    folder.write("shared/off.json", R"({"name": "Off", "base": "diorama", "characterSilhouette": false})");
    const Resolved overOff = resolveLook(
        folder.write("村/a.json", R"({"base": "..\\shared\\off.json", "characterSilhouette": true, "bloom": false})"));
    EXPECT_EQ(silhouetteOf(overOff), defaultCharacterSilhouette);
    EXPECT_EQ(overOff.look.lighting, loadLook("diorama").lighting);
    EXPECT_FALSE(overOff.look.bloom);
    EXPECT_EQ(overOff.look.name, "");
    ASSERT_EQ(overOff.baseFiles.size(), 1U);
    EXPECT_TRUE(std::filesystem::equivalent(overOff.baseFiles[0], folder.path() / "shared/off.json"));

    const auto overOn = silhouetteOf(resolveText(R"({"base": "diorama", "characterSilhouette": {"outlineWidth": 3}})"));
    EXPECT_EQ(overOn.outlineWidth, 3);
    EXPECT_EQ(overOn.fillOpacity, 0.55F);
}

TEST(Bases, GroupsMergeByNameAndFollowTheFinalSection) {
    const ScratchFolder folder;
    folder.write("teams.json", R"({"characterSilhouette": {"groups": {
        "enemy": {"fillColor": "red", "fillPattern": "stripes"}, "ally": true, "prop": {"fillDetail": 1}}}})");
    const auto silhouette = silhouetteOf(resolveLook(folder.write("a.json", R"({"base": "teams.json",
        "characterSilhouette": {"groups": {"Enemy": {"fillPattern": "dots"}, "prop": false}, "outlineWidth": 5}})")));

    SilhouetteStyle ally{.outlineWidth = 5};
    SilhouetteStyle enemy{.fillColor = {255, 0, 0}, .outlineWidth = 5, .fillPattern = SilhouettePattern::Dots};
    EXPECT_EQ(silhouette.groups, (std::vector<SilhouetteGroup>{{"enemy", enemy}, {"ally", ally}, {"prop"}}));
    EXPECT_EQ(findGroup(silhouette, "ALLY"), &silhouette.groups.at(1));
}

TEST(Bases, GroupsHaveALimit) {
    std::string groups = R"("groups": {"0": true)";
    for (std::size_t index = 1; index < maxSilhouetteGroups; ++index) {
        groups.append(", \"").append(std::to_string(index)).append("\": true");
    }
    EXPECT_GE(silhouetteOf(resolveSilhouette(groups + "}")).groups.size(), 16U);
    EXPECT_EQ(resolveSilhouette(groups + R"(, "one more": true})").problems.at(0).code, "too-many-groups");
}

TEST(Bases, CyclesAndLongChainsAreListed) {
    const ScratchFolder folder;
    folder.write("sub/b.json", R"({"base": "../a.json"})");
    const Problem cycle = resolveLook(folder.write("a.json", R"({"base": "sub/b.json"})")).problems.at(0);
    EXPECT_EQ(cycle.code, "base-cycle");
    const std::string root = folder.path().string();
    EXPECT_TRUE(mentions(cycle.message, root + "/a.json -> " + root + "/sub/b.json -> " + root + "/a.json"));

    folder.write("1.json", R"({"base": "diorama"})");
    for (int length = 2; length <= 17; ++length) {
        folder.write(std::to_string(length) + ".json", R"({"base": ")" + std::to_string(length - 1) + R"(.json"})");
    }
    EXPECT_EQ(silhouetteOf(resolveLook(folder.path() / "16.json")).outlineWidth, 1);
    const Problem tooLong = resolveLook(folder.path() / "17.json").problems.at(0);
    EXPECT_EQ(tooLong.code, "base-chain-too-long");
    EXPECT_TRUE(mentions(tooLong.message, "/9.json -> "));
}

TEST(Bases, ProblemsNameTheFileThatHasThem) {
    const ScratchFolder folder;
    const auto base = folder.write("base.json", R"({"grade": {"vignette": 2}})");
    const Resolved resolved = resolveLook(folder.write("a.json", R"({"base": "base.json", "grade": {"vignette": 1}})"));
    EXPECT_FALSE(resolved.ok());
    EXPECT_EQ(toString(resolved.problems.at(0)).substr(base.string().size()),
              ":1:12: error: grade.vignette: 2 is not a number from 0 to 1. For 2%, write 0.02. [out-of-range]");
    EXPECT_EQ(resolved.problems.at(0).file, base.string());
}

// The fixture never changes: it stands for the presets that people have saved.
TEST(FormatVersion1, OpensWhole) {
    const Resolved resolved = resolveLook(SCRIM_SOURCE_DIR "/tests/look/fixtures/version_1.json");
    EXPECT_TRUE(resolved.problems.empty());

    const SilhouetteStyle style{{0x11, 0x22, 0x33},
                                0.1F,
                                0.2F,
                                {0x44, 0x55, 0x66},
                                0.3F,
                                4,
                                0.5F,
                                SilhouetteWhere::Seen,
                                SilhouetteWhere::Everywhere,
                                SilhouetteBlend::Multiply,
                                SilhouettePattern::Checker,
                                6,
                                {0x77, 0x88, 0x99},
                                7,
                                8,
                                0.9F,
                                10,
                                true,
                                1.1F,
                                1.2F,
                                1.3F,
                                14};
    SilhouetteStyle enemy = style;
    enemy.fillBlend = SilhouetteBlend::Add;
    const Look expected{
        .name = "Every key of version 1",
        .characterSilhouette = LookCharacterSilhouette{style, SilhouetteCharacters::All, {{"enemy", enemy}, {"prop"}}},
        .lighting = {.sunColor = {1, 2, 3},
                     .sunIntensity = 2,
                     .sunAzimuth = -30,
                     .sunElevation = 40,
                     .shadowStrength = 0.5F,
                     .shadowSoftness = 0.6F,
                     .skyColor = {4, 5, 6},
                     .groundColor = {7, 8, 9},
                     .skyIntensity = 0.7F,
                     .ambientOcclusion = 0.8F,
                     .zenithColor = {10, 11, 12},
                     .horizonColor = {13, 14, 15},
                     .emissiveScale = 9},
        .fog = LookFog{{16, 17, 18}, 0.1F, 2, 0.3F, 0.4F},
        .depthOfField = LookDepthOfField{FocusMode::TiltShift, 1, false, 2, 4, 5, 0.6F, 0.7F, 0.8F},
        .bloom = LookBloom{0.1F, 2, 0.3F},
        .grade = {-1, 1.2F, 1.3F, 0.4F, -0.5F, 0.6F},
        .toneMapping = ToneMapping::Agx,
        .antiAliasing = true,
        .postProcessing = false};
    EXPECT_EQ(exportLook(resolved.look), exportLook(expected));
}

}  // namespace
}  // namespace scrim::look
