#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "io/file.hpp"
#include "io/platform.hpp"

namespace scrim::io {
namespace platform {
namespace {

std::error_code errorOf(bool succeeded) {
    return succeeded ? std::error_code() : std::error_code(errno, std::generic_category());
}

}  // namespace

std::error_code writeDurably(const std::filesystem::path& file, std::string_view bytes) {
    // Left alone, passing the file size limit kills the process, and its unsaved work with it.
    if (const auto handler = std::signal(SIGXFSZ, SIG_IGN); handler != SIG_DFL) std::signal(SIGXFSZ, handler);

    const int descriptor = open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor < 0) return errorOf(false);
    std::error_code error;
    while (!bytes.empty() && !error) {
        const ssize_t written = write(descriptor, bytes.data(), bytes.size());
        error = errorOf(written >= 0 || errno == EINTR);
        if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    if (!error) error = errorOf(fsync(descriptor) == 0 || errno == EINVAL);
    const std::error_code closing = errorOf(close(descriptor) == 0);
    return error ? error : closing;
}

std::error_code replaceDurably(const std::filesystem::path& from, const std::filesystem::path& to) {
    if (std::rename(from.c_str(), to.c_str()) != 0) return errorOf(false);
    // The file is in place by now, so a folder that cannot be synchronised is no failure.
    const int folder = open(to.has_parent_path() ? to.parent_path().c_str() : ".", O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    return {};
}

std::optional<std::filesystem::path> pathFromEnvironment(const char* name) {
    const char* value = std::getenv(name);
    if (!value || !*value) return std::nullopt;
    return value;
}

std::optional<std::filesystem::path> userStateRoot() {
    if (auto state = pathFromEnvironment("XDG_STATE_HOME")) return state;
    if (const auto home = pathFromEnvironment("HOME")) return *home / ".local" / "state";
    return std::nullopt;
}

}  // namespace platform

std::filesystem::path programFolder() {
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path();
}

FileLock::FileLock(const std::filesystem::path& file) {
    const int descriptor = open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (descriptor < 0) return;
    if (flock(descriptor, LOCK_EX | LOCK_NB) == 0) {
        handle_ = descriptor;
    } else {
        close(descriptor);
    }
}

FileLock::~FileLock() {
    if (held()) close(static_cast<int>(handle_));
}

}  // namespace scrim::io
