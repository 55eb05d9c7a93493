#include "silhouette/constants.hpp"

#include <cmath>

namespace scrim::silhouette {
namespace {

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

std::uint32_t toSlotEntry(int style, float opacity, bool selected) {
    constexpr std::uint32_t onlyWatched = 0x100;
    return style | (selected ? 0 : onlyWatched) | static_cast<std::uint32_t>(std::lround(opacity * 0xffff)) << 16;
}

StyleConstants toConstants(const SilhouetteStyle& style, float pixelRatio) {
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
        .rail = railRuleOf(style),
        .smoothEdges = style.smoothEdges ? 1 : 0,
    };
}

Features featuresOf(const SilhouetteStyle& style) {
    Features features = 0;
    if (style.fillPattern != SilhouettePattern::Solid) features |= Pattern;
    if (style.rimStrength > 0) features |= Rim;
    if (style.outlineSoftness > 0) features |= Soft;
    if (style.maxDistance > 0) features |= MaxDistance;
    if (style.fillBlend == SilhouetteBlend::Multiply) features |= Multiply;
    if (style.smoothEdges) features |= Smooth;
    return features;
}

float held(float value, float most) {
    return value > 0 ? std::min(value, most) : 0;
}

}  // namespace scrim::silhouette
