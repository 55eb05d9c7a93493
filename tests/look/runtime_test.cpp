// What a game sees: modes, readers, validation, export, blending and reloading.
#include <gtest/gtest.h>

#include <cmath>
#include <map>
#include <random>

#include "look/color.hpp"
#include "look/fields.hpp"
#include "scrim/look.hpp"
#include "support/scratch_folder.hpp"
#include "support/text.hpp"

namespace scrim {
namespace {

using test::mentions;

struct LoggingHost {
    std::vector<Problem> logged;
    std::map<std::string, std::string> archive;

    LoadOptions options(Mode mode) {
        return {.mode = mode, .log = [this](const Problem& problem) { logged.push_back(problem); }};
    }
    LoadOptions optionsWithArchive(Mode mode) {
        LoadOptions result = options(mode);
        result.readFile = [this](const std::string& path) { return archive.at(path); };
        return result;
    }
};

LookCharacterSilhouette& silhouetteIn(Look& look) {
    if (!look.characterSilhouette) throw std::runtime_error("The silhouette is off.");
    return *look.characterSilhouette;
}

look::FieldValue randomValue(const look::Field& field, std::mt19937& random) {
    const auto below = [&](std::size_t count) { return static_cast<int>(random() % count); };
    const auto byte = [&] { return static_cast<std::uint8_t>(random()); };
    if (field.kind == look::FieldKind::Switch) return below(2) == 0;
    if (field.kind == look::FieldKind::Color) return Color{byte(), byte(), byte()};
    if (field.kind == look::FieldKind::Choice) return below(field.choices.size());
    const float share = below(4) == 0 ? static_cast<float>(below(2)) : std::uniform_real_distribution<float>()(random);
    const float number = std::lerp(field.valid.min, field.valid.max, share * share * share);
    return field.kind == look::FieldKind::Whole ? look::FieldValue(static_cast<int>(number)) : number;
}

Look randomLook(std::mt19937& random) {
    Look look{.name = "\"Été\" %s \\\n"};
    for (const look::Section& section : look::sections()) {
        if (section.switchable()) section.reset(look, random() % 4 != 0);
        for (const look::Field& field : section.fields)
            look::setValue(look, {&section, &field}, randomValue(field, random));
    }
    for (const char* name : {"a.b", "enemy", "队"}) {
        if (!look.characterSilhouette || random() % 2 == 0) continue;
        look.characterSilhouette->groups.push_back({name});
        if (random() % 4 != 0) look.characterSilhouette->groups.back().style = SilhouetteStyle();
        const look::Section& section = look::silhouetteSection();
        for (const auto& field : section.fields)
            look::setValue(look, {&section, &field, name}, randomValue(field, random));
    }
    return look;
}

constexpr std::string_view twoMistakes =
    R"({"grade": {"exposure": 1}, "characterSilhouette": {"fillOpacity": 55, "outlineWidth": -1}})";

TEST(ColorWheels, GlideAsPointsAndRefuseWhatIsOffTheWheel) {
    const auto between = [](const LookGrade& from, const LookGrade& to, float amount) {
        return blendLooks({.grade = from}, {.grade = to}, amount).grade;
    };
    const LookGrade teal{.shadowsHue = 200, .shadowsAmount = 0.8F}, orange{.shadowsHue = 20, .shadowsAmount = 0.8F};
    EXPECT_NEAR(between({}, teal, 0.25F).shadowsHue, 200, 0.01) << "A tint that fades in keeps its hue.";
    EXPECT_NEAR(between({}, teal, 0.25F).shadowsAmount, 0.2, 1e-5);
    EXPECT_NEAR(between(teal, orange, 0.5F).shadowsAmount, 0, 1e-5);
    const LookGrade red =
        between({.midtonesHue = 340, .midtonesAmount = 1}, {.midtonesHue = 10, .midtonesAmount = 1}, 0.5F);
    EXPECT_NEAR(red.midtonesHue, 355, 0.01);

    for (const auto& [grade, path] : {std::pair(LookGrade{.shadowsHue = 361}, "grade.shadowsHue"),
                                      {{.midtonesAmount = -0.1F}, "grade.midtonesAmount"},
                                      {{.highlightsBrightness = 2}, "grade.highlightsBrightness"}}) {
        EXPECT_EQ(validate({.grade = grade}).at(0).path, path);
    }
}

TEST(Modes, DevelopmentThrowsEveryProblem) {
    try {
        loadLookFromMemory(twoMistakes, {}, "forest.json");
        FAIL();
    } catch (const Error& error) {
        EXPECT_EQ(error.problems().size(), 2U);
        EXPECT_TRUE(mentions(error.what(), "forest.json:1:52: error: characterSilhouette.fillOpacity: 55 is not"));
    }
}

TEST(Modes, DeployedLogsAndTurnsOnlyTheSilhouetteOff) {
    LoggingHost host;
    const Look look = loadLookFromMemory(twoMistakes, host.options(Mode::Deployed));
    EXPECT_FALSE(look.characterSilhouette);
    EXPECT_EQ(look.grade.exposure, 1);
    EXPECT_EQ(host.logged.size(), 2U);

    EXPECT_EQ(loadLook("missing.json", host.options(Mode::Deployed)), Look());
    EXPECT_EQ(loadLook("missing.json", host.optionsWithArchive(Mode::Deployed)), Look()) << "its reader throws";
    EXPECT_EQ(host.logged.back().code, "file-not-found");
}

TEST(Modes, WarningsAreLoggedAndChangeNothing) {
    LoggingHost host;
    Look look = loadLookFromMemory(R"({"characterSilhouette": {"outlineWidth": 20}})", host.options(Mode::Development));
    EXPECT_EQ(silhouetteIn(look).outlineWidth, 20);
    EXPECT_EQ(host.logged.size(), 1U);
}

TEST(Modes, DeployedSurvivesAnyDamage) {
    std::mt19937 random(3);
    LoggingHost host;
    const std::string whole = exportLook(randomLook(random));
    for (int trial = 0; trial < 1000; ++trial) {
        std::string text = whole;
        text[random() % text.size()] = trial % 2 == 0 ? static_cast<char>(random()) : text[random() % text.size()];
        text.erase(random() % text.size(), random() % 3);
        for (const Problem& problem : validate(loadLookFromMemory(text, host.options(Mode::Deployed)))) {
            ASSERT_EQ(problem.severity, Severity::Warning) << text;
        }
    }
}

TEST(OwnReader, GetsPlainPathsForThePresetAndItsBases) {
    LoggingHost host;
    host.archive = {{"looks/cave/deep.json", R"({"base": "../common.json"})"},
                    {"looks/common.json", R"({"grade": {"contrast": 2}})"}};
    const LoadOptions options = host.optionsWithArchive(Mode::Development);
    EXPECT_EQ(loadLook("looks/cave/deep.json", options).grade.contrast, 2);
    EXPECT_EQ(loadLookFromMemory(R"({"base": "cave/deep.json"})", options, "looks/inline").grade.contrast, 2);
}

TEST(Validate, FindsWhatCodeCanGetWrong) {
    Look look{.characterSilhouette = defaultCharacterSilhouette, .bloom = LookBloom{.radius = -1}};
    silhouetteIn(look).fillOpacity = std::nanf("");
    silhouetteIn(look).fillBlend = static_cast<SilhouetteBlend>(9);
    silhouetteIn(look).groups = {{"a", SilhouetteStyle{.outlineWidth = 300}}, {"A"}};
    std::vector<std::string> paths;
    for (const Problem& problem : validate(look)) paths.push_back(problem.path);
    EXPECT_EQ(paths, (std::vector<std::string>{"characterSilhouette.fillOpacity", "characterSilhouette.fillBlend",
                                               "bloom.radius", "characterSilhouette.groups.a.outlineWidth",
                                               "characterSilhouette.groups.A"}));
    EXPECT_EQ(validate(silhouetteIn(look)).size(), 4U);
    EXPECT_TRUE(mentions(validate(look).at(0).message, "NaN is not a number from 0 to 1"));
    EXPECT_THROW(exportLook(look), Error);
    EXPECT_TRUE(validate(defaultCharacterSilhouette).empty());
}

TEST(Export, HasEveryValueAndNoBase) {
    const std::string text = exportLook(loadLookFromMemory(R"({"base": "diorama", "name": "Mine", "fog": false})"));
    EXPECT_TRUE(
        text.starts_with("{\n  \"version\": 1,\n  \"name\": \"Mine\",\n  \"characterSilhouette\": {\n"
                         "    \"fillColor\": \"#d9ccff\",\n    \"fillOpacity\": 0.55,\n    \"fillDetail\": 1,\n"))
        << text;
    EXPECT_TRUE(mentions(text, "\"holdSeconds\": 0.15,"));
    EXPECT_TRUE(mentions(text, "\"fog\": false,"));
    EXPECT_FALSE(mentions(text, "\"base\""));
}

TEST(Export, LoadsBackIdentically) {
    std::mt19937 random(1);
    LoggingHost host;
    for (int trial = 0; trial < 200; ++trial) {
        const Look look = randomLook(random);
        const std::string text = exportLook(look);
        const Look loaded = loadLookFromMemory(text, host.options(Mode::Development));
        ASSERT_EQ(exportLook(loaded), text);
        ASSERT_TRUE(loaded == look) << text;
    }
}

TEST(Export, IsTheSameWhateverTheOrderOfGroups) {
    EXPECT_EQ(exportLook(loadLookFromMemory(R"({"characterSilhouette": {"groups": {"Red": true, "blue": false}}})")),
              exportLook(loadLookFromMemory(R"({"characterSilhouette": {"groups": {"blue": false, "Red": true}}})")));
}

TEST(Colors, SurviveLinearLight) {
    EXPECT_NEAR(toLinear({128, 0, 255}).red, 0.21586, 1e-5);
    for (int level = 0; level < 256; ++level) {
        const Color color{static_cast<std::uint8_t>(level), 0, 255};
        ASSERT_EQ(look::fromLinear(toLinear(color)), color);
    }
}

TEST(Blend, GlidesNumbersAndColoursAndSwitchesTheRestHalfWay) {
    Look from{.characterSilhouette = defaultCharacterSilhouette};
    Look to = from;
    from.lighting.sunAzimuth = 170;
    to.lighting.sunAzimuth = -150;
    silhouetteIn(to).outlineColor = {0, 0, 0};
    silhouetteIn(to).outlineWidth = 6;
    silhouetteIn(to).maxDistance = 40;
    to.toneMapping = ToneMapping::Aces;

    Look early = blendLooks(from, to, 0.25F);
    EXPECT_EQ(silhouetteIn(early).outlineWidth, 3);
    EXPECT_EQ(silhouetteIn(early).maxDistance, 0) << "10 m would be nearer than either";
    EXPECT_EQ(early.toneMapping, ToneMapping::None);
    Look half = blendLooks(from, to, 0.5F);
    EXPECT_EQ(silhouetteIn(half).outlineColor, (Color{188, 188, 188})) << "in linear light";
    EXPECT_EQ(half.lighting.sunAzimuth, -170);
    EXPECT_EQ(half.toneMapping, ToneMapping::Aces);
    EXPECT_EQ(blendLooks(from, to, std::nanf("")), from);
    EXPECT_EQ(blendLooks(from, to, 2), to);
}

TEST(Blend, FadesWhatOnlyOneLookHas) {
    Look to{.characterSilhouette = defaultCharacterSilhouette, .fog = LookFog{.density = 0.1F}};
    const SilhouetteStyle glowing{.fillColor = {255, 0, 0}, .rimStrength = 4};
    silhouetteIn(to).groups = {{"enemy", glowing}};
    SilhouetteStyle faint = glowing;
    faint.fillOpacity = faint.outlineOpacity = 0.25F;
    faint.rimStrength = 1;

    Look fromNothing = blendLooks(Look(), to, 0.25F);
    EXPECT_EQ(fromNothing.fog, (LookFog{.density = 0.1F, .opacity = 0.25F}));
    EXPECT_EQ(silhouetteIn(fromNothing).fillOpacity, 0.25F);
    EXPECT_EQ(silhouetteIn(fromNothing).groups.at(0).style, faint);
    EXPECT_FALSE(fromNothing.bloom);

    Look fromNoGroup = blendLooks({.characterSilhouette = defaultCharacterSilhouette}, to, 0.25F);
    const SilhouetteGroup& arriving = silhouetteIn(fromNoGroup).groups.at(0);
    EXPECT_EQ(arriving.presence, 0.25F);
    EXPECT_EQ(arriving.style.value().fillOpacity, 1) << "a view target in the group is drawn at both ends";
    EXPECT_EQ(arriving.style.value().rimStrength, 1);
}

TEST(Blend, OfValidLooksIsValid) {
    std::mt19937 random(2);
    for (int trial = 0; trial < 200; ++trial) {
        const Look blended = blendLooks(randomLook(random), randomLook(random), static_cast<float>(trial) / 200);
        for (const Problem& problem : validate(blended)) ASSERT_EQ(problem.code, "costly-value") << toString(problem);
    }
}

TEST(LiveLook, FollowsItsFilesAndKeepsTheLastGoodLook) {
    const test::ScratchFolder folder;
    LoggingHost host;
    folder.write("base.json", R"({"grade": {"contrast": 2}})");
    LiveLook live(folder.write("a.json", R"({"base": "base.json"})"), host.options(Mode::Development));
    EXPECT_FALSE(live.reloadIfChanged());

    folder.write("base.json", R"({"grade": {"contrast": 3}})");
    EXPECT_TRUE(live.reloadIfChanged());
    EXPECT_EQ(live.look().grade.contrast, 3);

    folder.write("a.json", R"({"base": "other.json"})");
    EXPECT_FALSE(live.reloadIfChanged());
    EXPECT_FALSE(live.reloadIfChanged());
    EXPECT_EQ(live.look().grade.contrast, 3);
    ASSERT_EQ(host.logged.size(), 1U);
    EXPECT_EQ(host.logged[0].code, "base-not-found");

    folder.write("other.json", R"({"grade": {"contrast": 4}})");
    EXPECT_TRUE(live.reloadIfChanged());
    EXPECT_EQ(live.look().grade.contrast, 4);
}

}  // namespace
}  // namespace scrim
