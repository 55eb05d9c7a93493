// Pieces of the level that show a silhouette, and tints, from the picture to every analysis.
#include "analysis/explanation.hpp"
#include "analysis/likeness.hpp"
#include "analysis/readability.hpp"
#include "render/studio.hpp"
#include "support/text.hpp"

namespace scrim::analysis {
namespace {

/// A hovered house hides the lower half of the hero, who stands at (40, 20) to (56, 44).
class OutlinedLevel : public test::Studio {
protected:
    static constexpr Color green{0, 255, 0};
    static constexpr Color yellow{255, 255, 0};
    static constexpr stage::ItemRef houseRef{stage::Role::Level, 1};

    OutlinedLevel() {
        addLevel(test::card({0, 0, 96, 64}, -5, test::unlit(test::black))).name = "night";
        addLevel(test::card({16, 32, 80, 56}, 5, test::unlit(test::wallColor))).name = "house";
        house().group = "hover";
        addCharacter(test::card({40, 20, 56, 44}, 0, test::unlit(test::heroColor))).name = "hero";
        silhouette().fillColor = green;
        silhouette().groups = {{"hover", SilhouetteStyle{.fillOpacity = 0, .outlineColor = yellow}}};
        hover().outlineWhere = SilhouetteWhere::Everywhere;
    }

    stage::Item& house() { return stage[houseRef]; }
    SilhouetteStyle& hover() { return silhouette().groups[0].style.value(); }
    Contrast worstContrast() {
        RailTimeline rails(test::sharedRenderer(),
                           {std::make_shared<const stage::Scene>(stage, assets), {0, 10}, settings}, look);
        while (rails.advance()) {
        }
        ReadabilityJudge judge(test::sharedRenderer(), rails, look);
        judge.advance();
        return worstMoments(judge.judged(), ColorVision::Normal).at(0).contrast;
    }
    Explanation why(glm::ivec2 pixel) {
        draw();
        const std::vector<Rail> rails = canvas.readRails();
        return explainPixel(canvas, {stage::Scene(stage, assets), snapshot(), look, settings, rails}, pixel);
    }
};

TEST_F(OutlinedLevel, GoesOnHidingTheHero) {
    silhouette().characters = SilhouetteCharacters::All;
    const test::Picture picture = draw();
    EXPECT_EQ(picture.at(15, 40), yellow);
    EXPECT_EQ(picture.count(green), 16 * 12);
    const std::vector<Rail> drawn = canvas.readRails();
    ASSERT_EQ(drawn.size(), 2U);
    EXPECT_EQ(stage::itemOf(drawn[1].id), houseRef);
    EXPECT_EQ(drawn[1].drawnPixels, 64U * 24);
    EXPECT_EQ(drawn[1].hiddenPixels, 0U);

    addLevel(test::card({16, 32, 24, 56}, 8, test::unlit(test::white)));
    canvas.step(snapshot(), look, settings);
    EXPECT_EQ(canvas.readRails().at(1).hiddenPixels, 8U * 24);
    house().silhouette = false;
    EXPECT_EQ(draw().count(yellow), 0);
}

TEST_F(OutlinedLevel, ATintMultipliesInLinearLight) {
    house().tint = {1, 0, 1};
    silhouette().fillColor = {188, 188, 188};
    stage.characters[0].tint = glm::vec3(188, 255, 0) / 255.0F;
    const test::Picture picture = draw();
    EXPECT_EQ(picture.at(15, 40), (Color{255, 0, 0}));
    EXPECT_TRUE(test::near(picture.at(48, 38), {138, 188, 0}));
    EXPECT_TRUE(test::near(picture.at(39, 38), {188, 255, 0}));
}

TEST_F(OutlinedLevel, EachPixelIsExplainedByWhoseItIs) {
    house().tint = stage.characters[0].tint = {0.1F, 0.5F, 0.2F};
    EXPECT_TRUE(test::mentions(why({15, 40}).sentence, "the outline of house"));
    EXPECT_TRUE(test::mentions(why({48, 38}).sentence, "hero is 5.00 m behind house"));
    EXPECT_EQ(why({20, 40}).sentence, "house is in plain view here.");

    hover().fillOpacity = 1;
    hover().fillWhere = SilhouetteWhere::Everywhere;
    EXPECT_EQ(why({48, 38}).owner, (stage::ItemRef{stage::Role::Character, 0}));
    stage.characters[0].silhouette = false;
    const Explanation filled = why({48, 38});
    EXPECT_EQ(filled.owner, houseRef);
    EXPECT_EQ(filled.key, "characterSilhouette.groups.hover.fillWhere");
    house().group = "hovered";
    EXPECT_EQ(why({20, 40}).sentence, "house is in the group \"hovered\", which this look lacks.");
}

TEST_F(OutlinedLevel, IsJudgedAndRemediedInItsTint) {
    house().tint = {0, 0, 1};
    hover().outlineColor = test::white;
    const Contrast worst = worstContrast();
    EXPECT_EQ(worst.characters, std::vector<CharacterId>{stage::idOf(houseRef)});
    EXPECT_EQ(worst.outline, glm::vec3(0, 0, 1));
    const Judgements onBlack{{0, {{.surround = glm::vec3(0), .tint = worst.tint}}}};
    EXPECT_NEAR(findOutlineRemedy(look, onBlack, ColorVision::Normal).value().ratio, 2.44F, 0.01F);
}

TEST_F(OutlinedLevel, TintsMakeGroupsAlikeAndTellThemApart) {
    silhouette().groups = {{"hover", SilhouetteStyle{.fillColor = test::white}},
                           {"ally", SilhouetteStyle{.fillColor = {255, 0, 0}}}};
    stage.characters[0].group = "ally";
    const auto alikeToAll = [&] {
        const std::vector<AlikePair> pairs = findAlikeGroups(look, stage);
        return !pairs.empty() && pairs[0].visions.front() == ColorVision::Normal;
    };
    EXPECT_FALSE(alikeToAll());
    house().tint = stage.characters[0].tint = {1, 0, 0};
    EXPECT_TRUE(alikeToAll());
    silhouette().groups[1].style->fillColor = test::white;
    house().tint = {0, 0, 1};
    EXPECT_FALSE(alikeToAll());
}

TEST_F(OutlinedLevel, SmoothEdgesChangeNeitherLayersNorContrast) {
    house().rotation.z = 20;
    stage.characters[0].hidden = true;
    hover().outlineWidth = 1;
    const auto judged = [&](bool smooth) {
        hover().smoothEdges = silhouette().smoothEdges = smooth;
        draw();
        const std::vector<Rail> rails = canvas.readRails();
        const LayerMap layers = drawLayers(canvas, stage, snapshot(), look, settings, rails);
        std::vector<Layer> pixels;
        for (const LayerMap::Pixel pixel : layers.pixels) pixels.push_back(pixel.layer);
        return std::pair(pixels, worstContrast().ratio());
    };
    EXPECT_EQ(judged(true), judged(false));
}

}  // namespace
}  // namespace scrim::analysis
