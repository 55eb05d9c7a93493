// Pictures as cameras, phones and paint programs save them.
#include "model/photo.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "model/samples.hpp"
#include "support/failures.hpp"
#include "support/text.hpp"

namespace scrim::model {
namespace {

using namespace std::string_literals;
using Bytes = std::vector<std::uint8_t>;

std::string highFirst(std::size_t value, int count = 4) {
    std::string bytes;
    while (count-- > 0) bytes += static_cast<char>(value >> 8 * count);
    return bytes;
}

std::string lowFirst(std::size_t value, int count = 4) {
    const std::string bytes = highFirst(value, count);
    return {bytes.rbegin(), bytes.rend()};
}

std::string exifOf(int orientation, bool intel) {
    const auto number = intel ? lowFirst : highFirst;
    return (intel ? "II" : "MM") + number(42, 2) + number(8, 4) + number(2, 2) + std::string(12, '\1') +
           number(0x112, 2) + number(3, 2) + number(1, 4) + number(orientation, 2) + std::string(6, '\0');
}

/// Of the primaries' XYZ, with sRGB's curve.
std::string profileOf(const std::array<std::array<double, 3>, 3>& primaries) {
    const auto fixed = [](double value) { return highFirst(std::lround(value * 65536)); };
    std::string table = highFirst(6), data = "para" + highFirst(0) + highFirst(3 << 16);
    for (const double parameter : {2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045}) data += fixed(parameter);
    constexpr std::size_t dataAt = 128 + 4 + 6 * 12;
    for (int channel = 0; channel < 3; ++channel) {
        table += "rgb"[channel] + "TRC"s + highFirst(dataAt) + highFirst(32);
        table += "rgb"[channel] + "XYZ"s + highFirst(dataAt + data.size()) + highFirst(20);
        data += "XYZ " + highFirst(0);
        for (const double value : primaries[channel]) data += fixed(value);
    }
    return std::string(128, '\0').replace(16, 4, "RGB ") + table + data;
}

std::string pngWith(std::string png, const std::string& type, const std::string& data) {
    return png.insert(33, highFirst(data.size()) + type + data + highFirst(0));
}

std::string pngWithProfile(const Bytes& rgba, const std::string& profile) {
    const std::string stored = "\x78\1\1" + lowFirst(profile.size(), 2) + lowFirst(~profile.size(), 2) + profile;
    return pngWith(test::pngOf(rgba), "iCCP", "screen\0\0"s + stored + highFirst(0));
}

std::string jpegWith(std::string jpeg, char marker, const std::string& data) {
    return jpeg.insert(2, "\xff"s + marker + highFirst(data.size() + 2, 2) + data);
}

std::string webpWith(const Bytes& rgba, int flags, const std::string& type, const std::string& data) {
    const std::string chunks = "WEBPVP8X" + lowFirst(10) + lowFirst(flags) + std::string(6, '\0') + type +
                               lowFirst(data.size()) + data + test::webpOf(rgba).substr(12);
    return "RIFF" + lowFirst(chunks.size()) + chunks;
}

Photo photoOf(const std::string& bytes, int longestSide = 64) {
    return decodePhoto(bytes, "photo", longestSide);
}

TEST(Photos, EveryOrientationIsTurnedUpright) {
    Image stored{3, 2, {}};
    for (const std::uint8_t letter : "abcdef"s) stored.pixels.insert(stored.pixels.end(), {letter, 0, 0, 255});
    const char* const shown[] = {"abc/def/",  "abc/def/",  "cba/fed/",  "fed/cba/",  "def/abc/",
                                 "ad/be/cf/", "da/eb/fc/", "fc/eb/da/", "cf/be/ad/", "abc/def/"};
    for (int orientation = 0; orientation < 10; ++orientation) {
        const Image image =
            photoOf(pngWith(encodePng(stored), "eXIf", exifOf(orientation, orientation % 2 == 0))).image;
        std::string rows;
        for (int pixel = 0; pixel < 6; ++pixel) {
            rows += static_cast<char>(image.pixels[4 * pixel]);
            if ((pixel + 1) % image.width == 0) rows += '/';
        }
        EXPECT_EQ(rows, shown[orientation]) << orientation;
    }
}

TEST(Photos, AProfileIsBroughtToSrgbInEveryFormat) {
    const std::string displayP3 =
        profileOf({{{0.51512, 0.24120, -0.00105}, {0.29198, 0.69225, 0.04189}, {0.15710, 0.06657, 0.78407}}});
    const Bytes orange{200, 100, 50, 255};
    const std::string jpeg =
        jpegWith(jpegWith(test::jpegOf({200, 100, 50}), '\xe2', "ICC_PROFILE\0\2\2"s + displayP3.substr(150)), '\xe2',
                 "ICC_PROFILE\0\1\2"s + displayP3.substr(0, 150));
    for (const std::string& file :
         {pngWithProfile(orange, displayP3), webpWith(orange, 0x20, "ICCP", displayP3), jpeg}) {
        const Photo photo = photoOf(file);
        EXPECT_FALSE(photo.profileIgnored);
        for (int channel = 0; channel < 3; ++channel)
            EXPECT_NEAR(photo.image.pixels[channel], (Bytes{215, 93, 31})[channel], 2) << file.substr(1, 3);
    }

    const std::string srgb =
        profileOf({{{0.43607, 0.22249, 0.01392}, {0.38515, 0.71687, 0.09708}, {0.14307, 0.06061, 0.71410}}});
    EXPECT_EQ(photoOf(pngWithProfile({255, 1, 0, 7}, srgb)).image.pixels, (Bytes{255, 1, 0, 7}));
    const Photo cutShort = photoOf(pngWithProfile(orange, displayP3.substr(0, 250)));
    EXPECT_TRUE(cutShort.profileIgnored);
    EXPECT_EQ(cutShort.image.pixels, orange);
}

TEST(Photos, ALargeOneIsShrunkWithoutTheColoursOfClearPixels) {
    const Image shrunk = photoOf(encodePng({3, 1, {200, 0, 0, 255, 0, 255, 0, 0, 9, 9, 9, 255}}), 2).image;
    EXPECT_EQ(shrunk.width, 2);
    EXPECT_EQ(shrunk.pixels, (Bytes{200, 0, 0, 127, 9, 9, 9, 255}));
}

TEST(Photos, AnAnimationIsRefusedAsOne) {
    const Problem problem = test::problemFrom([] {
        photoOf(webpWith({1, 2, 3, 255}, 2, "ANIM", std::string(6, '\0')));
    });
    EXPECT_TRUE(test::mentions(problem.message, "animated"));
}

}  // namespace
}  // namespace scrim::model
