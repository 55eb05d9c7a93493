#pragma once

#include <string>
#include <vector>

namespace scrim::cli {

/// Makes standard output pass UTF-8 through unchanged, and gives the arguments after the program's name as UTF-8.
std::vector<std::string> openConsole(int argc, char** argv);

bool errorsGoToTerminal();

}  // namespace scrim::cli
