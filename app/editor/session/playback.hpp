#pragma once

#include <algorithm>
#include <cmath>

namespace scrim::editor {

/// The stage's clock.
struct Playback {
    static constexpr double framesPerSecond = 60;

    double time = 0;
    double duration = 0;
    double speed = 1;
    bool playing = false;
    bool loops = true;

    /// To the nearest whole frame, which is where `scrim render` and the rail timeline have their samples.
    void seek(double seconds) {
        time = std::clamp(std::round(seconds * framesPerSecond) / framesPerSecond, 0.0, duration);
    }

    void toggle() {
        playing = !playing;
        seek(playing && time >= duration ? 0 : time);
    }

    void advance(double seconds) {
        if (!playing || duration <= 0) return;
        time += seconds * speed;
        if (time < duration) return;
        time = loops ? std::fmod(time, duration) : duration;
        playing = loops;
    }
};

}  // namespace scrim::editor
