#include "analysis/explanation.hpp"

#include "render/studio.hpp"
#include "support/text.hpp"

namespace scrim::analysis {
namespace {

using test::card;
using test::mentions;
using test::unlit;

/// The hero stands at (40, 20) to (56, 44), and a wall 5 m in front hides its lower half.
class Why : public test::Studio {
protected:
    Why() {
        addLevel(card({16, 32, 80, 56}, 5, unlit(test::wallColor))).name = "wall";
        addCharacter(card({40, 20, 56, 44}, 0, unlit(test::heroColor))).name = "hero";
        silhouette().fillColor = {0, 255, 0};
    }

    /// It also checks the verdict against the picture.
    Explanation at(glm::ivec2 pixel = {48, 38}) {
        canvas.restoreRails({});
        const Color color = draw().at(pixel.x, pixel.y);
        const std::vector<Rail> rails = canvas.readRails();
        Explanation answer =
            explainPixel(canvas, {stage::Scene(stage, assets), snapshot(), look, settings, rails}, pixel);
        EXPECT_EQ(answer.drawn(), color == (Color{0, 255, 0}) || color == test::white) << answer.sentence;
        return answer;
    }
    stage::Item& hero() { return stage.characters[0]; }
};

TEST_F(Why, NamesOwnerOccluderGapAndShare) {
    const Explanation answer = at();
    EXPECT_EQ(answer.verdict, Verdict::Fill);
    EXPECT_EQ(answer.sentence,
              "hero is 5.00 m behind wall and 50% hidden, which reaches the threshold of 25%, so the fill is drawn.");
    EXPECT_EQ(answer.owner, (stage::ItemRef{stage::Role::Character, 0}));
    EXPECT_EQ(answer.occluder, "wall");
    EXPECT_NEAR(answer.gap.value(), 5, 1e-3);
    EXPECT_EQ(answer.rail.value().hiddenPixels, 16U * 12);
}

TEST_F(Why, TellsOutlineFromSeenFromNobody) {
    EXPECT_EQ(at({38, 38}).verdict, Verdict::Outline);
    EXPECT_EQ(at({37, 38}).sentence, "This is wall, with no character behind it.");
    EXPECT_EQ(at({48, 31}).sentence, "hero is in plain view here.");
    EXPECT_EQ(at({2, 2}).verdict, Verdict::Nobody);
}

TEST_F(Why, TheRailWithholdsByShareOrByTime) {
    silhouette().minHiddenShare = 0.6F;
    EXPECT_TRUE(mentions(at().sentence, "only 50% of the body is hidden, and the silhouette comes on at 60%"));
    silhouette().minHiddenShare = 0.5F;
    silhouette().holdSeconds = 0.15F;
    EXPECT_EQ(at().key, "characterSilhouette.holdSeconds");
}

TEST_F(Why, WhatIsTooCloseOrWritesNoDepthHidesNothing) {
    stage.level[0].position.z = -4.9F;
    EXPECT_TRUE(mentions(at().sentence, "only 0.10 m behind wall, and it takes more than 0.25 m"));
    addLevel(card({16, 8, 80, 30}, 5, unlit({0, 0, 255}, 0.8F))).name = "water";
    EXPECT_TRUE(mentions(at({48, 24}).sentence, "behind water, which hides nothing because"));
}

TEST_F(Why, ABlockerIsNamedThoughSomethingElseIsInFront) {
    stage::Item& vault = addLevel(card({44, 0, 52, 64}, 2, unlit(test::black)));
    vault.name = "vault";
    vault.blocksSilhouette = true;
    EXPECT_EQ(at().sentence, "hero is behind vault, which blocks silhouettes.");
    EXPECT_EQ(at({48, 2}).verdict, Verdict::Nobody);
}

TEST_F(Why, EachRuleOfSelection) {
    addCharacter(card({0, 0, 4, 4}, 0, unlit(test::black))).name = "other";
    stage.viewTarget = "other";
    EXPECT_EQ(at().key, "characterSilhouette.characters");
    hero().group = "Spies";
    silhouette().groups = {{"spies", std::nullopt}};
    EXPECT_EQ(at().key, "characterSilhouette.groups.spies");
    hero().silhouette = true;
    EXPECT_EQ(at().verdict, Verdict::Fill);
    canvas = render::Canvas(test::sharedRenderer(), 1);
    EXPECT_EQ(at().verdict, Verdict::PastCapacity);
    hero().silhouette = false;
    EXPECT_TRUE(mentions(at().sentence, "The stage sets hero"));
    look.characterSilhouette.reset();
    EXPECT_EQ(at().verdict, Verdict::LookOff);
}

TEST_F(Why, EachValueThatWithholdsAFill) {
    const SilhouetteStyle plain = silhouette();
    hero().group = "heroes";
    SilhouetteStyle& style = silhouette().groups.emplace_back(SilhouetteGroup{"heroes", plain}).style.value();
    style.fillOpacity = 0;
    EXPECT_EQ(at().key, "characterSilhouette.groups.heroes.fillOpacity");
    style = plain;
    style.maxDistance = 10;
    EXPECT_EQ(at().verdict, Verdict::TooFar);
    style = plain;
    style.fillWhere = SilhouetteWhere::Seen;
    EXPECT_EQ(at().verdict, Verdict::Hidden);
    EXPECT_EQ(at({48, 24}).verdict, Verdict::Fill);
    style = plain;
    style.fillPattern = SilhouettePattern::Checker;
    EXPECT_NE(at({46, 38}).verdict == Verdict::PatternGap, at({50, 38}).verdict == Verdict::PatternGap);
}

TEST_F(Why, APartWithoutATwinSaysWhy) {
    hero().noDepthParts = {"card"};
    const Explanation answer = at();
    EXPECT_EQ(answer.verdict, Verdict::NoTwin);
    EXPECT_TRUE(mentions(answer.sentence, "hero shows no silhouette, because"));
}

}  // namespace
}  // namespace scrim::analysis
