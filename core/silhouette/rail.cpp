#include "silhouette/rail.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace scrim::silhouette {
namespace {

constexpr double ticksInSecond = 1e8;
constexpr double holdTolerance = 1e-4;
constexpr std::uint32_t shownBit = 1U << 31;

}  // namespace

std::uint32_t toTicks(double seconds) {
    return static_cast<std::uint32_t>(std::llround(seconds * ticksInSecond));
}

RailRule railRuleOf(const SilhouetteStyle& style) {
    const std::int64_t show = 2 * std::llround(style.minHiddenShare * (shareUnit / 2.0));
    const std::int64_t release = show == shareUnit ? show : std::max(show - shareUnit / 20, show / 2);
    return {style.fadeSeconds, static_cast<std::uint32_t>(show), static_cast<std::uint32_t>(release),
            toTicks(std::max(style.holdSeconds - holdTolerance, 0.0))};
}

float releaseShare(float minHiddenShare) {
    return static_cast<float>(railRuleOf({.minHiddenShare = minHiddenShare}).releaseShare / double{shareUnit});
}

bool wantsFlip(const RailRule& rule, bool shown, std::uint32_t drawnPixels, std::uint32_t hiddenPixels) {
    const std::int64_t threshold = shown ? rule.releaseShare : rule.showShare;
    return (hiddenPixels > 0 && hiddenPixels * shareUnit >= drawnPixels * threshold) != shown;
}

float fadeAfter(const RailRule& rule, const Rail& rail, float seconds) {
    const float change = rule.fadeSeconds > 0 ? seconds / rule.fadeSeconds : 1;
    return std::clamp(rail.fade + (rail.shown ? change : -change), 0.0F, 1.0F);
}

Rail stepRail(const RailRule& rule, Rail rail, float deltaSeconds) {
    // The time up to this frame passed under the old state.
    rail.fade = fadeAfter(rule, rail, deltaSeconds);
    if (!wantsFlip(rule, rail.shown, rail.drawnPixels, rail.hiddenPixels)) {
        rail.heldSeconds.reset();
        return rail;
    }
    const std::uint32_t held = rail.heldSeconds ? toTicks(*rail.heldSeconds) + toTicks(deltaSeconds) : 0;
    rail.heldSeconds = static_cast<float>(held / ticksInSecond);
    if (held >= rule.holdTicks) {
        rail.shown = !rail.shown;
        rail.heldSeconds.reset();
        rail.fade = fadeAfter(rule, rail, 0);
    }
    return rail;
}

void sortById(std::span<Rail> rails) {
    std::sort(rails.begin(), rails.end(), [](const Rail& a, const Rail& b) { return a.id < b.id; });
}

const Rail* findRail(std::span<const Rail> sorted, CharacterId id) {
    const auto place =
        std::partition_point(sorted.begin(), sorted.end(), [&](const Rail& rail) { return rail.id < id; });
    return place != sorted.end() && place->id == id ? &*place : nullptr;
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

Rail unpackRail(CharacterId id, const RailRecord& record) {
    Rail rail{.id = id, .drawnPixels = record[0], .hiddenPixels = record[1], .shown = (record[2] & shownBit) != 0};
    if (const std::uint32_t held = record[2] & ~shownBit)
        rail.heldSeconds = static_cast<float>((held - 1) / ticksInSecond);
    std::memcpy(&rail.fade, &record[3], sizeof rail.fade);
    return rail;
}

}  // namespace scrim::silhouette
