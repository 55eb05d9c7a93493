#include "editor/session/library.hpp"

#include <algorithm>

#include "editor/document/file_kind.hpp"
#include "io/file.hpp"
#include "io/outputs.hpp"

namespace scrim::editor {
namespace {

/// A folder of a game's data may hold thousands of JSON files, and each has to be read to be told from a preset.
constexpr std::size_t mostFilesListed = 64;

std::vector<std::filesystem::path> jsonFilesIn(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (io::extensionOf(entry->path()) == ".json") files.push_back(entry->path());
    }
    std::sort(files.begin(), files.end());
    files.resize(std::min(files.size(), mostFilesListed));
    return files;
}

bool setsAnything(const look::Preset& preset) {
    const auto sections = look::sections();
    return !preset.base().empty() || std::any_of(sections.begin(), sections.end(), [&](const look::Section& section) {
        return preset.isOverridden(section);
    });
}

void addLook(std::vector<LibraryLook>& looks, LibraryLook::Shelf shelf, const std::filesystem::path& source) {
    try {
        look::Preset preset = look::Preset::open(source);
        look::Resolved resolved = preset.resolve();
        if (!resolved.ok() || !setsAnything(preset)) return;
        if (resolved.look.name.empty()) resolved.look.name = io::toUtf8(source.stem());
        const bool lacksSilhouette =
            !resolved.look.characterSilhouette && !preset.resolveBase().look.characterSilhouette;
        looks.push_back({shelf, source, std::move(preset), std::move(resolved.look), lacksSilhouette});
    } catch (const Error&) {
        // It is no preset.
    }
}

}  // namespace

std::vector<LibraryLook> listLooks(const std::filesystem::path& examples, const std::filesystem::path& nearby) {
    std::vector<LibraryLook> looks;
    for (const std::string_view name : builtInLookNames()) addLook(looks, LibraryLook::Shelf::BuiltIn, name);
    for (const std::filesystem::path& file : jsonFilesIn(examples)) {
        if (!builtInLook(io::toUtf8(file.stem()))) addLook(looks, LibraryLook::Shelf::Example, file);
    }
    if (nearby.empty() || io::sameFile(nearby, examples)) return looks;
    for (const std::filesystem::path& file : jsonFilesIn(nearby)) {
        if (kindOf(file) == FileKind::Look) addLook(looks, LibraryLook::Shelf::Nearby, file);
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
