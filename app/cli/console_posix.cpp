#include "cli/console.hpp"

namespace scrim::cli {

std::vector<std::string> openConsole(int argc, char** argv) {
    return {argv + 1, argv + argc};
}

}  // namespace scrim::cli
