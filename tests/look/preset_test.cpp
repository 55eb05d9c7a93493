// Editing and saving a preset.
#include "look/preset.hpp"

#include <gtest/gtest.h>

#include "json/writer.hpp"
#include "support/scratch_folder.hpp"
#include "support/text.hpp"

namespace scrim::look {
namespace {

Key keyAt(const std::string& path) {
    const std::optional<Key> key = findKey(path);
    if (!key) throw std::runtime_error("No such key: " + path);
    return *key;
}

/// The saved text without its layout.
std::string compactText(const Preset& preset) {
    std::string text = preset.saveText();
    std::erase_if(text, [](char letter) { return letter == ' ' || letter == '\n'; });
    return text;
}

TEST(Fields, EachHasAPathHelpAndASliderWithinItsRange) {
    for (const Section& section : sections()) {
        for (const Field& field : section.fields) {
            const Key key{&section, &field};
            EXPECT_EQ(findKey(key.path()), key);
            EXPECT_TRUE(field.help.ends_with('.')) << field.key;
            EXPECT_TRUE(field.slider.min >= field.valid.min && field.slider.max <= field.valid.max) << field.key;
            EXPECT_TRUE(field.opacityKey.empty() || section.find(field.opacityKey) != nullptr) << field.key;
            EXPECT_EQ(readValue(field, toJson(field, valueOf(Look(), key))).value, valueOf(Look(), key)) << field.key;
        }
    }
    EXPECT_EQ(keyAt("characterSilhouette.groups.a.b.fillColor").group, "a.b");
    EXPECT_FALSE(findKey("characterSilhouette.groups.a.characters"));
}

TEST(Preset, SavesBaseAndOverridesTidilyAndKeepsUnknownKeys) {
    const Preset preset = Preset::parse(R"({"studio": {"by": [1, null]}, "TONEMAPPING": "ACES", "Base": " Dusk",
        "characterSilhouette": {"note": 1, "OutlineWidth": 3.0, "fillcolor": "RED", "fillDetail": "55%",
                                "groups": {"Enemy": {"fillopacity": 0.550000011920929}}}, "name": "A"})");
    EXPECT_EQ(
        compactText(preset),
        R"({"version":1,"name":"A","base":"dusk","characterSilhouette":{"fillColor":"#ff0000","fillDetail":"55%",)"
        R"("outlineWidth":3,"groups":{"Enemy":{"fillOpacity":0.55}},"note":1},"toneMapping":"aces",)"
        R"("studio":{"by":[1,null]}})");
    EXPECT_EQ(Preset::parse(preset.saveText()).saveText(), preset.saveText());
}

TEST(Preset, KeepsAStudiosKeysThatDifferOnlyInCase) {
    const std::string own = R"({"a":1,/*big*/"A":2,"a":3})", kept = R"({"a":3,/*big*/"A":2})";
    const auto lookWith = [](const std::string& data, const std::string& width) {
        return R"({"version":1,"characterSilhouette":{"groups":{"foe":{)" + width + R"("outlineWidth":2,"x":)" + data +
               R"(}},"x":)" + data + R"(},"studio":{"fog":)" + data + "}}";
    };
    EXPECT_EQ(compactText(Preset::parse(lookWith(own, R"("OUTLINEWIDTH":1,)"))), lookWith(kept, ""));
}

TEST(Preset, IsSavedTightlyWhereIndentingWouldPassTheSizeLimit) {
    const std::string text = R"({"version":1,"notes":[")" + std::string((1 << 20) - 26, 'n') + R"("]})";
    ASSERT_EQ(text.size(), 1U << 20);
    EXPECT_TRUE(Preset::parse(text).saveText() == text);
}

TEST(Preset, TakesAnothersValuesAndKeepsItsOwnNotes) {
    Preset preset =
        Preset::parse(R"(/*Mine*/ {"base": "noon", "toneMapping": "aces", "fog": true /*thick*/, "id": 7})");
    preset.takeValuesOf(Preset::parse(R"(/*Theirs*/ {"bloom": true})"));
    EXPECT_EQ(compactText(preset), R"(/*Mine*/{"version":1,"bloom":true,"id":7//On"fog":/*thick*/})");

    preset = Preset::parse(R"({"bloom": {"radius": 0.1, "engineId": 3}})");
    preset.takeValuesOf(Preset::parse(R"({"bloom": {"threshold": 2}})"));
    EXPECT_EQ(compactText(preset), R"({"version":1,"bloom":{"threshold":2,"engineId":3}})");
}

TEST(Preset, KeepsAnInvalidTextUntilItIsMended) {
    Preset preset = Preset::open("diorama");
    const Key opacity = keyAt("characterSilhouette.fillOpacity");
    preset.setText(opacity, "0,3");
    EXPECT_EQ(preset.typed(opacity)->string(), "0,3");
    const Resolved broken = preset.resolve();
    ASSERT_NE(broken.problemAt(opacity.path()), nullptr);
    EXPECT_EQ(valueOf(broken.look, opacity), FieldValue(0.55F));

    preset.setText(opacity, ".3");
    EXPECT_TRUE(preset.resolve().ok());
    EXPECT_EQ(valueOf(preset.resolve().look, opacity), FieldValue(0.3F));
    EXPECT_EQ(valueOf(preset.resolveBase().look, opacity), FieldValue(0.55F));
}

TEST(Preset, RevertingAnEditLeavesNoTrace) {
    const Preset original = Preset::open("diorama");
    EXPECT_EQ(compactText(original), R"({"version":1,"name":"Diorama","base":"diorama"})");
    for (const char* path : {"characterSilhouette.fillDetail", "grade.vignette", "antiAliasing"}) {
        Preset preset = original;
        const Key key = keyAt(path);
        preset.set(key, valueOf(Look(), key));
        EXPECT_TRUE(preset.isOverridden(key) && preset.isOverridden(*key.section));
        EXPECT_NE(preset, original);
        preset.revert(key);
        EXPECT_EQ(preset.saveText(), original.saveText());
    }
}

TEST(Preset, ASectionThatWasTurnedOnStaysOnAndRemembersItsValues) {
    Preset preset;
    const Key density = keyAt("fog.density");
    preset.set(density, 0.5F);
    preset.setOn(*density.section, false);
    EXPECT_EQ(compactText(preset), R"({"version":1})");
    preset.setOn(*density.section, true);
    EXPECT_EQ(compactText(preset), R"({"version":1,"fog":{"density":0.5}})");
    preset.revert(density);
    EXPECT_EQ(compactText(preset), R"({"version":1,"fog":true})");
}

TEST(Preset, KeepsItsSilhouetteOverABaseThatHasNone) {
    const test::ScratchFolder folder;
    folder.write("teams.json",
                 R"({"base": "diorama", "characterSilhouette": {"groups": {"a": {"rimPower": 3}, "b": false}}})");
    Preset preset = Preset::open(
        folder.write("mine.json", R"({"base": "teams.json", "characterSilhouette": {"outlineWidth": 2}})"));
    const Look before = preset.resolve().look;
    preset.setBase("night");
    preset.keepSilhouetteOf(before);
    EXPECT_EQ(preset.resolve().look.characterSilhouette, before.characterSilhouette);
    EXPECT_EQ(preset.resolve().look.lighting, Preset::open("night").resolve().look.lighting);
    EXPECT_FALSE(preset.isOverridden(keyAt("characterSilhouette.groups.a.fillColor")));
}

TEST(Preset, EditsGroups) {
    Preset preset = Preset::open("diorama");
    preset.setGroupSelected("red", true);
    preset.set(keyAt("characterSilhouette.groups.red.outlineWidth"), 4);
    preset.setGroupSelected("blue", true);
    preset.setGroupSelected("red", false);
    EXPECT_TRUE(test::mentions(compactText(preset), R"("groups":{"blue":true,"red":false})"));

    EXPECT_FALSE(preset.renameGroup("red", "BLUE"));
    EXPECT_FALSE(preset.renameGroup("red", " "));
    EXPECT_TRUE(preset.renameGroup("red", "enemy"));
    preset.setGroupSelected("enemy", true);
    EXPECT_EQ(valueOf(preset.resolve().look, keyAt("characterSilhouette.groups.enemy.outlineWidth")), FieldValue(4));

    preset.removeGroup("enemy");
    preset.removeGroup("blue");
    EXPECT_EQ(preset, Preset::open("diorama"));
}

TEST(Preset, EveryProblemCanBeMendedByRemovingItsPath) {
    Preset preset = Preset::parse(R"({"version": 0, "base": 4, "a.b": 1, "fog": 3, "grade": {"tint": 0, "Tint": 0},
        "characterSilhouette": {"groups": {"x.y": {"characters": "All", "rimPower": 0}}}})");
    const std::vector<Problem> problems = preset.resolve().problems;
    EXPECT_EQ(problems.size(), 7U);
    for (const Problem& problem : problems) EXPECT_TRUE(preset.remove(problem.path)) << problem.path;
    EXPECT_TRUE(preset.resolve().problems.empty());
    EXPECT_FALSE(preset.remove("bloom.radius"));
}

