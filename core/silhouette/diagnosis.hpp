#pragma once

#include <functional>

#include "silhouette/pass.hpp"

namespace scrim::silhouette {

/// A log that keeps the first error's message.
struct FirstError {
    std::string message;

    void operator()(const Problem& problem) {
        if (message.empty() && problem.severity == Severity::Error) message = problem.message;
    }
};

/// A second pass on the host's device, for trial frames that leave the real one's rails alone.
struct Prober {
    Pass& pass;  ///< Deployed, and logging to `error`.
    const FirstError& error;
    /// Draws a frame with it and the host's twins, so that its rails can then be read.
    std::function<void(const Look&, const Frame&)> draw;
};

/// The first step at which `pass` loses that character of the frame.
Diagnosis diagnose(Pass& pass, const Prober& prober, const Look& look, const Frame& frame, CharacterId id);

}  // namespace scrim::silhouette
