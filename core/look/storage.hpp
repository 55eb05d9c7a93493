#pragma once

namespace scrim::look {

/// Whether a target of the `held` size should be kept for a frame of the `needed` one: it is large enough, and under
/// 1.75 times the area. So a changing size seldom allocates, and memory follows a frame that shrinks.
template <class Size>
constexpr bool storageSuits(Size heldWidth, Size heldHeight, Size neededWidth, Size neededHeight) {
    return neededWidth <= heldWidth && neededHeight <= heldHeight &&
           1.75 * neededWidth * neededHeight > 1.0 * heldWidth * heldHeight;
}

}  // namespace scrim::look
