#include "stage/stage_file.hpp"

#include <gtest/gtest.h>

#include <clocale>
#include <cstdlib>
#include <glm/common.hpp>
#include <locale>
#include <random>
#include <utility>

#include "io/file.hpp"
#include "support/failures.hpp"
#include "support/scratch_folder.hpp"

namespace scrim::stage {
namespace {

const std::filesystem::path stageFile = "/game/stages/yard.json";

Stage parsedCleanly(std::string_view text, const std::filesystem::path& file = stageFile) {
    std::vector<Problem> problems;
    Stage stage = parseStage(text, file, problems);
    for (const Problem& problem : problems) ADD_FAILURE() << toString(problem);
    return stage;
}

/// "code at path" for each.
std::vector<std::string> problemsIn(std::string_view text) {
    std::vector<Problem> problems;
    parseStage(text, stageFile, problems);
    std::vector<std::string> lines;
    lines.reserve(problems.size());
    for (const Problem& problem : problems) lines.push_back(problem.code + " at " + problem.path);
    return lines;
}

std::string versionOneText() {
    return io::readFile(SCRIM_SOURCE_DIR "/tests/stage/fixtures/version_1.json", maxStageBytes);
}

// Every later build must pass this as it stands.
TEST(StageFile, OfVersionOneKeepsItsMeaning) {
    const Stage expected{
        .look = "/game/looks/harbour.json",
        .level = {{.model = "/game/stages/models/village.glb",
                   .clip = "Mill",
                   .blockerParts = {"Safe"},
                   .noDepthParts = {"Water"}},
                  {.name = "vault",
                   .model = "/game/stages/models/vault.glb",
                   .position = {4, 0, 0},
                   .rotation = {0, 90, 0},
                   .scale = {1, 2, -1},
                   .hidden = true,
                   .blocksSilhouette = true},
                  {.smoke = Smoke{8, 3, {0, 1, 0}, 0.5f, 0.25f, 2, {1, 0, 0}, 0.75f, true}, .position = {0, 5, 0}}},
        .characters = {{.name = "guard",
                        .sprite = Sprite{"/game/stages/guard.png",
                                         4,
                                         2,
                                         4,
                                         3,
                                         12,
                                         32,
                                         {0.25f, 0.125f},
                                         true,
                                         true,
                                         Billboard::Upright,
                                         Blend::Additive,
                                         true,
                                         true},
                        .scale = {2, 2, 2},
                        .group = "enemy",
                        .silhouette = false},
                       {.name = "hero",
                        .model = "/game/stages/models/hero.glb",
                        .path = {{0, {0, 0, 0}}, {4, {5, 0, -2}}},
                        .facePath = true,
                        .loopPath = true,
                        .clip = "Walk",
                        .clipSpeed = 1.5f,
                        .clipOffset = 0.25f,
                        .hiddenParts = {"Axe", "Shield"},
                        .opacity = 0.5f,
                        .fade = {{1, 1}, {2, 0}}}},
        .viewTarget = "hero",
        .camera = {Rig::PixelPerfect,
                   Projection::Orthographic,
                   30,
                   6,
                   {9, 8, 7},
                   {0, 1, 0},
                   0.5f,
                   100,
                   false,
                   1,
                   "Gate",
                   {256, 224},
                   32},
        .clippingPlane = ClippingPlane{{0, 2.5f, 0}, {1, 0, 0}, Clipped::Level}};
    const Stage stage = parsedCleanly(versionOneText());
    EXPECT_TRUE(stage == expected) << formatStage(stage, stageFile);
}

TEST(StageFile, AsPeopleTypeItIsTheSameAsAClean) {
    const Stage clean = parsedCleanly(R"({"look": "dusk", "viewTarget": "hero",
        "characters": [{"name": "hero", "model": "art/hero.glb", "scale": 2, "facePath": true, "hiddenParts": ["Axe"],
                        "path": [{"time": 0, "position": [0, 0, 0]}, {"time": 1, "position": [1, 0, 0]}]}],
        "camera": {"rig": "isometric", "projection": "orthographic", "height": 8}})");
    Stage typed = parsedCleanly(
        "\xef\xbb\xbf// The yard\r\n"
        R"({"Camera": {"HEIGHT": 8.0, "rig": " Isometric "}, "version": 1.0, /* by hand */
        "characters ": [{"model": " art\\hero.glb", "Name": "hero", "scale": [2, 2.0, 2e0], "facepath": true, "silhouette": null,
                         "hiddenParts": "Axe", "path": [{"time": 1, "position": [1, 0, 0]}, {"position": [0, 0, 0], "time": 0}]}],
        "viewtarget": "Hero", "look": " dusk"})");
    EXPECT_FALSE(std::exchange(typed.comments, {}).empty());
    EXPECT_TRUE(typed == clean) << formatStage(typed, stageFile);
}

