// A command is one file that defines one function from commands.hpp. Only main.cpp knows the argument parser.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "json/value.hpp"
#include "problem/printable.hpp"
#include "scrim/problem.hpp"

namespace scrim::cli {

inline constexpr int exitSuccess = 0;
inline constexpr int exitBadInput = 1;
inline constexpr int exitBadUsage = 2;

struct Option {
    /// "--out" for an option or a flag; "STAGE" for a positional argument.
    std::string name;
    std::string help;
    /// Where the value goes; what it holds beforehand is the default. A bool is a flag, a vector takes many values.
    std::variant<bool*, int*, double*, std::string*, std::filesystem::path*, std::optional<int>*,
                 std::optional<double>*, std::vector<std::filesystem::path>*>
        target;
    /// Stands for the value in --help: "F.png".
    std::string valueName;
    bool required = false;
    /// For a string: the values allowed, in any letter case. It receives the spelling given here.
    std::vector<std::string> choices;
    /// For a vector: it takes one value each time that it is given, and so leaves a positional argument after it alone.
    bool repeats = false;
};

/// The options point into state that `run` keeps alive, by holding a shared_ptr to it.
struct Command {
    std::string name;
    std::string help;
    std::vector<Option> options;
    /// Returns the exit code. A scrim::Error that escapes is printed and exits with 1; a UsageError with 2.
    std::function<int()> run;
};

/// Arguments that parse but make no sense: a size of "12x", or two options that exclude each other.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// To standard error, one line each.
void printProblems(const std::vector<Problem>& problems);

/// Appends those that it does not hold yet: the looks of a family all report what is wrong with their base.
void addNewProblems(std::vector<Problem>& problems, const std::vector<Problem>& more);

/// For --json: an array of objects with severity, code, path, message, file, line and column.
json::Value problemsToJson(const std::vector<Problem>& problems);

/// To standard output, each line through printable(). A name goes through that first, or it could start a line of its
/// own. Throws Error if it cannot be written, as on a full disk.
void printOutput(std::string_view lines);

}  // namespace scrim::cli
