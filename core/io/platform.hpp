// What core/io needs of the operating system.
#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <optional>
#include <string_view>
#include <system_error>
#include <utility>

namespace scrim::io::platform {

using Write = std::function<std::error_code(std::string_view bytes)>;

/// Bytes that need not be in memory all at once.
struct Content {
    std::uintmax_t size = 0;
    /// Gives them in pieces, from the start, until one fails.
    std::function<std::error_code(const Write& write)> pour;
};

/// The open file of this process that `file` is the name of, as /dev/stdout is of 1.
std::optional<int> descriptorNamed(const std::filesystem::path& file);
std::error_code writeToDescriptor(int descriptor, std::string_view bytes);

/// Why this user may not write that file, or make files in that folder. It must exist.
std::error_code whyUnwritable(const std::filesystem::path& fileOrFolder);
/// Creates `draft`, which must not exist, and once the bytes are on the disk puts it in the place of `file`, whose
/// permissions it takes. No draft is left unless the process dies.
std::error_code replaceThrough(const std::filesystem::path& draft, const std::filesystem::path& file,
                               const Content& content);
/// Creates a file for writing and reading that is gone once it is closed, however the process ends. Null, with errno
/// set, on failure.
std::FILE* openScratch(const std::filesystem::path& file);
/// Removes a draft, unless replaceThrough() is at work on it in any process.
void removeIfAbandoned(const std::filesystem::path& draft);

/// A disk, and a number on it.
using Identity = std::pair<std::uint64_t, std::uint64_t>;
/// The same for every name of a file or folder. Nothing for anything else.
std::optional<Identity> identityOf(const std::filesystem::path& file);
/// Whether one folder would take both names for the same file.
bool sameName(const std::filesystem::path& one, const std::filesystem::path& other);
/// As finely as the file system keeps it.
std::filesystem::file_time_type lastWritten(const std::filesystem::path& file, std::error_code& error);

/// Nothing if the variable is unset or empty.
std::optional<std::filesystem::path> pathFromEnvironment(const char* name);
/// Where programs keep this user's state.
std::optional<std::filesystem::path> userStateRoot();

}  // namespace scrim::io::platform