TEST(StageFile, ReportsEveryProblemAtOnce) {
    const std::vector<std::string> expected{"wrong-type at level[0].position",
                                            "out-of-range at level[0].scale",
                                            "missing-key at level[1]",
                                            "wrong-type at characters[0].opacity",
                                            "missing-key at characters[0].path[0]",
                                            "unknown-key at characters[0].clipp",
                                            "invalid-choice at camera.rig",
                                            "conflicting-keys at camera.far",
                                            "unknown-character at viewTarget"};
    EXPECT_EQ(problemsIn(R"({"level": [{"model": "a.glb", "position": [1, 2], "scale": 0}, {}],
        "characters": [{"model": "hero.glb", "opacity": "0,55", "clipp": "Walk", "path": [{"time": 1}]}],
        "viewTarget": "heroine", "camera": {"rig": "crane", "near": 5, "far": 1}})"),
              expected);
}

TEST(StageFile, RefusesANewerVersionAndWhatIsPastItsLimits) {
    EXPECT_EQ(problemsIn(R"({"version": 2, "level": 7})"), std::vector<std::string>{"newer-version at version"});
    std::string crowd = R"({"characters": [{})";
    for (std::size_t index = 0; index < maxItems; ++index) crowd += ",{}";
    EXPECT_EQ(problemsIn(crowd + "]}"), std::vector<std::string>{"too-large at characters"});

    const test::ScratchFolder folder;
    std::vector<Problem> warnings;
    const Problem broken =
        test::problemFrom([&] { readStage(folder.write("yard.json", "{\n  \"level\": [}"), warnings); });
    EXPECT_EQ(broken.file, io::toUtf8(folder.path() / "yard.json"));
    EXPECT_EQ(broken.line, 2);
}

TEST(StageFile, KeepsUnknownKeysAndRewritesPathsForItsNewFolder) {
    std::vector<Problem> problems;
    const Stage stage =
        parseStage(R"({"look": "look.json", "studio": {"id": 7}, "level": [{"model": "a b+é.glb", "lod": 2}]})",
                   stageFile, problems);
    const std::string text = formatStage(stage, "/game/backup/old/yard.json");
    for (const char* part :
         {R"("../../stages/look.json")", R"("../../stages/a b+é.glb")", R"("lod": 2)", R"("id": 7)"}) {
        EXPECT_NE(text.find(part), std::string::npos) << part << " is not in " << text;
    }
}

TEST(StageFile, KeepsAStudiosKeysThatDifferOnlyInCase) {
    std::vector<Problem> problems;
    const Stage stage = parseStage(R"({"studio": {"camera": {"a": 1, "A": 2}}, "camera": {"fov": 20, "FOV": 30},
        "characters": [{"model": "a.glb", "smoke": {"b": 1, "B": 2},
                        "path": [{"Time": 5, "time": 1, "position": [0, 0, 0], "x": [{"c": 1, "C": 2}]}]}]})",
                                   stageFile, problems);
    EXPECT_EQ(std::ranges::count(problems, std::string("duplicate-key"), &Problem::code), 2);
    EXPECT_EQ(stage.camera.fov, 30);
    EXPECT_EQ(stage.characters.at(0).path.at(0).time, 1);
    const std::string text = formatStage(stage, stageFile);
    for (const char* part : {R"("a": 1)", R"("A": 2)", R"("b": 1)", R"("B": 2)", R"("c": 1)", R"("C": 2)"})
        EXPECT_NE(text.find(part), std::string::npos) << part << " is not in " << text;
}

TEST(StageFile, IsKnownByTheLastOfTwoKeys) {
    EXPECT_TRUE(looksLikeStage(R"({"characters": "all", "Characters": []})"));
    EXPECT_FALSE(looksLikeStage(R"({"characters": [], "Characters": "all"})"));
}

TEST(StageFile, IsSavedTightlyNearItsSizeLimitAndNeverPastAnyLimit) {
    Stage stage{.level = {{.model = "/game/stages/a.glb"}}};
    const std::string tight = R"({"version":1,"level":[{"name":"","model":"a.glb"}]})";
    stage.level[0].name.assign(maxStageBytes - tight.size(), 'n');
    const std::string text = formatStage(stage, stageFile);
    EXPECT_EQ(text.size(), maxStageBytes);
    EXPECT_TRUE(text.ends_with(R"(n","model":"a.glb"}]})"));

    const auto refusal = [&] { return test::problemFrom([&] { formatStage(stage, stageFile); }); };
    stage.level[0].name += 'n';
    EXPECT_EQ(refusal().code, "too-large");
    stage.level[0].name.clear();
    stage.level[0].unknown = {{"deep", std::string(62, '[') + std::string(62, ']')}};
    EXPECT_EQ(refusal().code, "too-deep");
    stage.level[0].unknown.clear();
    stage.level[0].path.resize(maxItems + 1);
    EXPECT_EQ(refusal().path, "level[0].path");
}

