// Contrast ratios, final colours and groups that look alike.
#include <random>

#include "analysis/final_color.hpp"
#include "analysis/likeness.hpp"
#include "render/studio.hpp"

namespace scrim::analysis {
namespace {

using render::linearColor;

TEST(ContrastRatio, IsWcags) {
    EXPECT_NEAR(contrastRatio(glm::vec3(0), glm::vec3(1)), 21, 1e-3);
    EXPECT_NEAR(contrastRatio(glm::vec3(1), linearColor({0x76, 0x76, 0x76})), 4.54, 0.01);
    EXPECT_NEAR(contrastRatio({1, 0, 0}, glm::vec3(0)), 5.25, 0.01);
    EXPECT_LT(contrastRatio({1, 0, 0}, glm::vec3(0), ColorVision::Protan), 3.5);
}

const look::Key fillKey = look::findKey("characterSilhouette.fillColor").value();

Look gradedLook(ToneMapping method) {
    Look look{.characterSilhouette = defaultCharacterSilhouette, .toneMapping = method};
    look.grade = {.exposure = 0.4F, .contrast = 1.15F, .saturation = 0.8F, .temperature = 0.3F};
    return look;
}

using FinalColor = test::Studio;

TEST_F(FinalColor, IsWhatTheRendererDraws) {
    addHiddenHero();
    look = gradedLook(ToneMapping::Aces);
    silhouette().holdSeconds = 0;
    silhouette().outlineColor = {200, 90, 20};
    silhouette().outlineIntensity = 3;
    const test::Picture picture = draw();
    const look::Key outlineKey = look::findKey("characterSilhouette.outlineColor").value();
    EXPECT_TRUE(test::near(picture.at(48, 32), finalColorOf(look, fillKey, silhouette().fillColor)));
    EXPECT_TRUE(test::near(picture.at(39, 32), finalColorOf(look, outlineKey, silhouette().outlineColor)));
    EXPECT_FALSE(test::near(picture.at(48, 32), silhouette().fillColor, 8));
}

TEST(FinalColorSolver, FindsEveryColourThatIsInReach) {
    std::mt19937 random(7);
    const auto channel = [&] { return static_cast<std::uint8_t>(random()); };
    for (const ToneMapping method : {ToneMapping::None, ToneMapping::PbrNeutral, ToneMapping::Aces, ToneMapping::Agx}) {
        const Look look = gradedLook(method);
        for (int turn = 0; turn < 150; ++turn) {
            const Color wanted = finalColorOf(look, fillKey, {channel(), channel(), channel()});
            const ColorSolution solution = solveFinalColor(look, fillKey, wanted);
            EXPECT_TRUE(solution.reached) << wanted << " became " << solution.final;
            EXPECT_TRUE(test::near(finalColorOf(look, fillKey, solution.value), wanted, 2));
        }
    }
}

TEST(FinalColorSolver, ChangesNothingUnderANeutralLook) {
    EXPECT_EQ(solveFinalColor({}, fillKey, {0x7f, 0xd4, 0xc1}).value, (Color{0x7f, 0xd4, 0xc1}));
}

TEST(FinalColorSolver, GivesTheNearestToWhatIsOutOfReach) {
    Look dim;
    dim.grade.exposure = -1;
    const ColorSolution white = solveFinalColor(dim, fillKey, test::white);
    EXPECT_FALSE(white.reached);
    EXPECT_EQ(white.value, test::white);
    EXPECT_EQ(white.final, (Color{188, 188, 188}));
}

class Teams : public testing::Test {
protected:
    Teams() {
        const SilhouetteStyle red{.fillColor = {0xe0, 0x40, 0x40}};
        const SilhouetteStyle green{.fillColor = {0x40, 0xa0, 0x40}};
        look.characterSilhouette.emplace().groups = {{"red", red}, {"green", green}, {"off", std::nullopt}};
    }
    SilhouetteStyle& second() { return look.characterSilhouette->groups[1].style.value(); }
    std::vector<AlikePair> alike() const { return findAlikeGroups(look, stage); }

    Look look;
    stage::Stage stage;
};

TEST_F(Teams, RedAndGreenAreAlikeWithoutRedOrGreenCones) {
    ASSERT_EQ(alike().size(), 1U);
    EXPECT_EQ(describe(alike()[0]), R"("red" and "green" look alike with protan and deutan vision.)");
    second().fillColor = {0x30, 0x70, 0xff};
    EXPECT_TRUE(alike().empty());
}

TEST_F(Teams, AGradeCanMakeThemAlikeForEveryone) {
    second().fillColor = {0x30, 0x70, 0xff};
    look.grade.saturation = 0;
    EXPECT_EQ(alike().at(0).visions.size(), allVisions.size());
}

TEST_F(Teams, APatternOrAnOutlineTellsThemApartUnlessItIsTooFine) {
    const SilhouetteStyle plain = second();
    second() = patternRemedy(look, alike().at(0)).value();
    EXPECT_EQ(second().fillPattern, SilhouettePattern::Stripes);
    EXPECT_TRUE(alike().empty());
    second().patternSize = 1;
    EXPECT_EQ(alike().size(), 1U);

    second() = plain;
    second().outlineColor = test::black;
    EXPECT_TRUE(alike().empty());
    second().outlineWidth = look.characterSilhouette->groups[0].style->outlineWidth = 1;
    EXPECT_EQ(alike().size(), 1U);
}

TEST_F(Teams, TheLooksOwnStyleCountsOnlyIfSomeoneShowsIt) {
    look.characterSilhouette->fillColor = second().fillColor;
    EXPECT_EQ(alike().size(), 1U);
    stage.characters.push_back({.name = "hero"});
    ASSERT_EQ(alike().size(), 2U);
    EXPECT_EQ(alike()[0].first, "");
    EXPECT_EQ(alike()[0].second, "red");
}

}  // namespace
}  // namespace scrim::analysis
