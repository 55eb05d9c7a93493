#pragma once

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace scrim::test {

/// A program that ends with this object, or with the test if that dies first.
class ChildProcess {
public:
    using Environment = std::map<std::string, std::string>;

    ChildProcess(std::vector<std::string> arguments, const Environment& environment,
                 const std::filesystem::path& folder = ".")
        : id_(fork()) {
        if (id_ < 0) throw std::runtime_error("Cannot start " + arguments.front());
        if (id_ > 0) return;
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        for (const auto& [name, value] : environment) setenv(name.c_str(), value.c_str(), 1);
        std::vector<char*> pointers;
        pointers.reserve(arguments.size() + 1);
        for (std::string& argument : arguments) pointers.push_back(argument.data());
        pointers.push_back(nullptr);
        if (chdir(folder.c_str()) == 0) execvp(pointers.front(), pointers.data());
        perror(pointers.front());
        _exit(127);
    }
    ~ChildProcess() { end(SIGTERM); }
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;

    /// The exit code, or 128 and the signal, once it has ended.
    std::optional<int> status(bool wait = false) {
        int raw = 0;
        if (!status_ && waitpid(id_, &raw, wait ? 0 : WNOHANG) == id_) {
            status_ = WIFEXITED(raw) ? WEXITSTATUS(raw) : 128 + WTERMSIG(raw);
        }
        return status_;
    }

    void end(int signal) {
        if (!status()) kill(id_, signal);
        status(true);
    }

private:
    pid_t id_;
    std::optional<int> status_;
};

}  // namespace scrim::test
