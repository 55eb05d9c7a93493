#include "stage/clip_track.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <limits>

#include "stage/motion.hpp"

namespace scrim::stage {

void PlayingClips::pose(model::Pose& result) const {
    result.set(latest.clip, latest.seconds);
    if (fadingShare == 0) return;
    model::Pose other(result.model());
    other.set(fading.clip, fading.seconds);
    result.blend(other, fadingShare);
}

glm::vec3 PlayingClips::travel() const {
    const auto travelOf = [](const PlayingClip& each) {
        return each.travel ? each.travel->at(each.seconds) : glm::vec3(0);
    };
    return glm::mix(travelOf(latest), travelOf(fading), fadingShare);
}

ClipTrack::ClipTrack(const Item& item, Role role, const Asset& asset, int ownClip, std::span<const int> keyClips)
    : speed_(item.clipSpeed) {
    const auto starting = [&](int clip, double seconds) {
        const model::Travel* travel = clip != model::none && role == Role::Character ? &asset.travel(clip) : nullptr;
        return PlayingClip{clip, seconds, travel && !travel->offsets().empty() ? travel : nullptr};
    };
    const bool loops = item.loopPath && item.path.size() > 1 && item.path.back().time > item.path.front().time;
    const double start = loops ? item.path.front().time : 0;
    changes_.push_back({start, starting(ownClip, clipTimeAt(item, start))});
    for (std::size_t key = 0; key < keyClips.size(); ++key) {
        const double time = item.path[key].time;
        // The end of a round is the start of the next.
        if (loops && time == item.path.back().time) break;
        if (keyClips[key] == model::none || keyClips[key] == changes_.back().starts.clip) continue;
        if (time <= std::max(start, changes_.back().time)) changes_.pop_back();
        if (changes_.empty() || keyClips[key] != changes_.back().starts.clip)
            changes_.push_back({time, starting(keyClips[key], 0)});
    }
    if (changes_.size() == 1 && changes_.front().starts.clip == model::none) changes_.clear();
    if (!loops || changes_.size() < 2) return;
    period_ = item.path.back().time - start;
    if (changes_.back().starts.clip == changes_.front().starts.clip) changes_.erase(changes_.begin());
}

PlayingClips ClipTrack::at(double time) const {
    if (changes_.empty()) return {};
    const bool repeats = period_ > 0;
    const Change& first = changes_.front();
    const double now = repeats ? first.time + wrap(time - first.time, period_) : time;
    const auto next = std::upper_bound(changes_.begin() + 1, changes_.end(), now,
                                       [](double when, const Change& change) { return when < change.time; });
    const Change& latest = *(next - 1);
    const auto playing = [&](const Change& change, double when) {
        PlayingClip clip = change.starts;
        clip.seconds += (when - change.time) * speed_;
        return clip;
    };
    PlayingClips result{.latest = playing(latest, now)};
    if (&latest == &first && !repeats) return result;

    // A blend ends before the next begins, so two clips are always enough.
    const double until = next != changes_.end() ? next->time
                         : repeats              ? first.time + period_
                                                : std::numeric_limits<double>::infinity();
    const double done = glm::smoothstep(0.0, std::min(clipBlendSeconds, until - latest.time), now - latest.time);
    result.fading = &latest == &first ? playing(changes_.back(), now + period_) : playing(*(next - 2), now);
    result.fadingShare = static_cast<float>(1 - done);
    return result;
}

}  // namespace scrim::stage
