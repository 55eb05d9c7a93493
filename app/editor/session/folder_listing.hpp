// The file browser's view of the disk, apart from how it is drawn.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace scrim::editor {

struct FolderEntry {
    std::string name;
    bool isFolder = false;
    std::uintmax_t bytes = 0;
    std::filesystem::file_time_type written;
};

struct FolderListing {
    /// Folders first, then in natural order: "wall 2" before "Wall 10".
    std::vector<FolderEntry> entries;
    std::string failure;  ///< Why it could not be read; else empty.
};

/// The folders, and the files with one of `extensions` (".glb"), whose names do not start with a dot.
FolderListing listFolder(const std::filesystem::path& folder, std::span<const std::string> extensions);

struct Place {
    std::string name;
    std::filesystem::path folder;
};

/// The user's home, its usual folders and the drives: those that exist.
std::vector<Place> usualPlaces();

/// What someone means by a path that they type or paste while in `folder`: it may be quoted, or start with "~".
std::filesystem::path resolveTypedPath(std::string_view typed, const std::filesystem::path& folder);

/// "1.2 MB"
std::string describeBytes(std::uintmax_t bytes);
/// "3 days ago"
std::string describeAge(std::filesystem::file_time_type written);

}  // namespace scrim::editor
