#include "editor/document/file_kind.hpp"

#include "io/file.hpp"
#include "model/load.hpp"
#include "scrim/look.hpp"
#include "stage/stage_file.hpp"

namespace scrim::editor {

FileKind kindOf(const std::filesystem::path& file) {
    if (model::hasModelExtension(file)) return FileKind::Model;
    if (builtInLook(io::toUtf8(file))) return FileKind::Look;
    const std::string extension = io::extensionOf(file);
    for (const std::string_view image : {".png", ".jpg", ".jpeg", ".webp"}) {
        if (extension == image) return FileKind::Image;
    }
    if (extension != ".json" && extension != ".jsonc") return FileKind::Unknown;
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