TEST(StageFile, ANameThatIsTypedAsANumberKeepsEveryDigit) {
    EXPECT_EQ(parsedCleanly(R"({"level": [{"name": 9007199254740993, "model": "a.glb"}]})").level.at(0).name,
              "9007199254740993");
}

TEST(StageFile, ALookThatIsNotBuiltInLiesBesideIt) {
    EXPECT_EQ(parsedCleanly(R"({"look": "harbour"})").look, "/game/stages/harbour");
    EXPECT_EQ(parsedCleanly(R"({"look": "Dusk"})").look, "Dusk");
    const Stage namesake{.look = "/game/stages/dusk"};
    EXPECT_EQ(parsedCleanly(formatStage(namesake, stageFile)).look, namesake.look);
}

Stage randomStage(unsigned seed) {
    std::mt19937 engine(seed);
    const auto below = [&](unsigned count) { return static_cast<int>(engine() % count); };
    const auto share = [&] { return static_cast<float>(engine() % 1000003) / 1000003; };
    const auto number = [&] { return std::ldexp(share() - 0.5f, below(30) - 12); };
    const auto vector = [&] { return glm::vec3{number(), number(), number()}; };
    const auto word = [&] { return std::array{"Walk", "%s ##", "a\"b\\c", " 木\n", "12", "null"}.at(below(6)); };
    Stage stage{.look = below(2) == 0 ? "night" : "/game/l o+ok.json"};
    for (int count = below(7); count > 0; --count) {
        Item item{.name = word(), .position = vector(), .rotation = vector(), .scale = glm::abs(vector()) + 0.01f};
        if (below(3) == 0) {
            item.sprite = Sprite{.image = "/art/ü.png",
                                 .columns = 1 + below(9),
                                 .rate = 60 * share(),
                                 .pivot = {share(), share()},
                                 .flipX = below(2) == 0,
                                 .billboard = static_cast<Billboard>(below(3)),
                                 .blend = static_cast<Blend>(below(3))};
        } else {
            item.model = "/game/stages/models/hero.glb";
        }
        for (int key = below(5); key > 0; --key) item.path.push_back({share() - static_cast<float>(key), vector()});
        item.clip = word();
        item.loopPath = below(2) == 0;
        item.hiddenParts.assign(below(3), word());
        const auto role = static_cast<Role>(below(2));
        item.blocksSilhouette = role == Role::Level && below(2) == 0;
        if (role == Role::Character) {
            item.opacity = share();
            item.group = word();
            if (below(2) == 0) item.silhouette = below(2) == 0;
        }
        addItem(stage, role, item);
    }
    if (!stage.characters.empty()) stage.viewTarget = stage.characters.back().name;
    if (below(4) > 0) {
        stage.camera = {static_cast<Rig>(below(7)),
                        static_cast<Projection>(below(2)),
                        1 + 170 * share(),
                        1 + share(),
                        vector(),
                        vector()};
    }
    if (below(2) == 0) stage.clippingPlane = {vector(), glm::abs(vector()) + 1.0f, static_cast<Clipped>(below(3))};
    return stage;
}

TEST(StageFile, SavedAndOpenedIsTheSameStageAndTheSameText) {
    for (unsigned seed = 0; seed < 200; ++seed) {
        const Stage stage = randomStage(seed);
        const std::string text = formatStage(stage, stageFile);
        const Stage reopened = parsedCleanly(text);
        ASSERT_TRUE(reopened == stage) << "seed " << seed << ": " << text;
        ASSERT_EQ(formatStage(reopened, stageFile), text) << "seed " << seed;
    }
}

TEST(StageFile, IsTheSameInALocaleOfCommas) {
    const Stage stage = parsedCleanly(versionOneText());
    const std::string text = formatStage(stage, stageFile);
    const test::ScratchFolder locales;
    const std::string command = "localedef -i tr_TR -f ISO-8859-9 '" + (locales.path() / "commas").string() + "'";
    ASSERT_EQ(std::system(command.c_str()), 0);
    setenv("LOCPATH", locales.path().c_str(), 1);
    // Turkish also pairs its letters otherwise: its I is not the capital of i.
    std::locale::global(std::locale("commas"));
    EXPECT_STREQ(std::localeconv()->decimal_point, ",");
    EXPECT_TRUE(parsedCleanly(versionOneText()) == stage);
    EXPECT_EQ(formatStage(stage, stageFile), text);
    EXPECT_EQ(parsedCleanly(R"({"CAMERA": {"RIG": "DIORAMA"}})").camera.rig, Rig::Diorama);
    std::locale::global(std::locale::classic());
    unsetenv("LOCPATH");
}

