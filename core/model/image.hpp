#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace scrim::model {

/// Eight-bit RGBA with straight alpha, top row first. Whether it is sRGB or linear is up to its user.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> pixels;  ///< width * height * 4 bytes.
};

struct ImageSize {
    int width = 0;
    int height = 0;
};

/// Reads the header alone. Throws as decodeImage does.
ImageSize measureImage(std::string_view bytes, const std::string& file);

/// Decodes PNG (any depth, grey and palette too), JPEG or WebP, told apart by their contents.
/// Throws scrim::Error, naming `file`, if the bytes are none of these or are damaged ("image-invalid"), or pass
/// limits::imageSide ("image-too-large").
Image decodeImage(std::string_view bytes, const std::string& file);

/// One copy for all that use an image, on any thread, for as long as one of them holds it. The pieces of a kit all name
/// or embed the same atlas.
using SharedImage = std::shared_ptr<const Image>;

/// As decodeImage(), but bytes that are in use already, from whatever file, are not decoded again.
SharedImage decodeSharedImage(std::string_view bytes, const std::string& file);
/// For an image that was made, not read: the one in use that has the same pixels, else this one.
SharedImage shareImage(Image image);

/// These two read and decode a file. They throw scrim::Error.
SharedImage loadSharedImage(const std::filesystem::path& file);
Image loadImage(const std::filesystem::path& file);

/// The bytes of a PNG file: RGB if every pixel is opaque, else RGBA.
std::string encodePng(const Image& image);

}  // namespace scrim::model
