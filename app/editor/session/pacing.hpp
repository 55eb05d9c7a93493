// Long work, done between frames so that the window stays quick.
#pragma once

#include <chrono>

#include "editor/widgets/widgets.hpp"

namespace scrim::editor {

/// Waits until edits have paused, so that work is not started over on every step of a drag.
class Lull {
public:
    void restart() { since_ = std::chrono::steady_clock::now(); }

    /// If it has not, this asks for a frame when it will have.
    bool hasCome() const {
        const double left = seconds - std::chrono::duration<double>(std::chrono::steady_clock::now() - since_).count();
        if (left > 0) ui::requestFrameIn(left);
        return left <= 0 && !ImGui::IsAnyMouseDown();
    }

private:
    static constexpr double seconds = 0.3;
    std::chrono::steady_clock::time_point since_;
};

/// Calls `advance` at least once, and until it returns false or the time is up. Returns whether there is more to do.
/// It asks for another frame even when there is not: panels that were updated before this one have yet to see the end.
template <class Advance>
bool workFor(std::chrono::milliseconds time, Advance advance) {
    ui::requestFrameIn(0);
    const auto end = std::chrono::steady_clock::now() + time;
    while (advance()) {
        if (std::chrono::steady_clock::now() >= end) return true;
    }
    return false;
}

}  // namespace scrim::editor
