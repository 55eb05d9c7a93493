#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "look/paths.hpp"
#include "scrim/look.hpp"

namespace scrim::look {

/// Through `reader`, or from disk if that is empty. From disk it stops one byte past the largest preset allowed.
std::optional<std::string> readPresetFile(const std::filesystem::path& file, const FileReader& reader);

}  // namespace scrim::look
