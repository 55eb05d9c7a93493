#include <unistd.h>

#include "cli/console.hpp"

namespace scrim::cli {

std::vector<std::string> openConsole(int argc, char** argv) {
    return {argv + 1, argv + argc};
}

bool errorsGoToTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

}  // namespace scrim::cli
