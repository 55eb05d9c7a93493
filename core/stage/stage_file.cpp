#include "stage/stage_file.hpp"

#include <algorithm>
#include <utility>

#include "io/file.hpp"
#include "json/reader.hpp"
#include "json/writer.hpp"
#include "look/preset.hpp"
#include "stage/stage_json.hpp"

namespace scrim::stage {
namespace {

std::vector<Problem> errorsAmong(std::vector<Problem> problems) {
    std::erase_if(problems, [](const Problem& problem) { return problem.severity != Severity::Error; });
    return problems;
}

}  // namespace

Stage parseStage(std::string_view text, const std::filesystem::path& file, std::vector<Problem>& problems) {
    std::optional<json::Value> root = json::read(text, io::toUtf8(file), problems, {.bytes = maxStageBytes}, isOfStage);
    return root ? stageFromJson(std::move(*root), file, problems) : Stage();
}

Stage readStage(const std::filesystem::path& file, std::vector<Problem>& warnings) {
    std::vector<Problem> problems;
    Stage stage = parseStage(io::readFile(file, maxStageBytes), file, problems);
    if (look::hasErrors(problems)) throw Error(std::move(problems));
    warnings.insert(warnings.end(), problems.begin(), problems.end());
    return stage;
}

std::string formatStage(const Stage& stage, const std::filesystem::path& file) {
    std::string text = json::write(stageToJson(stage, file), maxStageBytes);
    std::vector<Problem> problems;
    parseStage(text, file, problems);
    if (std::vector<Problem> errors = errorsAmong(std::move(problems)); !errors.empty()) throw Error(std::move(errors));
    return text;
}

std::vector<Problem> errorsOf(const Stage& stage) {
    std::vector<Problem> problems;
    stageFromJson(stageToJson(stage, {}), {}, problems);
    return errorsAmong(std::move(problems));
}

bool looksLikeStage(std::string_view text) {
    std::vector<Problem> ignored;
    const std::optional<json::Value> root = json::read(text, {}, ignored, {.bytes = maxStageBytes}, isOfStage);
    const auto ownKeys = {"look", "level", "viewTarget", "camera", "clippingPlane"};
    if (!root) return false;
    const json::Value* characters = root->find("characters");
    return (characters && characters->isArray()) ||
           std::any_of(ownKeys.begin(), ownKeys.end(), [&](const char* key) { return root->find(key) != nullptr; });
}

}  // namespace scrim::stage
