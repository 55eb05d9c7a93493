#include "analysis/selection.hpp"

#include <gtest/gtest.h>

#include "analysis/readability.hpp"

namespace scrim::analysis {
namespace {

TEST(GroupValues, AreSetWhereTheGroupTakesThemFrom) {
    look::Preset preset = look::Preset::parse(R"({"characterSilhouette": {"minHiddenShare": 0.25,
        "groups": {"own": {"minHiddenShare": 0.25}, "follows": {"fillColor": "red"}}}})");
    const auto shares = [&] {
        const LookCharacterSilhouette section = preset.resolve().look.characterSilhouette.value();
        return std::vector{section.minHiddenShare, section.groups.at(0).style.value().minHiddenShare,
                           section.groups.at(1).style.value().minHiddenShare};
    };
    // A drag that starts on the section's value, and comes back over it.
    for (const float share : {0.5F, 0.25F, 0.125F}) setForGroup(preset, "own", "minHiddenShare", share);
    EXPECT_EQ(shares(), (std::vector{0.25F, 0.125F, 0.25F}));
    setForGroup(preset, "follows", "minHiddenShare", 0.75F);
    EXPECT_EQ(shares(), (std::vector{0.75F, 0.125F, 0.75F}));
}

TEST(GroupValues, AnOutlineRemedyUndoesWhateverWouldDimIt) {
    look::Preset preset = look::Preset::parse(R"({"characterSilhouette": {"outlineIntensity": 4, "outlineWidth": 0,
        "groups": {"foe": {"outlineOpacity": 0.2, "outlineSoftness": 1, "outlineWidth": 5}}}})");
    const stage::Stage stage{.characters = {{.name = "hero"}, {.name = "guard", .group = "foe"}}};
    const Color grey{128, 128, 128};
    applyOutlineRemedy(preset, stage, {grey});
    const std::vector<Selection> selected = selectedCharacters(preset.resolve().look, stage);
    ASSERT_EQ(selected.size(), 2U);
    for (const Selection& each : selected) {
        EXPECT_EQ(each.style.outlineColor, grey);
        EXPECT_EQ(each.style.outlineIntensity, 1);
        EXPECT_EQ(each.style.outlineOpacity, 1);
        EXPECT_EQ(each.style.outlineSoftness, 0);
        EXPECT_EQ(each.style.outlineWidth, each.group.empty() ? 2 : 5);
    }
}

}  // namespace
}  // namespace scrim::analysis
