#include "editor/session/family_files.hpp"

#include <algorithm>
#include <chrono>
#include <map>

#include "editor/session/folder_listing.hpp"
#include "json/reader.hpp"
#include "stage/stage_file.hpp"

namespace scrim::editor {
namespace {

/// For a file that does not parse, by the keys that it seems to have.
FileKind guessKind(const std::string& text) {
    const std::string lower = io::lowerCase(text);
    const auto hasKey = [&](std::string_view key) {
        return lower.find('"' + io::lowerCase(key) + '"') != std::string::npos;
    };
    if (hasKey("level") || hasKey("camera") || hasKey("model")) return FileKind::Stage;
    const auto sections = look::sections();
    const auto hasSection = [&](const look::Section& section) { return !section.key.empty() && hasKey(section.key); };
    return hasKey("base") || std::any_of(sections.begin(), sections.end(), hasSection) ? FileKind::Look
                                                                                       : FileKind::Unknown;
}

bool mayBeHalfWritten(const FamilyFile& file) {
    if (file.errors.empty() || !file.stamp) return false;
    const auto age = std::filesystem::file_time_type::clock::now() - file.stamp->written;
    return std::chrono::abs(age) < std::chrono::milliseconds(500);
}

}  // namespace

FamilyFile readFamilyFile(const std::filesystem::path& path) {
    FamilyFile file{.path = path, .stamp = io::stampOf(path)};
    std::string text;
    try {
        text = io::readFile(path, stage::maxStageBytes);
        if (stage::looksLikeStage(text)) {
            file.kind = FileKind::Stage;
            std::vector<Problem> warnings;
            file.stage = stage::readStage(path, warnings);
        } else if (text.size() <= json::Limits().bytes) {
            file.preset = look::Preset::parse(text, path);
            if (setsAnything(*file.preset)) file.kind = FileKind::Look;
        }
    } catch (const Error& error) {
        file.errors = error.problems();
        if (file.kind == FileKind::Unknown && file.errors.front().code != "wrong-type") file.kind = guessKind(text);
    }
    return file;
}

FamilyFiles readFamilyFiles(const std::vector<std::filesystem::path>& folders, const FamilyFiles& before) {
    std::map<std::filesystem::path, std::shared_ptr<const FamilyFile>> known;
    for (const auto& file : before) known[file->path] = file;
    FamilyFiles files;
    for (const std::filesystem::path& folder : folders) {
        for (const FolderEntry& entry : listFolder(folder, extensionsOf(FileKind::Look)).entries) {
            if (entry.isFolder || files.size() == mostFamilyFiles) continue;
            const std::filesystem::path path = folder / io::pathFromUtf8(entry.name);
            std::shared_ptr<const FamilyFile> file = known[path];
            if (!file || file->stamp != io::FileStamp{entry.written, entry.bytes}) {
                FamilyFile fresh = readFamilyFile(path);
                if (file && fresh.kind == FileKind::Unknown && !fresh.errors.empty()) fresh.kind = file->kind;
                if (!file || !mayBeHalfWritten(fresh)) file = std::make_shared<const FamilyFile>(std::move(fresh));
            }
            files.push_back(std::move(file));
        }
    }
    return files;
}

}  // namespace scrim::editor