TEST(Preset, RefusesOnlyWhatCannotBeMendedValueByValue) {
    EXPECT_THROW(Preset::parse("{"), Error);
    EXPECT_THROW(Preset::parse(R"({"version": 2})"), Error);
    EXPECT_THROW(Preset::open("missing.json"), Error);
}

TEST(Preset, SaveAsKeepsRelativePathsRight) {
    const test::ScratchFolder folder;
    folder.write("looks/dusk", R"({"grade": {"contrast": 2}})");
    Preset preset = Preset::open(folder.write("looks/a.json", R"({"$schema": "s.json", "base": "./dusk"})"));

    std::filesystem::create_directories(folder.path() / "far/away");
    std::filesystem::create_directory_symlink("far/away", folder.path() / "link");
    preset.moveTo(folder.path() / "link/b.json");
    EXPECT_EQ(compactText(preset), R"({"$schema":"../../looks/s.json","version":1,"base":"../../looks/dusk"})");
    EXPECT_EQ(preset.resolve().look.grade.contrast, 2);

    preset.moveTo(folder.path() / "looks/c.json");
    EXPECT_EQ(preset.base(), "./dusk") << "not the built-in look";

    Preset unsaved;
    unsaved.setBaseFile(folder.path() / "looks/dusk");
    EXPECT_EQ(unsaved.resolve().look.grade.contrast, 2);
    unsaved.moveTo(folder.path() / "d.json");
    EXPECT_EQ(unsaved.base(), "looks/dusk");

    Preset builtIn = Preset::open("night");
    builtIn.moveTo(folder.path() / "e.json");
    EXPECT_EQ(builtIn.base(), "night");
}

}  // namespace
}  // namespace scrim::look
