// One character's rail along the stage's time, worked out from its pixel counts. No OpenGL.
//
// Counts do not depend on the rail, so frames can be measured in any order and replayed under any threshold. Nor are
// all of them needed: one frame on which the condition for a flip fails rules out every hold that would span it.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <scrim/silhouette.hpp>
#include <vector>

#include "analysis/selection.hpp"
#include "silhouette/rail.hpp"

namespace scrim::analysis {

/// The frames at 0, 1 / rate, 2 / rate and so on, and last the one at `seconds`.
struct Frames {
    Frames(double until, double perSecond);

    double seconds;
    double rate;
    int count;

    double timeOf(int frame) const { return frame >= count - 1 ? seconds : frame / rate; }
    int nearest(double time) const;

    bool operator==(const Frames&) const = default;
};

struct Counts {
    std::uint32_t drawn = 0;
    std::uint32_t hidden = 0;

    float share() const { return drawn == 0 ? 0 : static_cast<float>(hidden) / static_cast<float>(drawn); }
};

inline float hiddenShareOf(const Rail& rail) {
    return Counts{rail.drawnPixels, rail.hiddenPixels}.share();
}

/// The frames from `first` up to, but without, `end`.
struct Span {
    int first = 0;
    int end = 0;
    bool shown = false;

    bool operator==(const Span&) const = default;
};

/// A silhouette that stays on, or off, for less than this reads as a glitch.
inline constexpr double flashSeconds = 0.5;

using silhouette::releaseShare;

class RailTrack {
public:
    RailTrack(CharacterId id, Frames frames) : id_(id), frames_(frames) {}

    CharacterId id() const { return id_; }
    const SilhouetteStyle& style() const { return style_; }
    const std::map<int, Counts>& measured() const { return measured_; }
    /// Between measured frames, an estimate.
    Counts countsAt(int frame) const;

    /// Call replay() afterwards.
    void record(int frame, Counts counts) { measured_[frame] = counts; }
    void replay(const SilhouetteStyle& style);

    /// Frames to measure next. With none, the flips are exactly those of playing every frame; until then, estimates.
    const std::vector<int>& doubtful() const { return doubtful_; }
    /// The frames on which the rail changes: on, off, on and so forth.
    const std::vector<int>& flips() const { return flips_; }
    std::vector<Span> shownSpans() const;
    /// The spans between two flips, on or off, that are shorter than flashSeconds.
    std::vector<Span> flashes() const;
    /// What the pass holds after that frame. The only frame of a still stage lasts until the rail has settled.
    Rail railAt(int frame) const;

private:
    bool wantsFlip(bool shown, Counts counts) const;

    CharacterId id_;
    Frames frames_;
    SilhouetteStyle style_;
    silhouette::RailRule rule_ = silhouette::railRuleOf(style_);
    std::map<int, Counts> measured_;
    std::vector<int> flips_;
    std::vector<int> doubtful_;
};

std::vector<Rail> railsAt(const std::vector<RailTrack>& tracks, int frame);
/// The same for those whom another look selects, from these tracks' counts. Nothing if it needs other counts.
std::optional<std::vector<Rail>> railsUnder(const std::vector<Selection>& selected,
                                            const std::vector<RailTrack>& tracks, int frame);

/// The least changes, each of one value, that leave none of these tracks a flash and take the silhouette from none.
/// They share one style. Nothing where there is no such value.
struct FlashRemedies {
    std::optional<float> holdSeconds;
    std::optional<float> minHiddenShare;
};
FlashRemedies findFlashRemedies(std::vector<RailTrack> tracks);

}  // namespace scrim::analysis
