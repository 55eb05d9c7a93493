#include "analysis/rail_track.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace scrim::analysis {
namespace {

/// How many frames after the first of a hold the rail flips.
int framesOfHold(const silhouette::RailRule& rule, double rate) {
    int frames = -1;
    for (Rail rail{.drawnPixels = 1, .hiddenPixels = 1}; !rail.shown; ++frames)
        rail =
            silhouette::stepRail(rule, rail, static_cast<float>(std::min<double>(1 / rate, silhouette::longestStep)));
    return frames;
}

bool isCalmUnder(std::vector<RailTrack>& tracks, const std::vector<bool>& everShown, const SilhouetteStyle& style) {
    for (std::size_t index = 0; index < tracks.size(); ++index) {
        tracks[index].replay(style);
        if (!tracks[index].flashes().empty() || (everShown[index] && tracks[index].flips().empty())) return false;
    }
    return true;
}

}  // namespace

// The slack keeps a rounding error in `until` from earning a frame.
Frames::Frames(double until, double perSecond)
    : seconds(until), rate(perSecond), count(static_cast<int>(std::ceil(until * perSecond - 1e-4)) + 1) {}

int Frames::nearest(double time) const {
    return static_cast<int>(std::clamp(std::round(time * rate), 0.0, count - 1.0));
}

Counts RailTrack::countsAt(int frame) const {
    if (measured_.empty()) return {};
    const auto after = measured_.lower_bound(frame);
    if (after == measured_.begin() || (after != measured_.end() && after->first == frame)) return after->second;
    const auto before = std::prev(after);
    if (after == measured_.end()) return before->second;
    const double along = static_cast<double>(frame - before->first) / (after->first - before->first);
    const auto between = [along](double from, double to) {
        return static_cast<std::uint32_t>(std::lround(from + (to - from) * along));
    };
    return {between(before->second.drawn, after->second.drawn), between(before->second.hidden, after->second.hidden)};
}

bool RailTrack::wantsFlip(bool shown, Counts counts) const {
    return silhouette::wantsFlip(rule_, shown, counts.drawn, counts.hidden);
}

void RailTrack::replay(const SilhouetteStyle& style) {
    style_ = style;
    flips_.clear();
    doubtful_.clear();
    rule_ = silhouette::railRuleOf(style);
    const int hold = framesOfHold(rule_, frames_.rate);

    // Each turn tries the hold that would start at `first`, and goes on after the last frame that breaks it.
    for (int first = 0; first + hold < frames_.count;) {
        const bool shown = flips_.size() % 2 == 1;
        const int last = first + hold;
        if (last == frames_.count - 1 && silhouette::toTicks(frames_.seconds - frames_.timeOf(first)) < rule_.holdTicks)
            break;  // A short step.
        std::optional<int> broken;
        for (auto at = measured_.lower_bound(first); at != measured_.end() && at->first <= last; ++at) {
            if (!wantsFlip(shown, at->second)) broken = at->first;
        }
        for (int frame = last; !broken && frame >= first; --frame) {
            if (!wantsFlip(shown, countsAt(frame))) {
                broken = frame;
                doubtful_.push_back(frame);
            }
        }
        if (!broken) {
            flips_.push_back(last);
            for (int frame = last; frame >= first; --frame) {
                if (!measured_.contains(frame)) doubtful_.push_back(frame);
            }
        }
        first = broken.value_or(last) + 1;
    }
}

std::vector<Span> RailTrack::shownSpans() const {
    std::vector<Span> spans;
    for (std::size_t index = 0; index < flips_.size(); index += 2) {
        spans.push_back({flips_[index], index + 1 < flips_.size() ? flips_[index + 1] : frames_.count, true});
    }
    return spans;
}

std::vector<Span> RailTrack::flashes() const {
    std::vector<Span> spans;
    for (std::size_t index = 0; index + 1 < flips_.size(); ++index) {
        const Span span{flips_[index], flips_[index + 1], index % 2 == 0};
        if (span.end - span.first < frames_.rate * flashSeconds) spans.push_back(span);
    }
    return spans;
}

