// From a file or a text to its chain of bases.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "look/layers.hpp"
#include "look/preset.hpp"

namespace scrim::look {

/// Reads presets, and remembers what each read gave.
struct Source {
    const FileReader& reader;
    std::vector<std::pair<std::filesystem::path, std::optional<std::string>>> reads{};
};

/// The built-in look's name as it is spelt, or empty if `name` is none of them.
std::string_view builtInName(std::string_view name);

/// The root is null where there is nothing to use, and the layer's problems say why.
Layer parseLayer(std::string_view text, const std::filesystem::path& file);
Layer openLayer(const std::filesystem::path& fileOrBuiltIn, Source& source);

/// Gives back the text of a preset that is about to be written. Throws Error if it would not open again.
std::string checkedText(std::string text, const std::filesystem::path& file);

/// The file that `path`, written in `preset`, names. Either slash will do.
std::filesystem::path fileNamedIn(const std::filesystem::path& preset, std::string_view path);

Resolved resolveChain(Layer first, Source& source);

}  // namespace scrim::look
