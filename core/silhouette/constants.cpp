#include "silhouette/constants.hpp"

#include <cmath>
#include <cstring>

namespace scrim::silhouette {
namespace {

constexpr double ticksInSecond = 1e8;
constexpr double holdTolerance = 1e-4;
constexpr std::uint32_t shownBit = 1U << 31;

/// A threshold is read to seven decimals, which undoes its rounding to a float: 0.1F is a little more than 10 / 100.
/// The unit is twice as fine, so that half a threshold is exact too.
constexpr std::int64_t shareUnit = 20'000'000;

/// Rounded half up, and at least 1 unless it is 0. The nudge is for ratios such as 0.7F, which falls just short.
int toBufferPixels(int logicalPixels, float pixelRatio) {
    if (logicalPixels == 0) return 0;
    return std::max(1, static_cast<int>(std::floor(logicalPixels * (pixelRatio * (1 + 1e-7)) + 0.5)));
}

LinearColor scaled(Color color, float by) {
    const LinearColor linear = toLinear(color);
    return {linear.red * by, linear.green * by, linear.blue * by};
}

}  // namespace

std::uint32_t toTicks(double seconds) {
    return static_cast<std::uint32_t>(std::llround(seconds * ticksInSecond));
}

StyleConstants toConstants(const SilhouetteStyle& style, float pixelRatio) {
    const std::int64_t show = 2 * std::llround(style.minHiddenShare * (shareUnit / 2.0));
    const std::int64_t release = show == shareUnit ? show : std::max(show - shareUnit / 20, show / 2);
    return {
        .fillColor = toLinear(style.fillColor),
        .fillOpacity = style.fillOpacity,
        .outlineColor = scaled(style.outlineColor, style.outlineIntensity),
        .outlineOpacity = style.outlineOpacity,
        .rimColor = scaled(style.rimColor, style.rimStrength),
        .rimPower = style.rimPower,
        .fillDetail = style.fillDetail,
        .outlineSoftness = style.outlineSoftness,
        .maxDistance = style.maxDistance,
        .occluderGap = style.occluderGap,
        .fillWhere = static_cast<int>(style.fillWhere),
        .outlineWhere = static_cast<int>(style.outlineWhere),
        .fillBlend = static_cast<int>(style.fillBlend),
        .fillPattern = static_cast<int>(style.fillPattern),
        .radius = toBufferPixels(style.outlineWidth, pixelRatio),
        .patternSize = toBufferPixels(style.patternSize, pixelRatio),
        .mergeOutlines = style.mergeOutlines ? 1 : 0,
        .fadeSeconds = style.fadeSeconds,
        .showShare = static_cast<std::uint32_t>(show),
        .releaseShare = static_cast<std::uint32_t>(release),
        .holdTicks = toTicks(std::max(style.holdSeconds - holdTolerance, 0.0)),
        .padding = 0,
    };
}

Features featuresOf(const SilhouetteStyle& style) {
    Features features = 0;
    if (style.fillPattern != SilhouettePattern::Solid) features |= Pattern;
    if (style.rimStrength > 0) features |= Rim;
    if (style.outlineSoftness > 0) features |= Soft;
    if (style.maxDistance > 0) features |= MaxDistance;
    if (style.fillBlend == SilhouetteBlend::Multiply) features |= MultiplyOnly;
    return features;
}

RailState packRail(const Rail& rail) {
    // fmax and fmin turn NaN into the bound.
    const std::uint32_t held =
        rail.heldSeconds ? 1 + toTicks(std::fmin(std::fmax(*rail.heldSeconds, 0.0F), longestStep)) : 0;
    const float fade = std::fmin(std::fmax(rail.fade, 0.0F), 1.0F);
    RailState state{held | (rail.shown ? shownBit : 0), 0};
    std::memcpy(&state[1], &fade, sizeof fade);
    return state;
}

Rail unpackRail(CharacterId id, const std::array<std::uint32_t, 4>& texel) {
    Rail rail{.id = id, .drawnPixels = texel[0], .hiddenPixels = texel[1], .shown = (texel[2] & shownBit) != 0};
    if (const std::uint32_t held = texel[2] & ~shownBit)
        rail.heldSeconds = static_cast<float>((held - 1) / ticksInSecond);
    std::memcpy(&rail.fade, &texel[3], sizeof rail.fade);
    return rail;
}

}  // namespace scrim::silhouette
