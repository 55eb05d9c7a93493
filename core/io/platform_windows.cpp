#ifdef _WIN32

#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>

#include <algorithm>
#include <chrono>
#include <memory>
#include <string>

#include "io/file.hpp"
#include "io/platform.hpp"

namespace scrim::io {
namespace platform {
namespace {

std::error_code errorOf(bool succeeded) {
    return succeeded ? std::error_code() : std::error_code(static_cast<int>(GetLastError()), std::system_category());
}

constexpr DWORD shareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

/// Null on failure.
Handle openHandle(const std::filesystem::path& file, DWORD access, DWORD sharing, DWORD creation = OPEN_EXISTING,
                  DWORD flags = FILE_ATTRIBUTE_NORMAL) {
    const HANDLE handle = CreateFileW(file.c_str(), access, sharing, nullptr, creation, flags, nullptr);
    return {handle == INVALID_HANDLE_VALUE ? nullptr : handle, &CloseHandle};
}

std::error_code writeToHandle(HANDLE handle, std::string_view bytes) {
    while (!bytes.empty()) {
        const auto piece = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), 1U << 30));
        DWORD written = 0;
        if (!WriteFile(handle, bytes.data(), piece, &written, nullptr)) return errorOf(false);
        bytes.remove_prefix(written);
    }
    return {};
}

/// The room is taken first, so that a full disk leaves what the file held.
std::error_code writeDurably(HANDLE handle, const Content& content) {
    LARGE_INTEGER end{};
    end.QuadPart = static_cast<LONGLONG>(content.size);
    if (!SetFilePointerEx(handle, end, nullptr, FILE_BEGIN) || !SetEndOfFile(handle) ||
        !SetFilePointerEx(handle, {}, nullptr, FILE_BEGIN)) {
        return errorOf(false);
    }
    const std::error_code error =
        content.pour([handle](std::string_view bytes) { return writeToHandle(handle, bytes); });
    return error ? error : errorOf(FlushFileBuffers(handle));
}

std::error_code writeInPlace(const std::filesystem::path& file, const Content& content) {
    const Handle handle = openHandle(file, GENERIC_WRITE, shareAll, OPEN_ALWAYS);
    return handle ? writeDurably(handle.get(), content) : errorOf(false);
}

/// The std::filesystem of mingw sees no links.
bool isLink(const std::filesystem::path& file) {
    WIN32_FIND_DATAW found{};
    const HANDLE search = FindFirstFileW(file.c_str(), &found);
    if (search == INVALID_HANDLE_VALUE) return false;
    FindClose(search);
    return (found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 && found.dwReserved0 == IO_REPARSE_TAG_SYMLINK;
}

bool isHeldOpen(const std::error_code& error) {
    return error.value() == ERROR_ACCESS_DENIED || error.value() == ERROR_SHARING_VIOLATION;
}

/// Windows replaces no file that is open. A game that reloads it, or a virus scanner, soon lets go.
std::error_code renamePatiently(const std::filesystem::path& from, const std::filesystem::path& to) {
    constexpr int attempts = 20;
    constexpr DWORD pauseMilliseconds = 25;
    for (int attempt = 1;; ++attempt) {
        const std::error_code error =
            errorOf(MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
        if (!isHeldOpen(error) || attempt == attempts) return error;
        Sleep(pauseMilliseconds);
    }
}

}  // namespace

std::optional<int> descriptorNamed(const std::filesystem::path& /*file*/) {
    return std::nullopt;
}

std::error_code writeToDescriptor(int /*descriptor*/, std::string_view /*bytes*/) {
    return std::make_error_code(std::errc::not_supported);
}

std::error_code whyUnwritable(const std::filesystem::path& fileOrFolder) {
    // To a folder, this right is that of adding a file.
    const Handle handle =
        openHandle(fileOrFolder, FILE_WRITE_DATA, shareAll, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    return errorOf(handle || GetLastError() != ERROR_ACCESS_DENIED);
}

std::error_code replaceThrough(const std::filesystem::path& draft, const std::filesystem::path& file,
                               const Content& content) {
    // While it is open, removeIfAbandoned() cannot have the draft to itself.
    const Handle handle = openHandle(draft, GENERIC_WRITE, shareAll, CREATE_NEW);
    if (!handle) return errorOf(false);
    std::error_code error = writeDurably(handle.get(), content);
    if (!error) {
        const bool linked = isLink(file);
        if (!linked) error = renamePatiently(draft, file);
        if (!linked && !error) return {};
        // The draft stays until this is done, so that a crash cannot take the new bytes with the old.
        if (linked || isHeldOpen(error)) error = writeInPlace(file, content);
    }
    DeleteFileW(draft.c_str());
    return error;
}

std::FILE* openScratch(const std::filesystem::path& file) {
    return _wfopen(file.c_str(), L"w+bD");
}

void removeIfAbandoned(const std::filesystem::path& draft) {
    openHandle(draft, GENERIC_WRITE | DELETE, 0, OPEN_EXISTING, FILE_FLAG_DELETE_ON_CLOSE);
}

std::optional<Identity> identityOf(const std::filesystem::path& file) {
    const Handle handle = openHandle(file, FILE_READ_ATTRIBUTES, shareAll, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    BY_HANDLE_FILE_INFORMATION about{};
    if (!handle || !GetFileInformationByHandle(handle.get(), &about)) return std::nullopt;
    return Identity(about.dwVolumeSerialNumber, (std::uint64_t{about.nFileIndexHigh} << 32) | about.nFileIndexLow);
}

bool sameName(const std::filesystem::path& one, const std::filesystem::path& other) {
    return CompareStringOrdinal(one.c_str(), -1, other.c_str(), -1, TRUE) == CSTR_EQUAL;
}

std::filesystem::file_time_type lastWritten(const std::filesystem::path& file, std::error_code& error) {
    // The std::filesystem of mingw gives whole seconds.
    const std::filesystem::file_time_type coarse = std::filesystem::last_write_time(file, error);
    const Handle handle = openHandle(file, FILE_READ_ATTRIBUTES, shareAll);
    FILETIME written{};
    if (error || !handle || !GetFileTime(handle.get(), nullptr, nullptr, &written)) return coarse;
    using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;
    const Ticks ticks(std::int64_t{written.dwHighDateTime} << 32 | written.dwLowDateTime);
    return std::chrono::floor<std::chrono::seconds>(coarse) + ticks % std::chrono::seconds(1);
}

std::optional<std::filesystem::path> pathFromEnvironment(const char* name) {
    const wchar_t* value = _wgetenv(pathFromUtf8(name).c_str());
    if (!value || !*value) return std::nullopt;
    return value;
}

std::optional<std::filesystem::path> userStateRoot() {
    return pathFromEnvironment("LOCALAPPDATA");
}

}  // namespace platform

std::filesystem::path programFolder() {
    constexpr DWORD longestPath = 32768;
    std::wstring path(longestPath, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), longestPath));
    return std::filesystem::path(path).parent_path();
}

// A handle that shares nothing is the lock. INVALID_HANDLE_VALUE is -1.
FileLock::FileLock(const std::filesystem::path& file)
    : handle_(reinterpret_cast<std::intptr_t>(
          CreateFileW(file.c_str(), GENERIC_WRITE, 0, nullptr, OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr))) {}

FileLock::~FileLock() {
    if (held()) CloseHandle(reinterpret_cast<HANDLE>(handle_));
}

}  // namespace scrim::io

#endif
