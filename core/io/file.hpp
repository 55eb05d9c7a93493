// Files and paths, the same on every platform. Failures throw scrim::Error, which names the file and the cause.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "look/paths.hpp"

namespace scrim::io {

using look::pathFromUtf8;
using look::pathIn;
using look::toUtf8;

/// Absolute, and without "." and "..": one spelling for comparing and caching. The file need not exist.
std::filesystem::path normalPath(const std::filesystem::path& path);
/// How a file in `folder` refers to `path`: relative, or absolute where no relative path exists (another drive).
std::string relativeUtf8(const std::filesystem::path& path, const std::filesystem::path& folder);
/// Of its ASCII letters only, in any locale.
std::string lowerCase(std::string_view text);
/// In lower case, with its dot: ".glb".
std::string extensionOf(const std::filesystem::path& path);

/// The whole of a regular file. One over `maxBytes` is refused before it is read.
/// Codes: "file-not-found", "file-unreadable", "file-too-large".
std::string readFile(const std::filesystem::path& file, std::uintmax_t maxBytes);

/// Replaces `file` at one stroke, once the bytes are on the disk: whatever happens, it holds the old or the new, whole.
/// It keeps its permissions, and a symbolic link stays one. Devices, pipes and /dev/stdout are simply written to; so,
/// on Windows, is a file that another program keeps open. It clears the folder of what killed saves have left.
/// Code: "file-unwritable".
void saveFile(const std::filesystem::path& file, std::string_view bytes);

/// Differs after a file has changed.
struct FileStamp {
    std::filesystem::file_time_type written;
    std::uintmax_t size = 0;

    bool operator==(const FileStamp&) const = default;
};

/// Nothing if there is no such regular file.
std::optional<FileStamp> stampOf(const std::filesystem::path& file);

/// The folder that holds the running program.
std::filesystem::path programFolder();
/// The folder that holds the shipped assets/ and presets/, whether installed, unpacked or in the build tree.
std::filesystem::path dataFolder();
/// Where Scrim keeps this user's layout, recent files and autosaves: SCRIM_STATE_DIR if it is set, else "scrim" in
/// XDG_STATE_HOME, ~/.local/state or LOCALAPPDATA. It may not exist yet.
std::filesystem::path stateFolder();

/// A claim on a file that ends with this object or with the process, however it dies.
class FileLock {
public:
    /// Creates the file if need be. It does not wait.
    explicit FileLock(const std::filesystem::path& file);
    ~FileLock();
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;

    /// False if another FileLock has the file, or it could not be opened.
    bool held() const { return handle_ != -1; }

private:
    std::intptr_t handle_ = -1;
};

}  // namespace scrim::io
