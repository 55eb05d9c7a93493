#include "scrim/problem.hpp"

#include <utility>

#include "problem/printable.hpp"

namespace scrim {
namespace {

std::string oneLineEach(const std::vector<Problem>& problems) {
    std::string text;
    for (const Problem& problem : problems) {
        if (!text.empty()) text += '\n';
        text += toString(problem);
    }
    return text;
}

}  // namespace

std::string toString(const Problem& problem) {
    std::string text = problem.file;
    if (problem.line > 0) {
        text += text.empty() ? "line " : ":";
        text += std::to_string(problem.line);
        if (problem.column > 0) text.append(":").append(std::to_string(problem.column));
    }
    if (!text.empty()) text += ": ";
    text += problem.severity == Severity::Error ? "error: " : "warning: ";
    if (!problem.path.empty()) text.append(problem.path).append(": ");
    text += problem.message;
    if (!problem.code.empty()) text.append(" [").append(problem.code).append("]");
    return printable(text);
}

Error::Error(std::vector<Problem> problems)
    : std::runtime_error(oneLineEach(problems)), problems_(std::move(problems)) {}

}  // namespace scrim
