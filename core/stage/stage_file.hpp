// Stages as JSON. docs/stages.md gives the format.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "scrim/problem.hpp"
#include "stage/stage.hpp"

namespace scrim::stage {

inline constexpr int formatVersion = 1;
inline constexpr std::size_t maxStageBytes = 16 << 20;
inline constexpr std::size_t maxItems = 8192;  ///< Of each role, and keys of a path.

/// Appends every problem in the text to `problems`; a value with an error keeps its default. `file` names the
/// problems, and relative paths start from its folder. It opens no file.
Stage parseStage(std::string_view text, const std::filesystem::path& file, std::vector<Problem>& problems);

/// Throws scrim::Error with every problem if any is an error; else appends the warnings.
Stage readStage(const std::filesystem::path& file, std::vector<Problem>& warnings);

/// The text to save as `file`: paths are relative to its folder, and values at their defaults are left out
/// unless they have a comment. Throws scrim::Error, with the reader's problems, if the text would not open again.
std::string formatStage(const Stage& stage, const std::filesystem::path& file);

/// What would stop a stage that was changed in memory from being saved, but for the size of its text.
std::vector<Problem> errorsOf(const Stage& stage);

/// Whether JSON text is a stage rather than a look preset, by its keys.
bool looksLikeStage(std::string_view text);

}  // namespace scrim::stage
