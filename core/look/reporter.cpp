#include "look/reporter.hpp"

#include <algorithm>

#include "look/log.hpp"

namespace scrim::look {

void Reporter::fail(std::string_view code, std::string_view message) {
    if (mode_ == Mode::Development) throw Error({{.code = std::string(code), .message = std::string(message)}});
    log(Severity::Error, code, message, [&] { return std::string(message); });
}

bool Reporter::accept(const std::vector<Problem>& problems) {
    const bool usable = std::all_of(problems.begin(), problems.end(),
                                    [](const Problem& problem) { return problem.severity == Severity::Warning; });
    if (!usable && mode_ == Mode::Development) throw Error(problems);
    for (const Problem& problem : problems) {
        if (isNew(problem.code, problem.path)) send(problem);
    }
    return usable;
}

bool Reporter::isNew(std::string_view code, std::string_view subject) {
    for (const auto& [loggedCode, loggedSubject] : logged_) {
        if (loggedCode == code && loggedSubject == subject) return false;
    }
    logged_.emplace_back(code, subject);
    return true;
}

void Reporter::send(const Problem& problem) const {
    report(log_, problem);
}

}  // namespace scrim::look
