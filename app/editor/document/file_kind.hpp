#pragma once

#include <filesystem>

namespace scrim::editor {

enum class FileKind { Stage, Look, Model, Image, Unknown };

/// By its extension and, for JSON, its keys. A built-in look's name is a Look.
FileKind kindOf(const std::filesystem::path& file);

/// Whether the file is in the assets/ or presets/ of that data folder.
bool isShippedIn(const std::filesystem::path& dataFolder, const std::filesystem::path& file);

}  // namespace scrim::editor
