#pragma once

#include <chrono>

namespace scrim::cli {

/// Tells standard error how far a long job is: on a terminal in one line that is written over, and else at each tenth.
class FrameProgress {
public:
    explicit FrameProgress(int count) : count_(count) {}

    void reach(int done);

private:
    int count_;
    std::chrono::steady_clock::time_point firstDone_;
};

}  // namespace scrim::cli
