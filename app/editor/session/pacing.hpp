// When the window next draws, and long work that is done between frames so that it stays quick.
#pragma once

#include <algorithm>
#include <chrono>
#include <limits>

namespace scrim::editor {

/// The shortest wait that has been asked for, which the frame loop takes. There is one loop for the process.
inline double requestedWait = std::numeric_limits<double>::infinity();

/// Asks for a frame within that time, though nothing else should happen.
inline void requestFrameIn(double seconds) {
    requestedWait = std::min(requestedWait, seconds);
}

/// Waits until edits have paused, so that work is not started over on every step of a drag.
class Lull {
public:
    void restart() { since_ = std::chrono::steady_clock::now(); }

    /// If it has not, this asks for a frame when it will have.
    bool hasCome() const {
        const double left = seconds - std::chrono::duration<double>(std::chrono::steady_clock::now() - since_).count();
        if (left > 0) requestFrameIn(left);
        return left <= 0;
    }

private:
    static constexpr double seconds = 0.3;
    std::chrono::steady_clock::time_point since_;
};

/// Calls `advance` at least once, and until it returns false or the time is up. Returns whether there is more to do.
template <class Advance>
bool workFor(std::chrono::milliseconds time, Advance advance) {
    requestFrameIn(0);
    const auto end = std::chrono::steady_clock::now() + time;
    while (advance()) {
        if (std::chrono::steady_clock::now() >= end) return true;
    }
    return false;
}

}  // namespace scrim::editor
