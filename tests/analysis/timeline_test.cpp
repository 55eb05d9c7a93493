// The rail timeline and readability, on the GPU.
#include "analysis/readability.hpp"
#include "render/studio.hpp"

namespace scrim::analysis {
namespace {

using test::card;
using test::unlit;

class Played : public test::Studio {
protected:
    /// A character 8 pixels wide that crosses from x = 4 to x = 84 in two seconds.
    stage::Item& addWalker(float top = 24) {
        stage::Item& walker = addCharacter(card({4, top, 12, top + 12}, 0, unlit(test::heroColor)));
        walker.path = {{0, {0, 0, 0}}, {2, {5, 0, 0}}};
        return walker;
    }
    void addWall(float left, float right, Color color = test::wallColor) {
        addLevel(card({left, 0, right, 64}, 5, unlit(color)));
    }

    RailTimeline measureRails(double fps = 60) {
        RailTimeline rails(test::sharedRenderer(),
                           {std::make_shared<stage::Scene>(stage, assets), {seconds, fps}, settings}, look);
        while (rails.advance()) {
        }
        return rails;
    }
    Judgements judge(std::optional<int> samples = std::nullopt, double fps = 4) {
        ReadabilityJudge readability(test::sharedRenderer(), measureRails(fps), look, samples);
        while (readability.advance()) {
        }
        return readability.judged();
    }
    Contrast worst(std::optional<int> samples = std::nullopt) {
        return worstMoments(judge(samples), ColorVision::Normal).at(0).contrast;
    }

