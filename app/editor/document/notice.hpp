#pragma once

#include <string>
#include <vector>

#include "scrim/problem.hpp"

namespace scrim::editor {

/// Something to tell the user once.
struct Notice {
    enum class Kind { Info, Warning, Error };

    Kind kind = Kind::Info;
    std::string text;  ///< A line for each problem, each naming its file.
    std::vector<Problem> problems;
};

/// The first few, errors before warnings, without the folders and codes that a terminal gets.
Notice noticeOf(std::vector<Problem> problems);

std::vector<Problem> errorsAmong(std::vector<Problem> problems);

/// "forest.json, line 3: characterSilhouette.fillOpacity"; as much of that as the problem has.
std::string placeOf(const Problem& problem);

}  // namespace scrim::editor
