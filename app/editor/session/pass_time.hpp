#pragma once

#include <optional>

namespace scrim::editor {

/// The silhouette pass's time, as the status bar gives it. A draw in which Scrim or the driver compiles a shader takes
/// many times as long, so a time that is the first, or a jump, counts only once the next draw has been timed too.
class PassTime {
public:
    void record(float milliseconds) {
        doubted_ = !doubted_ && (!believed_ || milliseconds > *believed_ * 1.5F);
        if (!doubted_) believed_ = milliseconds;
    }

    /// Whether a picture at rest should be drawn once more.
    bool isInDoubt() const { return doubted_; }
    std::optional<float> milliseconds() const { return believed_; }

private:
    std::optional<float> believed_;
    bool doubted_ = false;
};

}  // namespace scrim::editor
