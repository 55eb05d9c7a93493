#include "cli/outputs.hpp"

#include <fmt/core.h>

#include <set>

#include "cli/command.hpp"
#include "io/file.hpp"
#include "stage/stage_file.hpp"

namespace scrim::cli {

void requireExtension(const std::string& option, const std::filesystem::path& file, const std::string& extension) {
    if (!file.has_extension() || io::extensionOf(file) == extension) return;
    throw UsageError(fmt::format("{}: \"{}\" does not end in {}, which is the format that is written.", option,
                                 io::toUtf8(file), extension));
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

std::vector<io::UsedFile> filesOf(const std::filesystem::path& fileOrBuiltIn, const look::Resolved& resolved) {
    std::vector<io::UsedFile> files;
    if (!builtInLook(io::toUtf8(fileOrBuiltIn))) files.push_back({fileOrBuiltIn, "the look"});
    for (const std::filesystem::path& base : resolved.baseFiles) files.push_back({base, "a base of the look"});
    return files;
}

std::vector<io::UsedFile> filesOf(const stage::Scene& scene) {
    std::vector<io::UsedFile> files;
    for (const auto& [key, asset] : scene.assets()) {
        files.push_back({key.file, key.kind == stage::AssetKey::Kind::Model ? "a model" : "a sprite's image"});
        const std::string role = "a part of " + io::toUtf8(key.file.filename());
        for (const std::filesystem::path& file : asset->model().dependencies) files.push_back({file, role});
    }
    return files;
}

}  // namespace scrim::cli
