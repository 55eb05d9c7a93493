#include "editor/document/notice.hpp"

#include <algorithm>

#include "io/file.hpp"

namespace scrim::editor {

Notice noticeOf(std::vector<Problem> problems) {
    constexpr std::size_t mostLines = 6;
    const auto isError = [](const Problem& each) { return each.severity == Severity::Error; };
    const auto warnings = std::stable_partition(problems.begin(), problems.end(), isError);
    Notice notice{warnings == problems.begin() ? Notice::Kind::Warning : Notice::Kind::Error};
    for (std::size_t index = 0; index < std::min(problems.size(), mostLines); ++index) {
        if (index > 0) notice.text += '\n';
        if (const std::string place = placeOf(problems[index]); !place.empty()) notice.text += place + ": ";
        notice.text += problems[index].message;
    }
    if (problems.size() > mostLines) notice.text += "\nAnd " + std::to_string(problems.size() - mostLines) + " more.";
    notice.problems = std::move(problems);
    return notice;
}

std::vector<Problem> errorsAmong(std::vector<Problem> problems) {
    std::erase_if(problems, [](const Problem& each) { return each.severity != Severity::Error; });
    return problems;
}

std::string placeOf(const Problem& problem) {
    std::string place = io::toUtf8(io::pathFromUtf8(problem.file).filename());
    if (!place.empty() && problem.line > 0) place += ", line " + std::to_string(problem.line);
    if (!place.empty() && !problem.path.empty()) place += ": ";
    return place + problem.path;
}

}  // namespace scrim::editor
