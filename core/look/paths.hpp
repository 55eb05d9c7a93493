// Paths as text, and the same on every platform. The tools reach these through io/file.hpp.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace scrim::look {

std::filesystem::path pathFromUtf8(std::string_view text);
/// With forward slashes on every platform.
std::string toUtf8(const std::filesystem::path& path);

// The std::filesystem of mingw takes \\server\share for a folder of the current drive, and so do its operator/,
// lexically_normal(), lexically_relative() and absolute(). Use these in their place.

/// `path` as seen from `folder`.
std::filesystem::path pathIn(const std::filesystem::path& folder, const std::filesystem::path& path);
/// Without "." and "..", by its text alone.
std::filesystem::path plainPath(const std::filesystem::path& path);
/// Absolute and plain, with links resolved, since ".." on disk leads from where a folder really is. It need not exist.
std::filesystem::path realFolder(const std::filesystem::path& folder);
/// The way from `folder` to `path`, both absolute and plain; `path` itself if it is on another drive or share.
std::filesystem::path relativePath(const std::filesystem::path& path, const std::filesystem::path& folder);

}  // namespace scrim::look
