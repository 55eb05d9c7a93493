#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace scrim::model::gltf {

bool isDataUri(std::string_view uri);

/// Nothing if it is malformed.
std::optional<std::string> decodeDataUri(std::string_view uri);

/// The file that a URI names, seen from `folder`. Nothing if it names anything but a file on this machine.
std::optional<std::filesystem::path> resolveUri(std::string_view uri, const std::filesystem::path& folder);

}  // namespace scrim::model::gltf
