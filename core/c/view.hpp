// What the frames of the pass and of post-processing have in common.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "c/call.hpp"
#include "scrim/view.hpp"

namespace scrim::c {

/// Nothing if it was left as it started.
inline std::optional<std::array<float, 3>> pointOf(const float (&point)[3]) {
    if (std::all_of(point, point + 3, [](float value) { return std::isnan(value); })) return std::nullopt;
    return std::array{point[0], point[1], point[2]};
}

inline Viewport viewportOf(const std::int32_t (&viewport)[4]) {
    return {viewport[0], viewport[1], viewport[2], viewport[3]};
}

/// A Frame or a PostFrame, with the members that both have.
template <class CppFrame, class CFrame>
CppFrame viewOf(const CFrame& given) {
    const std::uint32_t flags = given.depth_flags;
    if ((flags & ~std::uint32_t{SCRIM_DEPTH_REVERSED | SCRIM_DEPTH_ZERO_TO_ONE | SCRIM_DEPTH_RESOLVED}) != 0)
        refuse(SCRIM_ERROR_ARGUMENT,
               {"`depth_flags` is ", std::to_string(flags), ", which is no sum of its constants."});
    CppFrame frame;
    frame.color = given.color;
    frame.encoding = enumerator(given.encoding, Encoding::Gamma, "encoding");
    frame.depth = given.depth;
    if (given.depth_framebuffer != SCRIM_SAME_AS_COLOR) frame.depthFramebuffer = given.depth_framebuffer;
    frame.depthConvention = {.reversed = (flags & SCRIM_DEPTH_REVERSED) != 0,
                             .zeroToOne = (flags & SCRIM_DEPTH_ZERO_TO_ONE) != 0,
                             .logarithmicFar = given.logarithmic_far,
                             .resolved = (flags & SCRIM_DEPTH_RESOLVED) != 0};
    frame.viewport = viewportOf(given.viewport);
    frame.view = given.view;
    frame.projection = given.projection;
    frame.pixelRatio = given.pixel_ratio;
    frame.targetsUnchanged = given.targets_unchanged != 0;
    return frame;
}

}  // namespace scrim::c