Rail RailTrack::railAt(int frame) const {
    const Counts counts = countsAt(frame);
    Rail rail{.id = id_, .drawnPixels = counts.drawn, .hiddenPixels = counts.hidden};
    if (frames_.count == 1) {
        rail.shown = wantsFlip(false, counts);
        rail.fade = rail.shown ? 1 : 0;
        return rail;
    }
    int since = 0;
    int lastFlip = -1;
    const auto fadeUntil = [&](int until) {
        rail.fade = silhouette::fadeAfter(rule_, rail, frames_.timeOf(until) - frames_.timeOf(since));
        since = until;
    };
    for (const int flip : flips_) {
        if (flip > frame) break;
        fadeUntil(flip);
        rail.shown = !rail.shown;
        lastFlip = flip;
    }
    fadeUntil(frame);
    for (int start = frame; start > lastFlip && wantsFlip(rail.shown, countsAt(start)); --start) {
        rail.heldSeconds = static_cast<float>(frames_.timeOf(frame) - frames_.timeOf(start));
    }
    return rail;
}

std::vector<Rail> railsAt(const std::vector<RailTrack>& tracks, int frame) {
    std::vector<Rail> rails;
    rails.reserve(tracks.size());
    for (const RailTrack& track : tracks) rails.push_back(track.railAt(frame));
    return rails;
}

std::optional<std::vector<Rail>> railsUnder(const std::vector<Selection>& selected,
                                            const std::vector<RailTrack>& tracks, int frame) {
    const auto timing = [](const SilhouetteStyle& style) {
        return std::tuple(style.minHiddenShare, style.holdSeconds, style.fadeSeconds);
    };
    std::vector<Rail> rails;
    auto track = tracks.begin();
    for (const Selection& selection : selected) {
        track = std::find_if(track, tracks.end(), [&](const RailTrack& each) { return each.id() == selection.id; });
        if (track == tracks.end() || track->style().occluderGap != selection.style.occluderGap) return std::nullopt;
        if (timing(track->style()) == timing(selection.style)) {
            rails.push_back(track->railAt(frame));
        } else {
            RailTrack replayed = *track;
            replayed.replay(selection.style);
            rails.push_back(replayed.railAt(frame));
        }
    }
    return rails;
}

FlashRemedies findFlashRemedies(std::vector<RailTrack> tracks) {
    FlashRemedies remedies;
    if (tracks.empty()) return remedies;
    const SilhouetteStyle now = tracks.front().style();
    std::vector<bool> everShown;
    everShown.reserve(tracks.size());
    for (const RailTrack& track : tracks) everShown.push_back(!track.flips().empty());

    // Both go in steps of 0.05. A hold of flashSeconds leaves no room for a flash.
    constexpr int steps = 20;
    for (int step = 1; step <= flashSeconds * steps && !remedies.holdSeconds; ++step) {
        SilhouetteStyle style = now;
        style.holdSeconds = static_cast<float>(step) / steps;
        if (style.holdSeconds > now.holdSeconds && isCalmUnder(tracks, everShown, style)) {
            remedies.holdSeconds = style.holdSeconds;
        }
    }
    // A higher threshold comes first: it removes a flash, where a lower one only makes it last.
    const int nearest = static_cast<int>(std::lround(now.minHiddenShare * steps));
    for (const int way : {1, -1}) {
        for (int step = std::clamp(nearest, 1, steps - 1); step > 0 && step < steps && !remedies.minHiddenShare;
             step += way) {
            SilhouetteStyle style = now;
            style.minHiddenShare = static_cast<float>(step) / steps;
            if (style != now && isCalmUnder(tracks, everShown, style)) remedies.minHiddenShare = style.minHiddenShare;
        }
    }
    return remedies;
}

}  // namespace scrim::analysis
