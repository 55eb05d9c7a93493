#include "model/photo.hpp"

#include <stb_image.h>

#include <array>
#include <scrim/problem.hpp>
#include <utility>

#include "model/byte_order.hpp"
#include "model/color_profile.hpp"

namespace scrim::model {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view exifMark = "Exif\0\0"sv;

struct PhotoTags {
    std::string_view exif;
    std::string profile;
    bool animated = false;
};

PhotoTags tagsOfJpeg(std::string_view bytes) {
    constexpr std::string_view profileMark = "ICC_PROFILE\0"sv;
    PhotoTags tags;
    for (std::uint64_t at = 2; bytesAt(bytes, at, 1) == "\xff" && bytesAt(bytes, at, 2) != "\xff\xda";
         at += 2 + bigEndianAt(bytes, at + 2, 2)) {
        const std::string_view segment = bytesAt(bytesAt(bytes, at + 2, bigEndianAt(bytes, at + 2, 2)), 2);
        if (segment.starts_with(exifMark)) tags.exif = segment;
        if (segment.starts_with(profileMark)) tags.profile += bytesAt(segment, profileMark.size() + 2);
    }
    return tags;
}

PhotoTags tagsOfPng(std::string_view bytes) {
    PhotoTags tags;
    std::string_view named;
    for (std::uint64_t at = 8; at < bytes.size(); at += 12 + bigEndianAt(bytes, at)) {
        const std::string_view chunk = bytesAt(bytes, at + 8, bigEndianAt(bytes, at));
        if (bytesAt(bytes, at + 4, 4) == "eXIf") tags.exif = chunk;
        if (bytesAt(bytes, at + 4, 4) == "iCCP") named = chunk;
    }
    if (named.empty()) return tags;
    constexpr int largestProfile = 4 << 20;
    const std::string_view stream = bytesAt(named, named.find('\0') + 2);
    tags.profile.resize(largestProfile);
    const int length =
        stbi_zlib_decode_buffer(tags.profile.data(), largestProfile, stream.data(), static_cast<int>(stream.size()));
    tags.profile.resize(std::max(length, 1));  // One that does not inflate is still a profile, which cannot be used.
    return tags;
}

PhotoTags tagsOfWebP(std::string_view bytes) {
    PhotoTags tags;
    for (std::uint64_t at = 12; at < bytes.size(); at += 8 + (littleEndianAt(bytes, at + 4) + 1) / 2 * 2) {
        const std::string_view chunk = bytesAt(bytes, at + 8, littleEndianAt(bytes, at + 4));
        if (bytesAt(bytes, at, 4) == "EXIF") tags.exif = chunk;
        if (bytesAt(bytes, at, 4) == "ICCP") tags.profile = chunk;
        if (bytesAt(bytes, at, 4) == "ANIM") tags.animated = true;
    }
    return tags;
}

/// 1 is upright.
std::uint64_t orientationIn(std::string_view exif) {
    constexpr std::uint64_t orientationTag = 0x112, entryBytes = 12;
    if (exif.starts_with(exifMark)) exif.remove_prefix(exifMark.size());
    const auto numberAt = exif.starts_with("II") ? littleEndianAt : bigEndianAt;
    const std::uint64_t directory = numberAt(exif, 4, 4);
    for (std::uint64_t entry = 0; entry < numberAt(exif, directory, 2); ++entry) {
        const std::uint64_t at = directory + 2 + entry * entryBytes;
        if (numberAt(exif, at, 2) == orientationTag) return numberAt(exif, at + 8, 2);
    }
    return 1;
}

std::size_t offsetOfPixel(const Image& image, int x, int y) {
    return 4 * (static_cast<std::size_t>(y) * image.width + x);
}

Image turnedUpright(Image stored, std::uint64_t orientation) {
    if (orientation < 2 || orientation > 8) return stored;
    const bool transposed = orientation > 4;
    const bool mirrored = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
    const bool flipped = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    Image upright{stored.width, stored.height, std::vector<std::uint8_t>(stored.pixels.size())};
    if (transposed) std::swap(upright.width, upright.height);
    for (int row = 0; row < stored.height; ++row) {
        for (int column = 0; column < stored.width; ++column) {
            const int x = mirrored ? stored.width - 1 - column : column;
            const int y = flipped ? stored.height - 1 - row : row;
            std::copy_n(&stored.pixels[offsetOfPixel(stored, column, row)], 4,
                        &upright.pixels[transposed ? offsetOfPixel(upright, y, x) : offsetOfPixel(upright, x, y)]);
        }
    }
    return upright;
}

Image shrunkBy(Image large, int factor) {
    if (factor == 1) return large;
    Image shrunk{(large.width + factor - 1) / factor, (large.height + factor - 1) / factor, {}};
    shrunk.pixels.reserve(offsetOfPixel(shrunk, 0, shrunk.height));
    for (int top = 0; top < large.height; top += factor) {
        for (int left = 0; left < large.width; left += factor) {
            // Weighed by alpha, since a clear pixel may hold any colour.
            std::array<std::uint64_t, 3> sum{};
            std::uint64_t alpha = 0, count = 0;
            for (int y = top; y < std::min(top + factor, large.height); ++y) {
                for (int x = left; x < std::min(left + factor, large.width); ++x, ++count) {
                    const std::uint8_t* pixel = &large.pixels[offsetOfPixel(large, x, y)];
                    for (int channel = 0; channel < 3; ++channel)
                        sum[channel] += std::uint64_t{pixel[channel]} * pixel[3];
                    alpha += pixel[3];
                }
            }
            for (const std::uint64_t channel : sum)
                shrunk.pixels.push_back(static_cast<std::uint8_t>(alpha == 0 ? 0 : (channel + alpha / 2) / alpha));
            shrunk.pixels.push_back(static_cast<std::uint8_t>(alpha / std::max<std::uint64_t>(count, 1)));
        }
    }
    return shrunk;
}

}  // namespace

Photo decodePhoto(std::string_view bytes, const std::string& file, int longestSide) {
    const ImageSize size = measureImage(bytes, file);
    const PhotoTags tags = bytes.starts_with("RIFF")   ? tagsOfWebP(bytes)
                           : bytes.starts_with("\xff") ? tagsOfJpeg(bytes)
                                                       : tagsOfPng(bytes);
    if (tags.animated) {
        throw Error({{.code = "image-invalid",
                      .message = "This WebP is animated. Save one of its frames as a still picture.",
                      .file = file}});
    }
    Image image = shrunkBy(decodeImage(bytes, file), (std::max(size.width, size.height) - 1) / longestSide + 1);
    const bool profileIgnored = !tags.profile.empty() && !convertToSrgb(image, tags.profile);
    return {turnedUpright(std::move(image), orientationIn(tags.exif)), profileIgnored};
}

}  // namespace scrim::model
