#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "scrim/look.hpp"

namespace scrim::look {

/// UTF-8, with forward slashes.
std::string pathText(const std::filesystem::path& path);
std::filesystem::path pathFromText(std::string_view utf8);

/// Through `reader`, or from disk if that is empty. From disk it stops one byte past the largest preset allowed.
std::optional<std::string> readPresetFile(const std::filesystem::path& file, const FileReader& reader);

}  // namespace scrim::look
