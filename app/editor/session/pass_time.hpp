#pragma once

#include <algorithm>
#include <optional>

namespace scrim::editor {

/// The silhouette pass's time, as the status bar gives it. A draw in which Scrim or the driver compiles a shader takes
/// many times as long, so a time that is the first, or a jump, gives way to the least of a few draws.
class PassTime {
public:
    void record(float milliseconds) {
        least_ = doubts_ == 0 ? milliseconds : std::min(least_, milliseconds);
        doubts_ = believed_ && least_ <= *believed_ * 1.5F ? 0 : (doubts_ + 1) % 3;
        if (doubts_ == 0) believed_ = least_;
    }

    /// Whether a picture at rest should be drawn once more.
    bool isInDoubt() const { return doubts_ > 0; }
    std::optional<float> milliseconds() const { return believed_; }

private:
    std::optional<float> believed_;
    float least_ = 0;
    int doubts_ = 0;
};

}  // namespace scrim::editor
