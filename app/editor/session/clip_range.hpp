#pragma once

#include <algorithm>
#include <cmath>

#include "analysis/rail_track.hpp"

namespace scrim::editor {

/// The part of the stage's time that a clip shows, in seconds.
struct ClipRange {
    static constexpr float latest = 1500;  ///< At 60 a second, within the frames that `scrim render` plays.

    float from = 0;
    float to = 0;
    int framesPerSecond = 30;

    /// From the start of the stage, since rails depend on all that came before.
    analysis::Frames frames() const {
        return {frameAt(to) / static_cast<double>(framesPerSecond), static_cast<double>(framesPerSecond)};
    }
    /// How many of the last of those it shows.
    int count() const { return std::max(frames().count - frameAt(from), 1); }

private:
    int frameAt(float seconds) const {
        return static_cast<int>(std::lround(static_cast<double>(seconds) * framesPerSecond));
    }
};

}  // namespace scrim::editor
