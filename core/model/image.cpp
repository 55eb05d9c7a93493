#include "model/image.hpp"

#include <fmt/core.h>
#include <stb_image.h>
#include <stb_image_write.h>
#include <webp/decode.h>

#include <algorithm>
#include <limits>
#include <memory>
#include <new>
#include <scrim/problem.hpp>

#include "io/file.hpp"
#include "model/byte_order.hpp"
#include "model/limits.hpp"

namespace scrim::model {
namespace {

using namespace std::string_view_literals;

enum class ImageFormat { Png, Jpeg, WebP };

[[noreturn]] void refuseImage(const std::string& file, std::string message, const char* code = "image-invalid") {
    throw Error({{.code = code, .message = std::move(message), .file = file}});
}

const std::uint8_t* unsignedBytes(std::string_view bytes) {
    return reinterpret_cast<const std::uint8_t*>(bytes.data());
}

// Deciding here keeps stb's other decoders, which glTF has no use for, away from users' files.
ImageFormat formatOf(std::string_view bytes, const std::string& file) {
    if (bytes.size() > limits::fileBytes) refuseImage(file, "The image's file is too large.", "image-too-large");
    if (bytes.starts_with("\x89PNG\r\n\x1a\n")) return ImageFormat::Png;
    if (bytes.starts_with("\xff\xd8\xff")) return ImageFormat::Jpeg;
    if (bytes.size() >= 12 && bytes.starts_with("RIFF") && bytes.substr(8, 4) == "WEBP") return ImageFormat::WebP;
    if (bytes.starts_with("\xabKTX")) refuseImage(file, "KTX2 images cannot be decoded; use PNG, JPEG or WebP.");
    refuseImage(file, bytes.empty() ? "The image is empty." : "This is not a PNG, JPEG or WebP image.");
}

[[noreturn]] void refuseDamaged(ImageFormat format, const std::string& file) {
    const char* name = format == ImageFormat::Png ? "PNG" : format == ImageFormat::Jpeg ? "JPEG" : "WebP";
    refuseImage(file, fmt::format("The {} image is damaged or incomplete.", name));
}

std::string bigEndian(std::size_t value) {
    return {static_cast<char>(value >> 24), static_cast<char>(value >> 16), static_cast<char>(value >> 8),
            static_cast<char>(value)};
}

/// stb inflates all of a PNG's stream, which can be a thousand times its size, however few pixels the header states.
/// So it is inflated here, in a buffer that cannot grow, and stb gets the PNG with stored blocks. Empty if it is
/// damaged.
std::string inflatedPng(std::string_view bytes, const ImageSize& size) {
    constexpr std::uint64_t chunkFrameBytes = 12;
    std::string png(bytes.substr(0, 8));
    std::string stream;
    for (std::uint64_t at = 8; at + chunkFrameBytes <= bytes.size(); at += chunkFrameBytes + bigEndianAt(bytes, at)) {
        if (bytes.substr(at + 4, 4) == "IDAT") stream += bytes.substr(at + 8, bigEndianAt(bytes, at));
        if (stream.empty()) png += bytes.substr(at, chunkFrameBytes + bigEndianAt(bytes, at));
    }
    constexpr std::size_t depthAt = 24;
    constexpr std::uint64_t slack = 65'536;  // Holds the filter bytes of interlaced rows too.
    const std::uint64_t pixelBytes = (bytes[depthAt] == 16 ? 8ULL : 4ULL) * size.width * size.height;
    const int room = static_cast<int>(std::min<std::uint64_t>(pixelBytes + slack, std::numeric_limits<int>::max()));
    const auto rows = std::make_unique_for_overwrite<char[]>(room);
    const int length = stbi_zlib_decode_buffer(rows.get(), room, stream.data(), static_cast<int>(stream.size()));
    if (length < 0) return {};

    // stb reads no checksum.
    const auto addChunk = [&](const std::string& typeAndHead, std::string_view data) {
        png.append(bigEndian(typeAndHead.size() - 4 + data.size())).append(typeAndHead).append(data).append(4, '\0');
    };
    png.reserve(png.size() + length + length / 1024 + 128);
    addChunk("IDAT\x78\x01", {});
    for (std::string_view rest(rows.get(), length); !rest.empty();) {
        const std::string_view block = rest.substr(0, 0xffff);
        rest.remove_prefix(block.size());
        const std::string count = bigEndian(block.size() << 16 | (0xffff - block.size()));
        addChunk({'I', 'D', 'A', 'T', static_cast<char>(rest.empty()), count[1], count[0], count[3], count[2]}, block);
    }
    addChunk("IDAT", "\0\0\0\0"sv);
    addChunk("IEND", {});
    return png;
}

void checkSides(std::uint64_t width, std::uint64_t height, const std::string& file) {
    if (width <= limits::imageSide && height <= limits::imageSide) return;
    refuseImage(file,
                fmt::format("The image is {}x{} pixels; the limit is {} a side.", width, height, limits::imageSide),
                "image-too-large");
}

}  // namespace

ImageSize measureImage(std::string_view bytes, const std::string& file) {
    const ImageFormat format = formatOf(bytes, file);
    // stb reports a PNG past its own limit as it does a damaged one.
    if (format == ImageFormat::Png && bytes.size() >= 24 && bytes.substr(12, 4) == "IHDR"sv) {
        checkSides(bigEndianAt(bytes, 16), bigEndianAt(bytes, 20), file);
    }
    ImageSize size;
    const int read = format == ImageFormat::WebP
                         ? WebPGetInfo(unsignedBytes(bytes), bytes.size(), &size.width, &size.height)
                         : stbi_info_from_memory(unsignedBytes(bytes), static_cast<int>(bytes.size()), &size.width,
                                                 &size.height, nullptr);
    if (read == 0 || size.width <= 0 || size.height <= 0) refuseDamaged(format, file);
    checkSides(size.width, size.height, file);
    return size;
}

Image decodeImage(std::string_view bytes, const std::string& file) {
    const ImageSize size = measureImage(bytes, file);
    const ImageFormat format = formatOf(bytes, file);
    const std::size_t byteCount = std::size_t{4} * size.width * size.height;
    Image image{size.width, size.height, {}};
    if (format == ImageFormat::WebP) {
        image.pixels.resize(byteCount);
        if (!WebPDecodeRGBAInto(unsignedBytes(bytes), bytes.size(), image.pixels.data(), byteCount, size.width * 4)) {
            refuseDamaged(format, file);
        }
        return image;
    }
    const std::string png = format == ImageFormat::Png ? inflatedPng(bytes, size) : "";
    if (format == ImageFormat::Png) bytes = png;
    if (bytes.empty()) refuseDamaged(format, file);
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
        stbi_load_from_memory(unsignedBytes(bytes), static_cast<int>(bytes.size()), &image.width, &image.height,
                              nullptr, 4),
        stbi_image_free);
    if (!pixels && stbi_failure_reason() != nullptr && stbi_failure_reason() == "outofmem"sv) throw std::bad_alloc();
    if (!pixels || image.width != size.width || image.height != size.height) refuseDamaged(format, file);
    image.pixels.assign(pixels.get(), pixels.get() + byteCount);
    return image;
}

