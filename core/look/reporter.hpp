#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "scrim/problem.hpp"

namespace scrim::look {

/// Carries problems to the host as its Mode asks. Whatever it logs, it logs once.
class Reporter {
public:
    Reporter(Mode mode, Log log) : mode_(mode), log_(std::move(log)) {}

    Mode mode() const { return mode_; }

    /// Logs in both modes. `message` is called only the first time for a code and subject, so that a problem which
    /// stays from frame to frame allocates nothing.
    template <class Message>
    void log(Severity severity, std::string_view code, std::string_view subject, const Message& message) {
        if (isNew(code, subject)) send({.severity = severity, .code = std::string(code), .message = message()});
    }

    /// Throws in development.
    void fail(std::string_view code, std::string_view message);
    /// Returns whether all are warnings. If not, it throws in development.
    bool accept(const std::vector<Problem>& problems);

private:
    bool isNew(std::string_view code, std::string_view subject);
    void send(const Problem& problem) const;

    Mode mode_;
    Log log_;
    std::vector<std::pair<std::string, std::string>> logged_;
};

}  // namespace scrim::look
