#include "problem/printable.hpp"

#include <array>
#include <bit>
#include <cstdio>

namespace scrim {
namespace {

/// C0, C1, Unicode's own line ends, and the marks that reorder what follows them.
bool isControl(unsigned character) {
    return character < 0x20 || (character >= 0x7f && character <= 0x9f) ||
           (character >= 0x2028 && character <= 0x202e) || (character >= 0x2066 && character <= 0x2069);
}

}  // namespace

std::optional<unsigned> takeCharacter(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    text.remove_prefix(1);
    if (length == 0) return lead;
    if (length == 1 || length > 4 || text.size() < length - 1) return std::nullopt;
    unsigned character = lead & (0x7fU >> length);
    for (const char byte : text.substr(0, length - 1)) {
        if ((byte & 0xc0) != 0x80) return std::nullopt;
        character = character << 6 | (byte & 0x3fU);
    }
    text.remove_prefix(length - 1);
    return character;
}

std::string printable(std::string_view text) {
    constexpr unsigned replacementCharacter = 0xfffd;
    std::string result;
    while (!text.empty()) {
        const char* start = text.data();
        const std::optional<unsigned> character = takeCharacter(text);
        if (*start == '\t' || *start == '\n' || *start == '\r') {
            result += ' ';
        } else if (character && !isControl(*character)) {
            result.append(start, text.data());
        } else {
            std::array<char, 12> escape{};
            std::snprintf(escape.data(), escape.size(), "\\u%04x", character.value_or(replacementCharacter));
            result += escape.data();
        }
    }
    return result;
}

}  // namespace scrim
