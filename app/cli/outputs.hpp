// What a command checks of the files that it will write, beside io::checkOutputs().
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "io/outputs.hpp"
#include "look/preset.hpp"
#include "stage/scene.hpp"

namespace scrim::cli {

/// Throws UsageError if the name has an extension, and so promises a format, other than that one: ".png".
void requireExtension(const std::string& option, const std::filesystem::path& file, const std::string& extension);

/// Every file that a look was read from.
std::vector<io::UsedFile> filesOf(const std::filesystem::path& fileOrBuiltIn, const look::Resolved& resolved);
/// Its models with their buffers and textures, and its sprites.
std::vector<io::UsedFile> filesOf(const stage::Scene& scene);

}  // namespace scrim::cli
