// The rail on the CPU. shaders/silhouette/rail.glsl says the same for the GPU, and a test holds the two together.
#pragma once

#include <array>
#include <cstdint>

#include "scrim/frame.hpp"

namespace scrim::silhouette {

/// A style's thresholds in whole numbers, so that every GPU and the CPU flip on the same frame.
struct RailRule {
    float fadeSeconds = 0;
    std::uint32_t showShare = 0, releaseShare = 0;  ///< In shareUnits.
    std::uint32_t holdTicks = 0;
};

/// A threshold is read to seven decimals, which undoes its rounding to a float: 0.1F is a little more than 10 / 100.
/// The unit is twice as fine, so that half a threshold is exact too.
inline constexpr std::int64_t shareUnit = 20'000'000;
/// Longer than any hold or fade, so a longer step does just the same.
inline constexpr float longestStep = 10;

/// The rail keeps time in ticks of 10 ns. `seconds` is at most longestStep.
std::uint32_t toTicks(double seconds);

RailRule railRuleOf(const SilhouetteStyle& style);
/// The share below which a rail that is on turns off.
float releaseShare(float minHiddenShare);

bool wantsFlip(const RailRule& rule, bool shown, std::uint32_t drawnPixels, std::uint32_t hiddenPixels);
/// The rail's fade after `seconds` in its state.
float fadeAfter(const RailRule& rule, const Rail& rail, float seconds);
/// One frame, of longestStep at most. `rail` has this frame's counts and the last frame's state.
Rail stepRail(const RailRule& rule, Rail rail, float deltaSeconds);

void sortById(std::span<Rail> rails);
/// Null if it is not among the `sorted` rails.
const Rail* findRail(std::span<const Rail> sorted, CharacterId id);

/// A rail's state as the shaders store it; all zeros is off.
using RailState = std::array<std::uint32_t, 2>;
/// Its two counts, then its state.
using RailRecord = std::array<std::uint32_t, 4>;

RailState packRail(const Rail& rail);
Rail unpackRail(CharacterId id, const RailRecord& record);

}  // namespace scrim::silhouette
