// The looks that the gallery offers, and what choosing one does to the open preset.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "editor/session/family.hpp"
#include "look/preset.hpp"

namespace scrim::editor {

struct LibraryLook {
    enum class Shelf { BuiltIn, Example, Nearby };

    Shelf shelf = Shelf::BuiltIn;
    std::filesystem::path source;  ///< A file, or a built-in look's name.
    look::Preset preset;
    Look look;                     ///< Its name is never empty.
    bool lacksSilhouette = false;  ///< It and its base have none, as against switching the base's off.
};

/// Both leave out a file with errors. The second gives the built-in looks, then the presets in `examples`.
std::vector<LibraryLook> listUsersLooks(const Family& family);
std::vector<LibraryLook> listStockLooks(const std::filesystem::path& examples);

/// `offered`, but with the silhouette of `current` if it has none: choosing a light does not lose the silhouette.
Look lookAfterChoosing(const LibraryLook& offered, const Look& current);

/// Makes `preset`, which resolves to `current`, give lookAfterChoosing(). It stays the file that it is.
void choose(look::Preset& preset, const LibraryLook& offered, const Look& current);

}  // namespace scrim::editor
