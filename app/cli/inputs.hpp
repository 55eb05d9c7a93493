// Tells looks from stages among a command's arguments. A file with the keys of both is what it was given as.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "look/preset.hpp"

namespace scrim::cli {

/// Of what was given as a stage. Nothing if it is one, or does not parse, which is told on loading.
std::optional<look::Preset> presetAmongStages(const std::filesystem::path& file);
/// Whether what was given as a look has a stage's keys and none of a look's, as when *.json matched both.
bool isStageAndNoLook(const std::filesystem::path& fileOrBuiltIn);
/// look::resolveLook(), but such a stage is an error, and not the neutral look.
look::Resolved resolveGivenLook(const std::filesystem::path& fileOrBuiltIn);
/// Without those that name a file, or a built-in look, again.
std::vector<std::filesystem::path> withoutRepeats(const std::vector<std::filesystem::path>& files);

}  // namespace scrim::cli
