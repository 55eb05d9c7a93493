// Paths as text, and the same on every platform. The tools reach these through io/file.hpp.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace scrim::look {

std::filesystem::path pathFromUtf8(std::string_view text);
/// With forward slashes on every platform.
std::string toUtf8(const std::filesystem::path& path);

}  // namespace scrim::look
