#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

namespace scrim::model {

/// As substr(), but empty past the end, since offsets come from files.
inline std::string_view bytesAt(std::string_view bytes, std::uint64_t offset, std::uint64_t count = UINT32_MAX) {
    return bytes.substr(std::min<std::uint64_t>(offset, bytes.size()), count);
}

/// Of as many of those bytes as there are.
inline std::uint64_t bigEndianAt(std::string_view bytes, std::uint64_t offset, int count = 4) {
    std::uint64_t value = 0;
    for (const char byte : bytesAt(bytes, offset, count)) value = value << 8 | static_cast<std::uint8_t>(byte);
    return value;
}

inline std::uint64_t littleEndianAt(std::string_view bytes, std::uint64_t offset, int count = 4) {
    std::uint64_t value = 0;
    while (count-- > 0) value = value << 8 | bigEndianAt(bytes, offset + count, 1);
    return value;
}

}  // namespace scrim::model
