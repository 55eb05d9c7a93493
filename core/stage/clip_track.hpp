// Which clips an item plays at a time, when keys of its path change the clip.
#pragma once

#include <span>
#include <vector>

#include "stage/assets.hpp"

namespace scrim::stage {

/// How long a key's clip takes to replace the one before it, unless the next change comes sooner.
inline constexpr double clipBlendSeconds = 0.2;

struct PlayingClip {
    int clip = model::none;
    double seconds = 0;                     ///< Into the clip, before it is looped.
    const model::Travel* travel = nullptr;  ///< Null if it has no root motion.
};

struct PlayingClips {
    PlayingClip latest;
    PlayingClip fading;
    float fadingShare = 0;

    void pose(model::Pose& result) const;
    /// The root motion that is in that pose, in the model's space.
    glm::vec3 travel() const;
};

/// A function of time alone. The asset must outlive it.
class ClipTrack {
public:
    ClipTrack() = default;
    /// `keyClips` is by key of the item's path, with model::none where the clip stays.
    ClipTrack(const Item& item, Role role, const Asset& asset, int ownClip, std::span<const int> keyClips);

    /// Whether it never plays a clip.
    bool empty() const { return changes_.empty(); }
    PlayingClips at(double time) const;

private:
    struct Change {
        double time = 0;
        PlayingClip starts;
    };

    /// In order of time, each to another clip. Unless they repeat, the first has always been playing.
    std::vector<Change> changes_;
    double period_ = 0;  ///< 0 if they do not repeat.
    double speed_ = 1;
};

}  // namespace scrim::stage
