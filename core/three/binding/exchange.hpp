// The memory that the package's TypeScript and the runtime both use. ../src/exchange.ts has the same layout, in words
// of four bytes.
#pragma once

#include <array>
#include <cstdint>

#include "scrim/frame.hpp"

namespace scrim::three {

struct FrameRecord {
    Matrix view;
    Matrix projection;
    Viewport viewport;
    std::uint32_t color, colorTexture, depth, output;
    std::uint32_t gamma, outputGamma, reversed, resolved, targetsUnchanged, viewTarget, debugView;
    std::uint32_t characterCount, blockerCount;
    float logarithmicFar, pixelRatio, strength;
    float deltaSeconds;  ///< NaN has the pass read the clock.
    Viewport outputViewport;
    /// Written by the runtime: its last scissor box.
    Viewport scissor;
};
static_assert(sizeof(FrameRecord) == 61 * 4);

/// A character or, after all of those, a blocker.
struct SubjectRecord {
    Bounds bounds;
    LinearColor tint;
    float opacity;
    std::uint32_t id;
    const char* group;
    std::uint32_t bounded, occluder, watched;
    std::int32_t silhouette;  ///< -1 follows the look.
};

struct TwinRecord {
    std::uint32_t subject, code;
    std::uint32_t wants;  ///< 1 for the colour, and 2 for the normal.
};

struct RailRecord {
    std::uint32_t id, drawnPixels, hiddenPixels, shown;
    float heldSeconds;  ///< NaN for none.
    float fade, hiddenShare;
};

}  // namespace scrim::three
