#include "model/color_profile.hpp"

#include <array>
#include <cmath>
#include <glm/common.hpp>
#include <glm/mat3x3.hpp>
#include <optional>

#include "look/color.hpp"
#include "model/byte_order.hpp"

namespace scrim::model {
namespace {

/// The linear light of each byte.
using ToneCurve = std::array<float, 256>;

std::string_view profileTag(std::string_view profile, std::string_view name) {
    constexpr std::uint64_t countAt = 128, entryBytes = 12;
    const std::string_view table = bytesAt(profile, countAt + 4, bigEndianAt(profile, countAt) * entryBytes);
    for (std::uint64_t at = 0; at < table.size(); at += entryBytes) {
        if (table.substr(at, 4) == name)
            return bytesAt(profile, bigEndianAt(table, at + 4), bigEndianAt(table, at + 8));
    }
    return {};
}

float fixedPointAt(std::string_view tag, std::uint64_t offset) {
    return static_cast<float>(static_cast<std::int32_t>(bigEndianAt(tag, offset))) / 65536;
}

float sampledCurve(std::string_view tag, float value) {
    const std::uint64_t count = bigEndianAt(tag, 8);
    const auto entry = [tag](std::uint64_t index) { return static_cast<float>(bigEndianAt(tag, 12 + 2 * index, 2)); };
    if (count < 2) return count == 0 ? value : std::pow(value, entry(0) / 256);
    const float place = value * static_cast<float>(count - 1);
    const auto below = static_cast<std::uint64_t>(place);
    return std::lerp(entry(below), entry(below + 1), place - std::floor(place)) / 65535;
}

/// The letters are those of ICC.1's five functions.
float parametricCurve(std::string_view tag, float x) {
    const auto parameter = [tag](int index) { return fixedPointAt(tag, 12 + 4 * index); };
    const float g = parameter(0), a = parameter(1), b = parameter(2), c = parameter(3), d = parameter(4);
    const std::uint64_t function = bigEndianAt(tag, 8, 2);
    if (function == 0) return std::pow(x, g);
    const float power = std::pow(std::max(a * x + b, 0.0F), g);
    if (function < 3) return function == 1 ? power : power + c;
    return (x >= d ? power : c * x) + (function == 3 ? 0 : parameter(x >= d ? 5 : 6));
}

std::optional<ToneCurve> toneCurveOf(std::string_view tag) {
    if (!tag.starts_with("curv") && !tag.starts_with("para")) return std::nullopt;
    ToneCurve curve{};
    for (std::size_t byte = 0; byte < curve.size(); ++byte) {
        const float light =
            (tag.starts_with("curv") ? sampledCurve : parametricCurve)(tag, static_cast<float>(byte) / 255);
        curve[byte] = light > 0 ? std::min(light, 1.0F) : 0;
    }
    return curve;
}

struct ProfileToSrgb {
    std::array<ToneCurve, 3> curves{};
    glm::mat3 matrix{1};

    glm::vec3 operator()(std::uint8_t red, std::uint8_t green, std::uint8_t blue) const {
        return glm::clamp(matrix * glm::vec3(curves[0][red], curves[1][green], curves[2][blue]), 0.0F, 1.0F);
    }

    /// The many profiles that call themselves sRGB differ in their last digits.
    bool isSrgbAlready() const {
        for (int channel = 0; channel < 3; ++channel) {
            const glm::vec3 apart = glm::abs(matrix[channel] - glm::mat3(1)[channel]);
            if (std::max({apart.r, apart.g, apart.b}) > 0.003F) return false;
            for (int byte = 0; byte < 256; ++byte) {
                if (std::abs(look::fromLinear({curves[channel][byte], 0, 0}).red - byte) > 1) return false;
            }
        }
        return true;
    }
};

std::optional<ProfileToSrgb> readProfile(std::string_view profile) {
    // A profile gives its primaries in XYZ, under D50.
    const glm::mat3 xyzToSrgb(3.1338561F, -0.9787684F, 0.0719453F, -1.6168667F, 1.9161415F, -0.2289914F, -0.4906146F,
                              0.0334540F, 1.4052427F);
    const bool grey = bytesAt(profile, 16, 4) == "GRAY";
    ProfileToSrgb conversion;
    for (int channel = 0; channel < 3; ++channel) {
        const std::string letter(1, grey ? 'k' : "rgb"[channel]);
        const std::optional<ToneCurve> curve = toneCurveOf(profileTag(profile, letter + "TRC"));
        const std::string_view primary = profileTag(profile, letter + "XYZ");
        if (!curve || (!grey && primary.size() < 20)) return std::nullopt;
        conversion.curves[channel] = *curve;
        if (grey) continue;
        conversion.matrix[channel] =
            xyzToSrgb * glm::vec3(fixedPointAt(primary, 8), fixedPointAt(primary, 12), fixedPointAt(primary, 16));
    }
    return conversion;
}

}  // namespace

bool convertToSrgb(Image& image, std::string_view profile) {
    const std::optional<ProfileToSrgb> conversion = readProfile(profile);
    if (!conversion || conversion->isSrgbAlready()) return conversion.has_value();

    constexpr int steps = 16384;
    std::vector<std::uint8_t> encoded;
    for (int step = 0; step <= steps; ++step)
        encoded.push_back(look::fromLinear({static_cast<float>(step) / steps, 0, 0}).red);
    for (auto pixel = image.pixels.begin(); pixel != image.pixels.end(); pixel += 4) {
        const glm::ivec3 light = (*conversion)(pixel[0], pixel[1], pixel[2]) * float{steps} + 0.5F;
        for (int channel = 0; channel < 3; ++channel) pixel[channel] = encoded[light[channel]];
    }
    return true;
}

}  // namespace scrim::model
