#include "look/files.hpp"

#include <algorithm>
#include <cstdint>
#include <fstream>

#include "json/reader.hpp"

namespace scrim::look {

std::optional<std::string> readPresetFile(const std::filesystem::path& file, const FileReader& reader) {
    // An archive or an asset table knows nothing of "..".
    if (reader) return reader(toUtf8(plainPath(file)));

    // Only a regular file has a size, so a folder or a pipe is never opened.
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    if (error) return std::nullopt;
    std::ifstream stream(file, std::ios::binary);
    if (!stream) return std::nullopt;
    std::string bytes(static_cast<std::size_t>(std::min<std::uintmax_t>(size, json::Limits().bytes + 1)), '\0');
    stream.read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    bytes.resize(static_cast<std::size_t>(stream.gcount()));
    return bytes;
}

}  // namespace scrim::look