TEST(Stage, KeepsNamesApartAndItsViewTargetRight) {
    Stage stage;
    for (int copy = 0; copy < 3; ++copy) addItem(stage, Role::Character, {.model = "/art/guard.glb"});
    EXPECT_EQ(stage.characters[2].name, "guard 3");
    stage.viewTarget = "guard 2";
    renameItem(stage, {Role::Character, 1}, "captain");
    EXPECT_EQ(stage.viewTarget, "captain");
    removeItem(stage, {Role::Character, 0});
    EXPECT_EQ(viewTargetIndex(stage), 0U);
    removeItem(stage, {Role::Character, 0});
    EXPECT_EQ(stage.viewTarget, "");
}

TEST(StageFile, ALevelItemTakesAGroupASilhouetteAndATint) {
    const Stage stage =
        parsedCleanly(R"({"level": [{"model": "a.glb", "group": "hover", "silhouette": true, "tint": "red"}],
                                          "characters": [{"model": "b.glb", "tint": "#0033ff"}]})");
    EXPECT_EQ(stage.level.at(0).group, "hover");
    EXPECT_EQ(stage.level.at(0).silhouette, true);
    EXPECT_EQ(stage.level.at(0).tint, glm::vec3(1, 0, 0));
    EXPECT_EQ(stage.characters.at(0).tint, glm::vec3(0, 0.2f, 1));
    EXPECT_EQ(parsedCleanly(formatStage(stage, stageFile)), stage);
    EXPECT_EQ(problemsIn(R"({"level": [{"smoke": {}, "group": "hover"}]})"),
              std::vector<std::string>{"conflicting-keys at level[0].group"});
}

TEST(StageFile, HoldsAPartyAndTheClipsOfAPathsKeys) {
    const Stage stage =
        parsedCleanly(R"({"camera": {"frames": "Party"}, "characters": [{"model": "b.glb", "inParty": false,
        "path": [{"time": 0, "position": [0, 0, 0], "clip": "Run"}]}]})");
    EXPECT_EQ(stage.camera.frames, Framed::Party);
    EXPECT_FALSE(stage.characters.at(0).inParty);
    EXPECT_EQ(stage.characters.at(0).path.at(0).clip, "Run");
    EXPECT_EQ(parsedCleanly(formatStage(stage, stageFile)), stage);

    const std::string older = R"({"camera": {"frames": 240}, "characters": [{"model": "b.glb", "inParty": "red",
        "path": [{"time": 0, "position": [0, 0, 0], "clip": [1, 2]}]}]})";
    EXPECT_EQ(problemsIn(older),
              (std::vector<std::string>{"wrong-type at characters[0].path[0].clip",
                                        "wrong-type at characters[0].inParty", "invalid-choice at camera.frames"}));
    std::vector<Problem> warnings;
    const Stage kept = parseStage(older, stageFile, warnings);
    EXPECT_EQ(kept.camera.unknown, (UnknownKeys{{"frames", "240"}}));
    EXPECT_EQ(parseStage(formatStage(kept, stageFile), stageFile, warnings), kept);
}

TEST(StageFile, ThatUsedThoseKeysForItsOwnEndsStillOpensWhole) {
    const std::string text = R"({"level": [{"model": "a.glb", "group": ["east"], // Ours
                                            "silhouette": "tall"}],
                                 "characters": [{"model": "b.glb", "Tint": 7}]})";
    EXPECT_EQ(problemsIn(text),
              (std::vector<std::string>{"wrong-type at level[0].group", "wrong-type at level[0].silhouette",
                                        "invalid-color at characters[0].tint"}));
    std::vector<Problem> problems;
    Stage stage = parseStage(text, stageFile, problems);
    for (const Problem& problem : problems) EXPECT_EQ(problem.severity, Severity::Warning);
    EXPECT_EQ(stage.level.at(0).unknown.size(), 2U);
    EXPECT_EQ(parseStage(formatStage(stage, stageFile), stageFile, problems), stage);

    stage.level[0].group = "hover";
    stage.level[0].silhouette = false;
    stage.characters.at(0).tint = {1, 0, 0};
    EXPECT_EQ(parsedCleanly(formatStage(stage, stageFile)).characters.at(0).tint, glm::vec3(1, 0, 0));
}

}  // namespace
}  // namespace scrim::stage
