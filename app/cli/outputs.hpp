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

/// Whether what was given as a look has a stage's keys and none of a look's, as when *.json matched both.
bool isStageAndNoLook(const std::filesystem::path& fileOrBuiltIn);
/// look::resolveLook(), but such a stage is an error, and not the neutral look.
look::Resolved resolveGivenLook(const std::filesystem::path& fileOrBuiltIn);
/// Without those that name a file, or a built-in look, again.
std::vector<std::filesystem::path> withoutRepeats(const std::vector<std::filesystem::path>& files);

/// Every file that a look was read from.
std::vector<io::UsedFile> filesOf(const std::filesystem::path& fileOrBuiltIn, const look::Resolved& resolved);
/// Its models with their buffers and textures, and its sprites.
std::vector<io::UsedFile> filesOf(const stage::Scene& scene);

}  // namespace scrim::cli
