#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace scrim::editor {

enum class FileKind { Stage, Look, Model, Image, Unknown };

/// With their dots, in lower case. Stages and looks have the same.
std::vector<std::string> extensionsOf(FileKind kind);
bool hasExtensionOf(FileKind kind, const std::filesystem::path& file);

/// By its extension and, for JSON, its keys. A built-in look's name is a Look.
FileKind kindOf(const std::filesystem::path& file);

/// Whether the file is in the assets/ or presets/ of that data folder.
bool isShippedIn(const std::filesystem::path& dataFolder, const std::filesystem::path& file);

}  // namespace scrim::editor
