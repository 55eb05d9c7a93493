#include "cli/outputs.hpp"

#include <fmt/core.h>

#include "cli/command.hpp"
#include "io/file.hpp"

namespace scrim::cli {

void requireExtension(const std::string& option, const std::filesystem::path& file, const std::string& extension) {
    if (!file.has_extension() || io::extensionOf(file) == extension) return;
    throw UsageError(fmt::format("{}: \"{}\" does not end in {}, which is the format that is written.", option,
                                 io::toUtf8(file), extension));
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
