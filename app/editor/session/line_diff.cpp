#include "editor/session/line_diff.hpp"

#include <algorithm>

namespace scrim::editor {
namespace {

/// Past this many cells, which only a file full of unknown keys reaches, the changed middle is shown as replaced.
constexpr std::size_t largestDiffTable = std::size_t{1} << 22;

std::vector<std::string_view> splitLines(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, text.find('\n')));
        text.remove_prefix(std::min(lines.back().size() + 1, text.size()));
    }
    return lines;
}

bool sameLine(std::string_view left, std::string_view right) {
    if (left.ends_with(',')) left.remove_suffix(1);
    if (right.ends_with(',')) right.remove_suffix(1);
    return left == right;
}

}  // namespace

std::vector<DiffLine> diffLines(std::string_view before, std::string_view after) {
    const std::vector<std::string_view> old = splitLines(before);
    const std::vector<std::string_view> now = splitLines(after);
    std::size_t ending = 0;
    while (ending < std::min(old.size(), now.size()) && sameLine(old.rbegin()[ending], now.rbegin()[ending])) ++ending;
    const std::size_t rows = old.size() - ending;
    const std::size_t columns = now.size() - ending;

    // common(i, j) is the length of the longest common subsequence of the lines from i and from j.
    std::vector<int> table(rows * columns <= largestDiffTable ? rows * columns : 0);
    const auto common = [&](std::size_t i, std::size_t j) {
        return i < rows && j < columns && !table.empty() ? table[i * columns + j] : 0;
    };
    for (std::size_t cell = table.size(); cell-- > 0;) {
        const std::size_t i = cell / columns;
        const std::size_t j = cell % columns;
        table[cell] =
            sameLine(old[i], now[j]) ? common(i + 1, j + 1) + 1 : std::max(common(i + 1, j), common(i, j + 1));
    }

    std::vector<DiffLine> lines;
    for (std::size_t i = 0, j = 0; i < rows || j < now.size();) {
        if (i < rows && j < columns && sameLine(old[i], now[j])) {
            lines.push_back({DiffLine::Change::Same, std::string(now[j++])});
            ++i;
        } else if (i < rows && (j == columns || common(i + 1, j) >= common(i, j + 1))) {
            lines.push_back({DiffLine::Change::Removed, std::string(old[i++])});
        } else {
            lines.push_back({j < columns ? DiffLine::Change::Added : DiffLine::Change::Same, std::string(now[j])});
            ++j;
        }
    }
    return lines;
}

}  // namespace scrim::editor
