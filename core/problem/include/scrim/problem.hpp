#pragma once

#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

namespace scrim {

enum class Severity { Warning, Error };

/// Something wrong with a file, a value or a frame.
struct Problem {
    Severity severity = Severity::Error;
    std::string code;     ///< Stable, in kebab case: "out-of-range". docs/problems.md lists them.
    std::string message;  ///< A sentence for people: the value, and what is allowed.
    std::string path;     ///< JSON path, if there is one: "characterSilhouette.fillOpacity".
    std::string file;     ///< UTF-8; empty if no file is involved.
    int line = 0;         ///< From 1; 0 if not known.
    int column = 0;

    bool operator==(const Problem&) const = default;
};

/// One line: "forest.json: error: characterSilhouette.fillOpacity: 55 is not in 0..1. [out-of-range]".
std::string toString(const Problem& problem);

/// Receives problems. An empty one writes to standard error.
using Log = std::function<void(const Problem&)>;

/// How errors reach the host. Warnings go to the log in both modes.
enum class Mode {
    Development,  ///< An error throws scrim::Error.
    Deployed,     ///< Nothing throws: the error is logged once and no silhouette is drawn.
};

/// Every problem that was found; what() has one line for each.
class Error : public std::runtime_error {
public:
    explicit Error(std::vector<Problem> problems);
    const std::vector<Problem>& problems() const noexcept { return problems_; }

private:
    std::vector<Problem> problems_;
};

}  // namespace scrim
