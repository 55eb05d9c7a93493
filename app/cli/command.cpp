#include "cli/command.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <system_error>

#include "look/log.hpp"

namespace scrim::cli {

void printProblems(const std::vector<Problem>& problems) {
    for (const Problem& problem : problems) look::report({}, problem);
}

void addNewProblems(std::vector<Problem>& problems, const std::vector<Problem>& more) {
    for (const Problem& problem : more) {
        if (std::find(problems.begin(), problems.end(), problem) == problems.end()) problems.push_back(problem);
    }
}

json::Value problemsToJson(const std::vector<Problem>& problems) {
    json::Value list = json::Value::array();
    for (const Problem& problem : problems) {
        list.push(json::Value::object({{"severity", problem.severity == Severity::Error ? "error" : "warning"},
                                       {"code", problem.code},
                                       {"path", problem.path},
                                       {"message", problem.message},
                                       {"file", problem.file},
                                       {"line", problem.line},
                                       {"column", problem.column}}));
    }
    return list;
}

void printOutput(std::string_view lines) {
    std::string text;
    for (std::size_t end = 0; (end = lines.find('\n')) != std::string_view::npos; lines.remove_prefix(end + 1))
        text.append(printable(lines.substr(0, end))).append("\n");
    text += printable(lines);
    if (std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0) return;
    throw Error({{.code = "file-unwritable",
                  .message = std::generic_category().message(errno) + ".",
                  .file = "standard output"}});
}

}  // namespace scrim::cli
