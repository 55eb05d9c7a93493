#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace scrim::editor {

struct DiffLine {
    enum class Change { Same, Added, Removed };

    Change change = Change::Same;
    std::string text;

    bool operator==(const DiffLine&) const = default;
};

/// The lines of `after`, with those that `before` has lost put in their places. A comma that comes or goes at the end
/// of a line, as JSON's do when a key is added, is no change.
std::vector<DiffLine> diffLines(std::string_view before, std::string_view after);

}  // namespace scrim::editor