Image loadImage(const std::filesystem::path& file) {
    return *loadSharedImage(file);
}

SharedImage loadSharedImage(const std::filesystem::path& file) {
    try {
        return decodeSharedImage(io::readFile(file, limits::fileBytes), io::toUtf8(file));
    } catch (const std::bad_alloc&) {
        refuseImage(io::toUtf8(file), "There is not enough memory for the image.", "out-of-memory");
    }
}

std::string encodePng(const Image& image) {
    bool opaque = true;
    for (std::size_t alpha = 3; opaque && alpha < image.pixels.size(); alpha += 4) opaque = image.pixels[alpha] == 255;
    std::vector<std::uint8_t> rgb(opaque ? image.pixels.size() / 4 * 3 : 0);
    for (std::size_t index = 0; index < rgb.size(); ++index) rgb[index] = image.pixels[index / 3 * 4 + index % 3];

    std::string png;
    const auto append = [](void* target, void* data, int size) {
        static_cast<std::string*>(target)->append(static_cast<const char*>(data), size);
    };
    const int channels = opaque ? 3 : 4;
    if (!stbi_write_png_to_func(append, &png, image.width, image.height, channels,
                                opaque ? rgb.data() : image.pixels.data(), image.width * channels)) {
        throw std::bad_alloc();
    }
    return png;
}

}  // namespace scrim::model
