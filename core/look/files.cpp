#include "look/files.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <memory>

#include "json/reader.hpp"

namespace scrim::look {

std::optional<std::string> readPresetFile(const std::filesystem::path& file, const FileReader& reader) {
    // An archive or an asset table knows nothing of "..".
    if (reader) return reader(toUtf8(plainPath(file)));

    // Only a regular file has a size, so a folder or a pipe is never opened.
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    if (error) return std::nullopt;
        // Not a C++ stream, which would link every locale facet into a static game.
#ifdef _WIN32
    std::FILE* const opened = _wfopen(file.c_str(), L"rb");
#else
    std::FILE* const opened = std::fopen(file.c_str(), "rb");
#endif
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream(opened, std::fclose);
    if (!stream) return std::nullopt;
    std::string bytes(static_cast<std::size_t>(std::min<std::uintmax_t>(size, json::Limits().bytes + 1)), '\0');
    bytes.resize(std::fread(bytes.data(), 1, bytes.size(), stream.get()));
    return bytes;
}

}  // namespace scrim::look