    double seconds = 2;
};

TEST_F(Played, ScrubbingGivesTheStateThatPlayingDoes) {
    addWall(16, 22);
    addWall(34, 36);
    addWall(48, 70);
    addWalker();
    addWalker(40).group = "slow";
    silhouette().holdSeconds = 0.15F;
    silhouette().fadeSeconds = 0.2F;
    silhouette().groups = {{"slow", SilhouetteStyle{.minHiddenShare = 0.6F, .holdSeconds = 0.3F}}};

    RailTimeline rails = measureRails();
    ASSERT_TRUE(rails.isExact());
    EXPECT_EQ(rails.tracks().at(0).flips().size(), 6U);
    EXPECT_EQ(rails.tracks().at(1).flips().size(), 2U);
    std::vector<std::vector<Rail>> sparse;
    for (int frame = 0; frame <= 120; ++frame) sparse.push_back(railsAt(rails.tracks(), frame));

    for (int frame = 0; frame <= 120; ++frame) {
        settings.deltaSeconds = frame == 0 ? 0 : 1 / 60.0F;
        canvas.step(snapshot(frame / 60.0), look, settings);
        rails.measure(frame);
        const std::vector<Rail> played = canvas.readRails();
        for (std::size_t index = 0; index < played.size(); ++index) {
            SCOPED_TRACE(testing::Message() << "frame " << frame << ", character " << index);
            EXPECT_EQ(sparse[frame].at(index).shown, played[index].shown);
            EXPECT_NEAR(sparse[frame].at(index).fade, played[index].fade, 1e-4);
            const Rail scrubbed = rails.tracks()[index].railAt(frame);
            EXPECT_EQ(scrubbed.hiddenPixels, played[index].hiddenPixels);
            EXPECT_NEAR(scrubbed.heldSeconds.value_or(-1), played[index].heldSeconds.value_or(-1), 1e-4);
        }
    }
}

TEST_F(Played, CountsOutlastAThresholdButNotAGap) {
    addWall(30, 34);
    addWalker();
    RailTimeline rails = measureRails(10);
    EXPECT_EQ(rails.tracks().at(0).flips().size(), 2U);

    silhouette().minHiddenShare = 0.6F;
    rails.setLook(look);
    EXPECT_TRUE(rails.tracks().at(0).flips().empty());
    EXPECT_FALSE(rails.advance());

    silhouette().minHiddenShare = 0.25F;
    silhouette().occluderGap = 6;
    rails.setLook(look);
    EXPECT_FALSE(rails.isExact());
    while (rails.advance()) {
    }
    EXPECT_TRUE(rails.tracks().at(0).flips().empty());
}

TEST_F(Played, TheBetterOfFillAndOutlineCountsAtTheWorstMoment) {
    addWall(0, 48, test::black);
    addWall(48, 96, {0xbc, 0xbc, 0xbc});
    addWalker();
    silhouette().fillColor = {0x95, 0x95, 0x95};
    const Moment moment = worstMoments(judge(), ColorVision::Normal).at(0);
    EXPECT_GE(moment.frame, 4);
    // Luminances of 0.301 and 1, against 0.503.
    EXPECT_NEAR(moment.contrast.fillRatio(), 1.58, 0.02);
    EXPECT_NEAR(moment.contrast.ratio(), 1.90, 0.02);

    const OutlineRemedy remedy = findOutlineRemedy(look, judge(), ColorVision::Normal).value();
    EXPECT_EQ(remedy.color, test::black);
    silhouette().outlineColor = remedy.color;
    EXPECT_NEAR(worst().ratio(), remedy.ratio, 0.05);
    EXPECT_NEAR(remedy.ratio, 7.02, 0.05);
}

TEST_F(Played, ContrastIsOfTheFinalPicture) {
    addWall(0, 96, test::black);
    addWalker();
    silhouette().outlineWidth = 0;
    silhouette().fillColor = test::white;
    silhouette().fillOpacity = 0.5F;
    look.grade.exposure = -1;
    EXPECT_NEAR(worst(1).ratio(), (0.25 + 0.05) / 0.05, 0.1);
}

TEST_F(Played, ASilhouetteInItsWallsOwnColourIsFoundAndHasNoContrast) {
    constexpr Color red{255, 0, 0};
    addWall(0, 96, red);
    addWalker();
    silhouette().fillColor = silhouette().outlineColor = red;
    settings.renderScale = 1.5F;
    EXPECT_NEAR(worst(1).ratio(), 1, 0.01);
}

TEST_F(Played, EachCharacterIsJudgedByItself) {
    addLevel(card({0, 0, 96, 32}, 5, unlit(test::black)));
    addLevel(card({0, 32, 96, 64}, 5, unlit(test::white)));
    addWalker(8);
    addWalker(44);
    silhouette().characters = SilhouetteCharacters::All;
    silhouette().fillOpacity = 0;
    const Contrast lower = worst(1);
    EXPECT_EQ(lower.characters, std::vector<CharacterId>{2});
    EXPECT_FALSE(lower.fill);
    EXPECT_EQ(lower.low.y, 42);
    EXPECT_EQ(lower.high.y, 57);
}

TEST_F(Played, MergedOutlinesAreOneShapeOnlyWhereTheyTouch) {
    addLevel(card({0, 0, 96, 32}, 5, unlit(test::black)));
    addLevel(card({0, 32, 96, 64}, 5, unlit(test::white)));
    for (const float top : {2.0F, 46.0F, 12.0F}) addWalker(top);
    silhouette().characters = SilhouetteCharacters::All;
    silhouette().mergeOutlines = true;
    silhouette().fillOpacity = 0;
    const std::vector<Contrast> shapes = judge(1).begin()->second;
    ASSERT_EQ(shapes.size(), 2U);
    EXPECT_EQ(shapes[0].characters, (std::vector<CharacterId>{1, 3}));
    EXPECT_NEAR(shapes[0].ratio(), 21, 0.01);
    EXPECT_EQ(shapes[1].characters, std::vector<CharacterId>{2});
    EXPECT_NEAR(shapes[1].ratio(), 1, 0.01);
}

TEST_F(Played, TheVerdictIsTheSameAtEveryQuality) {
    addWall(0, 96, test::black);
    addWalker().path.clear();
    seconds = 0;
    silhouette().outlineIntensity = 8;
    const float plain = worst().ratio();
    look.bloom.emplace().intensity = 1;
    settings.quality = render::Quality::Minimum;
    const float blooming = worst().ratio();
    EXPECT_LT(blooming, plain - 1);
    settings.quality = render::Quality::High;
    EXPECT_EQ(worst().ratio(), blooming);
}

TEST_F(Played, FadesAreNotJudged) {
    addWall(0, 96, test::black);
    addWalker().fade = {{1.5F, 1}, {2, 0.01F}};
    silhouette().fadeSeconds = 0.7F;
    EXPECT_NEAR(worst().ratio(), 21, 0.01);
}

TEST_F(Played, NothingIsJudgedWhereNothingShowsButASelectionOutlineAlwaysIs) {
    addWalker();
    EXPECT_TRUE(judge().empty());
    silhouette().outlineWhere = SilhouetteWhere::Everywhere;
    EXPECT_EQ(worstMoments(judge(), ColorVision::Normal, 100).size(), 9U);
}

TEST_F(Played, AFewSamplesCloseInOnTheWorstFrame) {
    for (int step = 0; step < 12; ++step) {
        const auto grey = static_cast<std::uint8_t>(220 - 25 * std::abs(step - 4));
        addWall(step * 8.0F, step * 8.0F + 8, {grey, grey, grey});
    }
    addWalker();
    silhouette().fillOpacity = 0;
    const Judgements all = judge(std::nullopt, 10);
    const Judgements few = judge(3, 10);
    EXPECT_EQ(all.size(), 21U);
    EXPECT_LT(few.size(), 12U);
    EXPECT_EQ(worstMoments(few, ColorVision::Normal).at(0).contrast.ratio(),
              worstMoments(all, ColorVision::Normal).at(0).contrast.ratio());
}

TEST_F(Played, EachKindOfVisionHasItsWorstFrameFound) {
    // Red is lighter than this grey, but far darker to a protanope.
    const Color walls[] = {{40, 40, 40}, {255, 0, 0},  {230, 0, 0},     {200, 0, 0},
                           {60, 60, 60}, {90, 90, 90}, {115, 115, 115}, {70, 70, 70}};
    for (int step = 0; step < 8; ++step) addWall(step * 12.0F, step * 12.0F + 12, walls[step]);
    addWalker();
    silhouette().fillOpacity = 0;
    const Judgements all = judge(std::nullopt, 10);
    const Judgements few = judge(3, 10);
    EXPECT_NE(worstMoments(all, ColorVision::Normal).at(0).frame, worstMoments(all, ColorVision::Protan).at(0).frame);
    for (const ColorVision vision : {ColorVision::Normal, ColorVision::Protan}) {
        EXPECT_EQ(worstMoments(few, vision).at(0).contrast.ratio(vision),
                  worstMoments(all, vision).at(0).contrast.ratio(vision));
    }
}

TEST_F(Played, AStillStageIsJudgedAsItSettles) {
    addWall(0, 96, test::black);
    addWalker().path.clear();
    silhouette().holdSeconds = silhouette().fadeSeconds = 0.2F;
    seconds = 0;
    EXPECT_NEAR(worst().ratio(), 21, 0.01);
}

}  // namespace
}  // namespace scrim::analysis
