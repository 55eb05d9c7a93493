#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "model/image.hpp"

namespace scrim::capture {

enum class Compression {
    Lossy,
    Lossless,  ///< For pixel art, and for colours that are read as data.
};

struct WebpFrame {
    std::string chunk;  ///< The whole ANMF chunk.
    bool hasAlpha = false;
};

/// One frame of an animation, of opaque pictures of one size. It holds only what differs from `previous`, which is null
/// for the first. Throws std::bad_alloc.
WebpFrame encodeFrame(const model::Image& picture, const model::Image* previous, Compression compression,
                      int milliseconds);

/// RIFF's whole numbers, the lowest byte first.
std::string littleEndian(std::uint64_t value, int bytes);
/// The payload must be of an even size.
std::string riffChunk(std::string_view name, std::string_view payload);

}  // namespace scrim::capture
