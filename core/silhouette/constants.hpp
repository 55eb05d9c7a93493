// Settings as the shaders read them. The layouts mirror the blocks in shaders/silhouette/common.glsl.
#pragma once

#include <array>
#include <cstdint>

#include "scrim/silhouette.hpp"
#include "silhouette/rect.hpp"

namespace scrim::silhouette {

inline constexpr int maxCapacity = 4096;
inline constexpr int maxStyles = maxSilhouetteGroups + 1;
/// A selected character's code is this plus its slot.
inline constexpr std::uint32_t firstOwner = 2;
/// Slots lie this many to a row in the textures that hold something for each.
inline constexpr int slotsInRow = 64;

/// What a program is compiled with, so that a value which no style uses costs nothing.
enum Feature : std::uint32_t {
    Styles = 1U << 0,  ///< More than one.
    Logarithmic = 1U << 1,
    Multisampled = 1U << 2,
    Pattern = 1U << 3,
    Rim = 1U << 4,
    Soft = 1U << 5,
    MaxDistance = 1U << 6,
    Gamma = 1U << 7,
    MultiplyOnly = 1U << 8,
    Debug = 1U << 9,
    Search = 1U << 10,  ///< The composite of contested pixels.
};
using Features = std::uint32_t;

struct StyleConstants {
    LinearColor fillColor;
    float fillOpacity;
    LinearColor outlineColor;
    float outlineOpacity;
    LinearColor rimColor;
    float rimPower;
    float fillDetail, outlineSoftness, maxDistance, occluderGap;
    std::int32_t fillWhere, outlineWhere, fillBlend, fillPattern;
    std::int32_t radius, patternSize, mergeOutlines;
    float fadeSeconds;
    std::uint32_t showShare, releaseShare, holdTicks, padding;
};
static_assert(sizeof(StyleConstants) == 7 * 16);

struct FrameConstants {
    std::array<float, 16> unproject;
    Rect surveyed;
    std::array<std::int32_t, 2> origin, size;
    std::array<float, 2> depthToNearness;
    float depthStep, logarithmicRange;
    float strength, deltaSeconds;
    std::uint32_t deltaTicks;
    std::int32_t maxRadius;
    std::int32_t tallyRow, debugView, perspective;
    std::uint32_t loneOwner;
    std::array<StyleConstants, maxStyles> styles;
};
static_assert(sizeof(FrameConstants) == 9 * 16 + maxStyles * sizeof(StyleConstants));

StyleConstants toConstants(const SilhouetteStyle& style, float pixelRatio);
Features featuresOf(const SilhouetteStyle& style);

/// The rail keeps time in ticks of 10 ns. `seconds` is at most longestStep.
std::uint32_t toTicks(double seconds);
/// Longer than any hold or fade, so a longer step does just the same.
inline constexpr float longestStep = 10;

/// A rail's state as shaders/silhouette/rail.frag.glsl stores it; all zeros is off.
using RailState = std::array<std::uint32_t, 2>;
/// Stands for the state of the frame before.
inline constexpr RailState carryOn{~0U, 0};

RailState packRail(const Rail& rail);
Rail unpackRail(CharacterId id, const std::array<std::uint32_t, 4>& texel);

}  // namespace scrim::silhouette
