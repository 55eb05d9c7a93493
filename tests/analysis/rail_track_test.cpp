#include "analysis/rail_track.hpp"

#include <gtest/gtest.h>

#include <random>

namespace scrim::analysis {
namespace {

/// Runs of frames, each with that many of 100 pixels hidden.
RailTrack trackOfRuns(std::initializer_list<std::pair<int, std::uint32_t>> runs, const SilhouetteStyle& style = {}) {
    int count = 0;
    for (const auto& run : runs) count += run.first;
    RailTrack track(1, Frames((count - 1) / 60.0, 60));
    int frame = 0;
    for (const auto& run : runs) {
        for (int left = run.first; left > 0; --left) track.record(frame++, {100, run.second});
    }
    track.replay(style);
    return track;
}

using Flips = std::vector<int>;

TEST(RailTrack, FlipsOnTheNinthFrameAfterTheConditionStarts) {
    EXPECT_EQ(trackOfRuns({{5, 0}, {40, 25}, {40, 0}}).flips(), (Flips{14, 54}));
    EXPECT_EQ(trackOfRuns({{5, 0}, {9, 100}, {40, 0}}).flips(), Flips{});
    EXPECT_EQ(trackOfRuns({{9, 100}, {1, 24}, {10, 100}}).flips(), Flips{19});
}

TEST(RailTrack, StaysOnBetweenItsThresholds) {
    EXPECT_EQ(trackOfRuns({{10, 25}, {40, 20}, {10, 19}}).flips(), (Flips{9, 59}));
    EXPECT_EQ(trackOfRuns({{10, 10}, {40, 5}, {10, 4}}, {.minHiddenShare = 0.1F}).flips(), (Flips{9, 59}));
    EXPECT_EQ(trackOfRuns({{10, 100}, {10, 99}}, {.minHiddenShare = 1}).flips(), (Flips{9, 19}));
    EXPECT_EQ(trackOfRuns({{10, 0}, {10, 1}, {10, 0}}, {.minHiddenShare = 0}).flips(), (Flips{19, 29}));
    EXPECT_FLOAT_EQ(releaseShare(0.06F), 0.03F);
}

TEST(RailTrack, ALastStepThatIsShortCountsForWhatItLasts) {
    RailTrack track(1, Frames(0.14, 10));
    for (int frame = 0; frame < 3; ++frame) track.record(frame, {1, 1});
    track.replay({});
    EXPECT_EQ(track.flips(), Flips{});
    track.replay({.holdSeconds = 0.12F});
    EXPECT_EQ(track.flips(), Flips{2});
}

TEST(RailTrack, FlagsShortSpansOnAndOffButNotThoseThatAnEndCuts) {
    const RailTrack track = trackOfRuns({{29, 90}, {30, 0}, {60, 90}, {12, 0}, {12, 90}});
    EXPECT_EQ(track.flashes(), (std::vector<Span>{{9, 38, true}, {128, 140, false}}));
    EXPECT_EQ(track.shownSpans(), (std::vector<Span>{{9, 38, true}, {68, 128, true}, {140, 143, true}}));
}

TEST(RailTrack, FewFramesGiveTheFlipsOfAll) {
    std::size_t measuredInAll = 0;
    constexpr int frames = 601;
    for (unsigned seed = 0; seed < 30; ++seed) {
        std::mt19937 random(seed);
        std::vector<Counts> truth;
        while (truth.size() < frames)
            truth.resize(truth.size() + 1 + random() % 40, {100, static_cast<std::uint32_t>(random() % 50)});
        const SilhouetteStyle style{.holdSeconds = static_cast<float>(2 + seed % 5) * 0.05F};

        RailTrack whole(1, Frames(10, 60));
        RailTrack sparse = whole;
        for (int frame = 0; frame < frames; ++frame) whole.record(frame, truth[frame]);
        whole.replay(style);
        for (int frame = 0; frame < frames; frame += 32) sparse.record(frame, truth[frame]);
        for (sparse.replay(style); !sparse.doubtful().empty(); sparse.replay(style)) {
            for (const int frame : sparse.doubtful()) sparse.record(frame, truth[frame]);
        }
        ASSERT_FALSE(whole.flips().empty());
        EXPECT_EQ(sparse.flips(), whole.flips()) << "seed " << seed;
        measuredInAll += sparse.measured().size();
    }
    EXPECT_LT(measuredInAll, 30U * frames / 2);
}

TEST(FlashRemedies, AreTheLeastChangesThatKeepTheSilhouette) {
    // A fence that hides 32% for 14 frames, and then a house.
    const FlashRemedies remedies = findFlashRemedies({trackOfRuns({{20, 0}, {14, 32}, {60, 0}, {90, 100}})});
    EXPECT_EQ(remedies.holdSeconds, 0.25F);
    EXPECT_EQ(remedies.minHiddenShare, 0.35F);

    const FlashRemedies none = findFlashRemedies({trackOfRuns({{20, 0}, {14, 32}, {60, 0}})});
    EXPECT_FALSE(none.holdSeconds);
    EXPECT_FALSE(none.minHiddenShare);
}

TEST(RailTrack, GivesAnotherLooksRailsWhereTheCountsAreTheSame) {
    const std::vector<RailTrack> tracks{trackOfRuns({{20, 50}, {5, 0}, {20, 50}})};
    const auto under = [&](CharacterId id, const SilhouetteStyle& style) {
        return railsUnder({{.id = id, .style = style}}, tracks, 22);
    };
    EXPECT_TRUE(under(1, {.fillOpacity = 0.1F}).value().at(0).shown) << "held over the gap, as under the first look";
    EXPECT_FALSE(under(1, {.holdSeconds = 0}).value().at(0).shown);
    EXPECT_FALSE(under(1, {.occluderGap = 3}));
    EXPECT_FALSE(under(2, {}));
}

}  // namespace
}  // namespace scrim::analysis
