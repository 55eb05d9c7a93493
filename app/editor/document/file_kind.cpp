#include "editor/document/file_kind.hpp"

#include <algorithm>

#include "io/file.hpp"
#include "model/load.hpp"
#include "scrim/look.hpp"
#include "stage/stage_file.hpp"

namespace scrim::editor {

std::vector<std::string> extensionsOf(FileKind kind) {
    if (kind == FileKind::Model) return {model::modelExtensions.begin(), model::modelExtensions.end()};
    if (kind == FileKind::Image) return {".png", ".jpg", ".jpeg", ".webp"};
    if (kind == FileKind::Unknown) return {};
    return {".json", ".jsonc"};
}

bool hasExtensionOf(FileKind kind, const std::filesystem::path& file) {
    const std::vector<std::string> extensions = extensionsOf(kind);
    return std::find(extensions.begin(), extensions.end(), io::extensionOf(file)) != extensions.end();
}

FileKind kindOf(const std::filesystem::path& file) {
    if (hasExtensionOf(FileKind::Model, file)) return FileKind::Model;
    if (hasExtensionOf(FileKind::Image, file)) return FileKind::Image;
    if (builtInLook(io::toUtf8(file))) return FileKind::Look;
    if (!hasExtensionOf(FileKind::Look, file)) return FileKind::Unknown;
    try {
        return stage::looksLikeStage(io::readFile(file, stage::maxStageBytes)) ? FileKind::Stage : FileKind::Look;
    } catch (const Error&) {
        // Opening it will say what is wrong.
        return FileKind::Look;
    }
}

bool isShippedIn(const std::filesystem::path& dataFolder, const std::filesystem::path& file) {
    if (dataFolder.empty() || file.empty()) return false;
    const auto isUnder = [&](const char* folder) {
        const std::filesystem::path way =
            io::normalPath(file).lexically_relative(io::normalPath(dataFolder / folder / "."));
        return !way.empty() && *way.begin() != "..";
    };
    return isUnder("assets") || isUnder("presets");
}

}  // namespace scrim::editor
