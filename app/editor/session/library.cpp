#include "editor/session/library.hpp"

#include "io/file.hpp"

namespace scrim::editor {
namespace {

void addLook(std::vector<LibraryLook>& looks, LibraryLook::Shelf shelf, const std::filesystem::path& source,
             look::Preset preset, look::Resolved resolved) {
    if (!resolved.ok()) return;
    if (resolved.look.name.empty()) resolved.look.name = io::toUtf8(source.stem());
    const bool lacksSilhouette = !resolved.look.characterSilhouette && !preset.resolveBase().look.characterSilhouette;
    looks.push_back({shelf, source, std::move(preset), std::move(resolved.look), lacksSilhouette});
}

}  // namespace

std::vector<LibraryLook> listUsersLooks(const Family& family) {
    std::vector<LibraryLook> looks;
    for (const FamilyLook& each : family.looks()) {
        if (each.isUsers && each.preset)
            addLook(looks, LibraryLook::Shelf::Nearby, each.file, *each.preset, each.resolved);
    }
    return looks;
}

std::vector<LibraryLook> listStockLooks(const std::filesystem::path& examples) {
    std::vector<LibraryLook> looks;
    for (const std::string_view name : builtInLookNames()) {
        const look::Preset preset = look::Preset::open(name);
        addLook(looks, LibraryLook::Shelf::BuiltIn, name, preset, preset.resolve());
    }
    for (const auto& file : readFamilyFiles({examples}, {})) {
        if (file->kind == FileKind::Look && file->preset && !builtInLook(io::toUtf8(file->path.stem())))
            addLook(looks, LibraryLook::Shelf::Example, file->path, *file->preset, file->preset->resolve());
    }
    return looks;
}

Look lookAfterChoosing(const LibraryLook& offered, const Look& current) {
    Look result = offered.look;
    result.name = current.name;
    if (offered.lacksSilhouette) result.characterSilhouette = current.characterSilhouette;
    return result;
}

void choose(look::Preset& preset, const LibraryLook& offered, const Look& current) {
    look::Preset chosen = offered.preset;
    chosen.remove("$schema");
    chosen.moveTo(preset.file());
    // A look that is based on the open file would now be based on itself.
    if (!chosen.resolve().ok()) chosen = look::Preset::parse(exportLook(offered.look), preset.file());
    if (offered.lacksSilhouette) chosen.keepSilhouetteOf(current);
    if (!preset.file().empty()) chosen.setName(preset.name());
    preset.takeValuesOf(std::move(chosen));
}

}  // namespace scrim::editor
