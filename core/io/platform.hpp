// What file.cpp needs of the operating system.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>
#include <system_error>

namespace scrim::io::platform {

/// Creates `file`, which must not exist, and returns once the bytes are on the disk.
std::error_code writeDurably(const std::filesystem::path& file, std::string_view bytes);
/// Renames `from` over `to` atomically.
std::error_code replaceDurably(const std::filesystem::path& from, const std::filesystem::path& to);
/// Nothing if the variable is unset or empty.
std::optional<std::filesystem::path> pathFromEnvironment(const char* name);
/// Where programs keep this user's state.
std::optional<std::filesystem::path> userStateRoot();

}  // namespace scrim::io::platform
