// For test programs that CMake gives SCRIM_PROGRAM, the path of the scrim executable.
#pragma once

#include <sys/wait.h>

#include <cstdlib>
#include <string>
#include <vector>

#include "support/scratch_folder.hpp"

namespace scrim::test {

struct Outcome {
    int exitCode = 0;  ///< 128 and above if a signal ended it.
    std::string output;
    std::string errors;
};

inline std::string quoteForShell(const std::string& word) {
    std::string quoted = "'";
    for (const char letter : word) quoted += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
    return quoted + "'";
}

/// Runs scrim in `folder`, with no display.
inline Outcome runScrim(const ScratchFolder& folder, const std::vector<std::string>& arguments) {
    const ScratchFolder captured;
    std::string command = "cd " + quoteForShell(folder.path().string());
    command += " && env -u DISPLAY -u WAYLAND_DISPLAY " + quoteForShell(SCRIM_PROGRAM);
    for (const std::string& argument : arguments) command.append(" ").append(quoteForShell(argument));
    command += " >" + quoteForShell((captured.path() / "output").string());
    command += " 2>" + quoteForShell((captured.path() / "errors").string());
    const int status = std::system(command.c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), captured.read("output"),
            captured.read("errors")};
}

}  // namespace scrim::test
