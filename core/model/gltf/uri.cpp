#include "model/gltf/uri.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <vector>

#include "io/file.hpp"

namespace scrim::model::gltf {
namespace {

constexpr std::size_t maxPathBytes = 4096;

std::string percentDecoded(std::string_view text) {
    std::string result;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char* digits = text.data() + at + 1;
        std::uint8_t byte = 0;
        if (text[at] == '%' && at + 2 < text.size() &&
            std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2) {
            result += static_cast<char>(byte);
            at += 2;
        } else {
            result += text[at];
        }
    }
    return result;
}

// tinygltf's decoder knows a fixed list of media types, and stops in silence at a bad letter.
std::optional<std::string> base64Decoded(std::string_view text) {
    constexpr std::uint8_t notADigit = 0xff;
    static constexpr std::array<std::uint8_t, 256> digits = [] {
        constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
        std::array<std::uint8_t, 256> table{};
        for (std::uint8_t& entry : table) entry = notADigit;
        for (std::uint8_t digit = 0; digit < 64; ++digit) table[alphabet[digit]] = digit;
        return table;
    }();
    std::string bytes(text.size() / 4 * 3 + 2, '\0');
    std::size_t size = 0;
    std::uint32_t bits = 0;
    int bitCount = 0;
    for (const char letter : text) {
        const std::uint8_t digit = digits[static_cast<std::uint8_t>(letter)];
        if (digit == notADigit) {
            if (letter == '=' || letter == '\n' || letter == '\r') continue;
            return std::nullopt;
        }
        bits = bits << 6 | digit;
        bitCount += 6;
        if (bitCount >= 8) {
            bitCount -= 8;
            bytes[size++] = static_cast<char>(bits >> bitCount);
        }
    }
    bytes.resize(size);
    return bytes;
}

bool hasScheme(std::string_view uri) {
    const std::size_t end = uri.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+-.");
    // One letter is a Windows drive, and without the slash it is a file with a colon in its name.
    return end != std::string_view::npos && end > 1 && uri.substr(end).starts_with(":/");
}

std::optional<std::filesystem::path> localPath(std::string text, const std::filesystem::path& folder) {
    std::replace(text.begin(), text.end(), '\\', '/');
    // Windows reaches other machines through "//host" and through "/??/UNC/host".
    if (text.starts_with("//") || text.starts_with("/?") || text.find('\0') != std::string::npos) return std::nullopt;
    try {
        return folder / io::pathFromUtf8(text);
    } catch (const std::system_error&) {
        return std::nullopt;  // The escapes were not UTF-8.
    }
}

std::string foldedName(const std::filesystem::path& name) {
    return io::lowerCase(io::toUtf8(name));
}

/// The file as Windows and macOS would find it, where a name's letter case does not count. Else `path` itself.
std::filesystem::path inAnyCase(const std::filesystem::path& path) {
    std::error_code failure;
    std::filesystem::path found;
    for (const std::filesystem::path& name : path) {
        if (std::filesystem::exists(found / name, failure)) {
            found /= name;
            continue;
        }
        std::vector<std::filesystem::path> matches;
        for (std::filesystem::directory_iterator entry(found.empty() ? "." : found, failure), end; entry != end;
             entry.increment(failure)) {
            if (foldedName(entry->path().filename()) == foldedName(name)) matches.push_back(entry->path().filename());
        }
        if (matches.size() != 1) return path;
        found /= matches[0];
    }
    return found;
}

}  // namespace

bool isDataUri(std::string_view uri) {
    return uri.starts_with("data:");
}

std::optional<std::string> decodeDataUri(std::string_view uri) {
    const std::size_t comma = uri.find(',');
    if (comma == std::string_view::npos) return std::nullopt;
    const std::string_view payload = uri.substr(comma + 1);
    return uri.substr(0, comma).ends_with(";base64") ? base64Decoded(payload) : percentDecoded(payload);
}

std::optional<std::filesystem::path> resolveUri(std::string_view uri, const std::filesystem::path& folder) {
    if (uri.starts_with("file:///")) uri.remove_prefix(uri.size() > 9 && uri[9] == ':' ? 8 : 7);
    if (uri.size() > maxPathBytes || hasScheme(uri)) return std::nullopt;
    std::optional<std::filesystem::path> decoded = localPath(percentDecoded(uri), folder);
    if (!decoded || io::stampOf(*decoded)) return decoded;
    // Many exporters write a file's name as it is, "%20" and all.
    std::optional<std::filesystem::path> literal = localPath(std::string(uri), folder);
    return literal && io::stampOf(*literal) ? literal : inAnyCase(*decoded);
}

}  // namespace scrim::model::gltf
