// Between stages and JSON values. stage_file.hpp is the interface for text and files.
#pragma once

#include <filesystem>
#include <vector>

#include "json/value.hpp"
#include "scrim/problem.hpp"
#include "stage/stage.hpp"

namespace scrim::stage {

Stage stageFromJson(json::Value root, const std::filesystem::path& file, std::vector<Problem>& problems);
/// With an empty `file`, paths stay absolute.
json::Value stageToJson(const Stage& stage, const std::filesystem::path& file);

}  // namespace scrim::stage
