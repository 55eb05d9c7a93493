#include "cli/inputs.hpp"

#include <set>

#include "io/file.hpp"
#include "look/files.hpp"
#include "stage/stage_file.hpp"

namespace scrim::cli {

std::optional<look::Preset> presetAmongStages(const std::filesystem::path& file) {
    const std::string text = look::readPresetFile(file, {}).value_or("");
    try {
        return stage::looksLikeStage(text) ? std::nullopt : std::optional(look::Preset::parse(text, file));
    } catch (const Error&) {
        return std::nullopt;
    }
}

bool isStageAndNoLook(const std::filesystem::path& fileOrBuiltIn) {
    if (builtInLook(io::toUtf8(fileOrBuiltIn))) return false;
    bool isStage = false;
    try {
        const std::string text = io::readFile(fileOrBuiltIn, stage::maxStageBytes);
        isStage = stage::looksLikeStage(text);
        return isStage && !look::setsAnything(look::Preset::parse(text, fileOrBuiltIn));
    } catch (const Error&) {
        return isStage;
    }
}

look::Resolved resolveGivenLook(const std::filesystem::path& fileOrBuiltIn) {
    if (!isStageAndNoLook(fileOrBuiltIn)) return look::resolveLook(fileOrBuiltIn);
    return {.problems = {
                {.code = "not-a-look", .message = "This is a stage, not a look.", .file = io::toUtf8(fileOrBuiltIn)}}};
}

std::vector<std::filesystem::path> withoutRepeats(const std::vector<std::filesystem::path>& files) {
    std::vector<std::filesystem::path> kept;
    std::set<std::filesystem::path> seen;
    for (const std::filesystem::path& file : files) {
        if (seen.insert(builtInLook(io::toUtf8(file)) ? file : io::normalPath(file)).second) kept.push_back(file);
    }
    return kept;
}

}  // namespace scrim::cli
