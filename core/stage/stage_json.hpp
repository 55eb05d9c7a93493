// Between stages and JSON values. stage_file.hpp is the interface for text and files.
#pragma once

#include <filesystem>
#include <span>
#include <string_view>
#include <vector>

#include "json/value.hpp"
#include "scrim/problem.hpp"
#include "stage/stage.hpp"

namespace scrim::stage {

/// A json::IsOfFormat.
bool isOfStage(std::span<const std::string_view> keys);

Stage stageFromJson(json::Value root, const std::filesystem::path& file, std::vector<Problem>& problems);
/// With an empty `file`, paths stay absolute.
json::Value stageToJson(const Stage& stage, const std::filesystem::path& file);

}  // namespace scrim::stage
