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

/// look::resolveLook() for one of several, which a pattern such as *.json may have matched: a stage is an error.
look::Resolved resolveListedLook(const std::filesystem::path& fileOrBuiltIn);
/// Without those that name a file, or a built-in look, again.
std::vector<std::filesystem::path> withoutRepeats(const std::vector<std::filesystem::path>& files);

/// Every file that a look was read from.
std::vector<io::UsedFile> filesOf(const std::filesystem::path& fileOrBuiltIn, const look::Resolved& resolved);
/// Its models with their buffers and textures, and its sprites.
std::vector<io::UsedFile> filesOf(const stage::Scene& scene);

}  // namespace scrim::cli
