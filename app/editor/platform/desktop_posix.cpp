#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <string>

#include "editor/platform/desktop.hpp"

namespace scrim::editor {

bool openOnDesktop(const std::filesystem::path& file) {
    std::string program = "xdg-open";
    std::string path = file.string();
    const std::array<char*, 3> arguments{program.data(), path.data(), nullptr};
    pid_t child = 0;
    int status = 0;
    return posix_spawnp(&child, program.c_str(), nullptr, nullptr, arguments.data(), environ) == 0 &&
           waitpid(child, &status, 0) == child && status == 0;
}

}  // namespace scrim::editor
