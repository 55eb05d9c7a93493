#ifdef _WIN32

#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>

#include <algorithm>
#include <string>

#include "io/file.hpp"
#include "io/platform.hpp"

namespace scrim::io {
namespace platform {
namespace {

std::error_code errorOf(bool succeeded) {
    return succeeded ? std::error_code() : std::error_code(static_cast<int>(GetLastError()), std::system_category());
}

}  // namespace

std::error_code writeDurably(const std::filesystem::path& file, std::string_view bytes) {
    const HANDLE handle =
        CreateFileW(file.c_str(), GENERIC_WRITE, 0, nullptr, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr);
    if (handle == INVALID_HANDLE_VALUE) return errorOf(false);
    std::error_code error;
    while (!bytes.empty() && !error) {
        const auto piece = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), 1U << 30));
        DWORD written = 0;
        error = errorOf(WriteFile(handle, bytes.data(), piece, &written, nullptr));
        bytes.remove_prefix(written);
    }
    if (!error) error = errorOf(FlushFileBuffers(handle));
    CloseHandle(handle);
    return error;
}

std::error_code replaceDurably(const std::filesystem::path& from, const std::filesystem::path& to) {
    return errorOf(MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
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
