// Real ways for a save to fail.
#pragma once

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <tuple>

#include "scrim/problem.hpp"

namespace scrim::test {

/// While it lives, the system refuses to let any file grow past that size, as it does when a disk is full.
class FullDisk {
public:
    explicit FullDisk(rlim_t bytesLeft) {
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit limit{bytesLeft, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &before_); }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;

private:
    rlimit before_{};
};

/// While it lives, permissions count. Root may write anywhere, so it acts as another user meanwhile.
class OrdinaryUser {
public:
    OrdinaryUser() : user_(geteuid()) {
        constexpr uid_t nobody = 65534;
        if (user_ == 0 && seteuid(nobody) != 0) throw std::runtime_error("Could not give up root's rights.");
    }
    ~OrdinaryUser() { std::ignore = seteuid(user_); }
    OrdinaryUser(const OrdinaryUser&) = delete;
    OrdinaryUser& operator=(const OrdinaryUser&) = delete;

private:
    uid_t user_;
};

/// While it lives, nothing can be created in the folder.
class ReadOnlyFolder {
public:
    explicit ReadOnlyFolder(std::filesystem::path folder) : folder_(std::move(folder)) {
        std::filesystem::permissions(folder_, static_cast<std::filesystem::perms>(0555));
        user_.emplace();
    }
    ~ReadOnlyFolder() {
        user_.reset();
        std::error_code ignored;
        std::filesystem::permissions(folder_, static_cast<std::filesystem::perms>(0755), ignored);
    }
    ReadOnlyFolder(const ReadOnlyFolder&) = delete;
    ReadOnlyFolder& operator=(const ReadOnlyFolder&) = delete;

private:
    std::filesystem::path folder_;
    std::optional<OrdinaryUser> user_;
};

/// Runs `work` in a process of its own, and kills that outright as soon as `isTime` holds.
inline void killWhen(const std::function<void()>& work, const std::function<bool()>& isTime) {
    const pid_t child = fork();
    if (child < 0) throw std::runtime_error("Could not start a process.");
    if (child == 0) {
        try {
            work();
        } catch (...) {
            _exit(2);
        }
        _exit(1);
    }
    while (!isTime()) {
        if (waitpid(child, nullptr, WNOHANG) == child)
            throw std::runtime_error("The process ended before it was killed.");
        usleep(200);
    }
    kill(child, SIGKILL);
    waitpid(child, nullptr, 0);
}

/// The first problem that `action` throws; one without a code if it throws nothing.
inline Problem problemFrom(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.problems().front();
    }
    return {};
}

}  // namespace scrim::test
