#include "cli/progress.hpp"

#include <fmt/core.h>

#include <cstdio>
#include <string>

#include "cli/console.hpp"

namespace scrim::cli {

void FrameProgress::reach(int done) {
    const auto now = std::chrono::steady_clock::now();
    if (done == 1) firstDone_ = now;  // It compiled the shaders, so it says nothing of the pace.
    const bool terminal = errorsGoToTerminal();
    if (!terminal && done > 1 && done * 10 / count_ == (done - 1) * 10 / count_) return;
    std::string line = fmt::format("Frame {} of {} ({}%)", done, count_, done * 100 / count_);
    if (done > 1 && done < count_) {
        const double secondsEach = std::chrono::duration<double>(now - firstDone_).count() / (done - 1);
        line += fmt::format(", about {:.0f} s left", secondsEach * (count_ - done));
    }
    // The cursor waits at the line's start, so that a warning writes over it.
    if (terminal) line = fmt::format("{:<50}", line);
    line += terminal && done < count_ ? '\r' : '\n';
    std::fputs(line.c_str(), stderr);
}

}  // namespace scrim::cli
