#include "io/file.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <fstream>

#include "io/platform.hpp"
#include "scrim/problem.hpp"

namespace scrim::io {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(const fs::path& file, const char* code, std::string message) {
    throw Error({Problem{.code = code, .message = std::move(message), .file = toUtf8(file)}});
}

std::string lastError() {
    return std::generic_category().message(errno);
}

}  // namespace

fs::path normalPath(const fs::path& path) {
    const fs::path plain = look::plainPath(look::realFolder(path.parent_path()) / path.filename());
    return plain.has_filename() ? plain : plain.parent_path();
}

std::string relativeUtf8(const fs::path& path, const fs::path& folder) {
    return toUtf8(look::relativePath(normalPath(path), look::realFolder(folder)));
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
    }
    return lower;
}

std::string extensionOf(const fs::path& path) {
    return lowerCase(toUtf8(path.extension()));
}

std::string readFile(const fs::path& file, std::uintmax_t maxBytes) {
    std::error_code error;
    const fs::file_status status = fs::status(file, error);
    if (status.type() == fs::file_type::not_found) fail(file, "file-not-found", "There is no such file.");
    if (fs::is_directory(status)) fail(file, "file-unreadable", "This is a folder, not a file.");
    if (!error && !fs::is_regular_file(status)) fail(file, "file-unreadable", "This is not a regular file.");
    const std::uintmax_t size = fs::file_size(file, error);
    if (error) fail(file, "file-unreadable", fmt::format("Could not read: {}.", error.message()));
    if (size > maxBytes) {
        fail(file, "file-too-large", fmt::format("The file has {} bytes; the limit is {}.", size, maxBytes));
    }

    std::ifstream stream(file, std::ios::binary);
    if (!stream) fail(file, "file-unreadable", fmt::format("Could not read: {}.", lastError()));
    std::string bytes(static_cast<std::size_t>(size), '\0');
    if (!stream.read(bytes.data(), static_cast<std::streamsize>(size))) {
        fail(file, "file-unreadable", "The file ended early: it may be being written.");
    }
    return bytes;
}

std::optional<FileStamp> stampOf(const fs::path& file) {
    std::error_code sizeError;
    std::error_code timeError;
    const FileStamp stamp{platform::lastWritten(file, timeError), fs::file_size(file, sizeError)};
    return sizeError || timeError ? std::nullopt : std::optional(stamp);
}

fs::path dataFolder() {
    std::error_code ignored;
    const fs::path beside = programFolder() / "share" / "scrim";
    const fs::path data = fs::exists(beside, ignored) ? beside : programFolder().parent_path() / "share" / "scrim";
    return normalPath(data / ".");
}

fs::path stateFolder() {
    if (const auto chosen = platform::pathFromEnvironment("SCRIM_STATE_DIR")) return *chosen;
    const auto root = platform::userStateRoot();
    return (root ? *root : fs::temp_directory_path()) / "scrim";
}

}  // namespace scrim::io
