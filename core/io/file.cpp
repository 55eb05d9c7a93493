#include "io/file.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <fstream>
#include <random>

#include "io/platform.hpp"
#include "scrim/problem.hpp"

namespace scrim::io {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(const fs::path& file, const char* code, std::string message) {
    throw Error({Problem{.code = code, .message = std::move(message), .file = toUtf8(file)}});
}

[[noreturn]] void failToSave(const fs::path& file, const std::string& cause) {
    fail(file, "file-unwritable", fmt::format("Could not save: {}.", cause));
}

std::string lastError() {
    return std::generic_category().message(errno);
}

void writeInPlace(const fs::path& file, std::string_view bytes) {
    std::ofstream stream(file, std::ios::binary);
    if (!stream.write(bytes.data(), static_cast<std::streamsize>(bytes.size())).flush()) failToSave(file, lastError());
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

void saveFile(const fs::path& file, std::string_view bytes) {
    std::error_code ignored;
    const fs::file_status old = fs::status(file, ignored);
    if (fs::is_directory(old)) failToSave(file, "this is a folder");
    if (fs::is_other(old)) return writeInPlace(file, bytes);
    // Renaming needs only the folder's permission, and would pass over the file's own.
    if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none) {
        failToSave(file, "the file is read-only");
    }

    std::error_code error;
    const fs::path target = fs::exists(old) ? fs::canonical(file, error) : file;
    if (error) failToSave(file, error.message());
    const fs::path draft = target.parent_path() / fmt::format(".scrim-{:08x}.tmp", std::random_device{}());
    error = platform::writeDurably(draft, bytes);
    if (!error && fs::exists(old)) fs::permissions(draft, old.permissions(), ignored);
    if (!error) error = platform::replaceDurably(draft, target);
    if (error) {
        if (error != std::errc::file_exists) fs::remove(draft, ignored);
        failToSave(file, error == std::errc::no_such_file_or_directory ? "its folder does not exist" : error.message());
    }
}

std::optional<FileStamp> stampOf(const fs::path& file) {
    std::error_code sizeError;
    std::error_code timeError;
    const FileStamp stamp{fs::last_write_time(file, timeError), fs::file_size(file, sizeError)};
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
