// The looks and stages that a folder holds. Any thread may call these.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

#include "editor/document/file_kind.hpp"
#include "io/file.hpp"
#include "look/preset.hpp"
#include "stage/stage.hpp"

namespace scrim::editor {

/// One JSON file, as it was read.
struct FamilyFile {
    std::filesystem::path path;
    std::optional<io::FileStamp> stamp;
    FileKind kind = FileKind::Unknown;  ///< Unknown for the rest of a game's data.
    std::optional<look::Preset> preset;
    std::optional<stage::Stage> stage;
    std::vector<Problem> errors;  ///< Why a look or a stage has neither.
};
using FamilyFiles = std::vector<std::shared_ptr<const FamilyFile>>;

/// A folder of a game's data may hold thousands of JSON files, and each has to be read to be told from a preset.
inline constexpr std::size_t mostFamilyFiles = 1000;

FamilyFile readFamilyFile(const std::filesystem::path& path);
/// In natural order. Those of `before` that have not changed are handed on, and not read again.
FamilyFiles readFamilyFiles(const std::vector<std::filesystem::path>& folders, const FamilyFiles& before);

}  // namespace scrim::editor
