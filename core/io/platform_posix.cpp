#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <tuple>

#include "io/file.hpp"
#include "io/platform.hpp"

namespace scrim::io {
namespace platform {
namespace {

std::error_code errorOf(bool succeeded) {
    return succeeded ? std::error_code() : std::error_code(errno, std::generic_category());
}

/// Left alone, passing the file size limit kills the process, and its unsaved work with it.
void surviveSizeLimit() {
    if (const auto handler = std::signal(SIGXFSZ, SIG_IGN); handler != SIG_DFL) std::signal(SIGXFSZ, handler);
}

/// The lock tells removeIfAbandoned() that the writer lives. -1 on failure.
int createLocked(const std::filesystem::path& draft) {
    for (;;) {
        const int descriptor = open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        struct stat status {};
        if (descriptor < 0 || flock(descriptor, LOCK_EX) != 0 || fstat(descriptor, &status) != 0 || status.st_nlink > 0)
            return descriptor;
        close(descriptor);  // Another save removed it before it was locked.
    }
}

/// As far as this user may: only root can give a file away.
void copyPermissions(const std::filesystem::path& file, int descriptor) {
    struct stat old {};
    if (stat(file.c_str(), &old) != 0) return;
    std::ignore = fchown(descriptor, static_cast<uid_t>(-1), old.st_gid);
    std::ignore = fchown(descriptor, old.st_uid, static_cast<gid_t>(-1));
    fchmod(descriptor, old.st_mode & 0777);
}

/// The file is in place by now, so a folder that cannot be synchronised is no failure.
void synchroniseFolder(const std::filesystem::path& folder) {
    const int descriptor = open(folder.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return;
    fsync(descriptor);
    close(descriptor);
}

}  // namespace

std::optional<int> descriptorNamed(const std::filesystem::path& file) {
    std::error_code ignored;
    if (file.parent_path() != std::filesystem::canonical("/dev/fd", ignored)) return std::nullopt;
    return std::stoi(file.filename());
}

std::error_code writeToDescriptor(int descriptor, std::string_view bytes) {
    surviveSizeLimit();
    while (!bytes.empty()) {
        const ssize_t written = write(descriptor, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return errorOf(false);
        if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return {};
}

std::error_code whyUnwritable(const std::filesystem::path& fileOrFolder) {
    return errorOf(faccessat(AT_FDCWD, fileOrFolder.c_str(), W_OK, AT_EACCESS) == 0);
}

std::error_code replaceThrough(const std::filesystem::path& draft, const std::filesystem::path& file,
                               const Content& content) {
    const int descriptor = createLocked(draft);
    if (descriptor < 0) return errorOf(false);
    copyPermissions(file, descriptor);
    std::error_code error =
        content.pour([descriptor](std::string_view bytes) { return writeToDescriptor(descriptor, bytes); });
    if (!error) error = errorOf(fsync(descriptor) == 0 || errno == EINVAL);
    if (!error) error = errorOf(std::rename(draft.c_str(), file.c_str()) == 0);
    if (error) unlink(draft.c_str());
    close(descriptor);
    if (!error) synchroniseFolder(file.parent_path());
    return error;
}

std::FILE* openScratch(const std::filesystem::path& file) {
    surviveSizeLimit();
    std::FILE* stream = std::fopen(file.c_str(), "w+xe");
    if (stream) unlink(file.c_str());
    return stream;
}

void removeIfAbandoned(const std::filesystem::path& draft) {
    const int descriptor = open(draft.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) return;
    if (flock(descriptor, LOCK_SH | LOCK_NB) == 0) unlink(draft.c_str());
    close(descriptor);
}

std::optional<Identity> identityOf(const std::filesystem::path& file) {
    struct stat about {};
    if (stat(file.c_str(), &about) != 0 || !(S_ISREG(about.st_mode) || S_ISDIR(about.st_mode))) return std::nullopt;
    return Identity(about.st_dev, about.st_ino);
}

bool sameName(const std::filesystem::path& one, const std::filesystem::path& other) {
    return one == other;
}

std::filesystem::file_time_type lastWritten(const std::filesystem::path& file, std::error_code& error) {
    return std::filesystem::last_write_time(file, error);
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
