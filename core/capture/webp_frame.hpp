#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <string>
#include <string_view>

#include "model/image.hpp"

namespace scrim::capture {

enum class Compression {
    Lossy,
    Lossless,  ///< For pixel art, and for colours that are read as data.
};

/// What a frame lays over those before it.
struct Patch {
    glm::ivec2 corner{0};
    model::Image pixels;
    bool hasHoles = false;
};

/// What differs between the opaque `picture` and `shown`, which is empty before the first frame and is brought up to
/// date. A lossy one lets a level pass: bloom makes that flicker over much of a picture in which little moves.
Patch takePatch(const model::Image& picture, model::Image& shown, Compression compression);
/// A whole ANMF chunk. Throws std::bad_alloc.
std::string encodeFrame(const Patch& patch, Compression compression, int milliseconds);

/// RIFF's whole numbers, the lowest byte first.
std::string littleEndian(std::uint64_t value, int bytes);
/// The payload must be of an even size.
std::string riffChunk(std::string_view name, std::string_view payload);

}  // namespace scrim::capture
