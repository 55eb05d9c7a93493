// Settings as the shaders read them. The layouts mirror the blocks in shaders/silhouette/constants.glsl.
#pragma once

#include <array>
#include <cstdint>

#include "silhouette/rail.hpp"
#include "silhouette/rect.hpp"

namespace scrim::silhouette {

inline constexpr int maxStyles = maxSilhouetteGroups + 1;
/// A selected character's code is this plus its slot.
inline constexpr std::uint32_t firstOwner = 2;
inline constexpr float brightestTint = 16;

/// What a shader is specialised for, so that a value which no style uses costs nothing.
enum Feature : std::uint32_t {
    Styles = 1U << 0,  ///< More than one.
    Logarithmic = 1U << 1,
    Multisampled = 1U << 2,
    Pattern = 1U << 3,
    Rim = 1U << 4,
    Soft = 1U << 5,
    MaxDistance = 1U << 6,
    Gamma = 1U << 7,
    Multiply = 1U << 8,  ///< In a step that paints: it does nothing else.
    Debug = 1U << 9,
    DepthProbe = 1U << 10,  ///< For a diagnosis: "hidden" is wherever the scene's depth reaches the twin.
    Smooth = 1U << 11,
    Tinted = 1U << 12,  ///< Someone is, in this round.
};
using Features = std::uint32_t;

/// The shaders' constant for each, in the order of the bits.
inline constexpr std::array featureNames{"STYLES",      "LOGARITHMIC",  "MULTISAMPLED", "PATTERN",       "RIM",
                                         "SOFT",        "MAX_DISTANCE", "GAMMA",        "MULTIPLY_ONLY", "DEBUG_VIEW",
                                         "DEPTH_PROBE", "SMOOTH",       "TINTED"};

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
    RailRule rail;
    std::int32_t smoothEdges;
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
    std::int32_t capacity, debugView, perspective;
    std::uint32_t loneOwner;
    std::int32_t tinted;
    std::array<std::int32_t, 3> padding;
    std::array<StyleConstants, maxStyles> styles;
};
static_assert(sizeof(FrameConstants) == 10 * 16 + maxStyles * sizeof(StyleConstants));

/// A slot's word of the shaders' SlotBlock.
std::uint32_t toSlotEntry(int style, float opacity, bool selected);

/// In place of a state to start a rail from: step on from the frame before,
inline constexpr RailState carryOn{~0U, 0};
/// or leave it to another round.
inline constexpr RailState leaveAlone{~1U, 0};

/// What a round says of one slot.
struct SlotRecord {
    Rect words;  ///< Its box: in tiles across, in pixels up. Empty if it has no twin in this round.
    LinearColor tint;
    std::uint32_t owner = 0;
    RailState start = carryOn;
    std::array<std::uint32_t, 2> padding{};
};
static_assert(sizeof(SlotRecord) == 3 * 16);

StyleConstants toConstants(const SilhouetteStyle& style, float pixelRatio);
Features featuresOf(const SilhouetteStyle& style);

/// 0..most, with NaN as 0.
float held(float value, float most = 1);

}  // namespace scrim::silhouette
