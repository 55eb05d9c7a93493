#pragma once

#include <algorithm>

namespace scrim::silhouette {

/// Pixels a side, and the bits in a word of the survey.
inline constexpr int tileSize = 16;

constexpr int tilesFor(int pixels) {
    return (pixels + tileSize - 1) / tileSize;
}

/// Pixels or tiles from the viewport's lower left; `right` and `top` are just outside.
struct Rect {
    int left = 0;
    int bottom = 0;
    int right = 0;
    int top = 0;

    bool operator==(const Rect&) const = default;

    int width() const { return right - left; }
    int height() const { return top - bottom; }
    bool empty() const { return right <= left || top <= bottom; }

    Rect grown(int by) const { return {left - by, bottom - by, right + by, top + by}; }
    Rect moved(int x, int y) const { return {left + x, bottom + y, right + x, top + y}; }
    Rect within(const Rect& other) const {
        return {std::max(left, other.left), std::max(bottom, other.bottom), std::min(right, other.right),
                std::min(top, other.top)};
    }
    Rect joined(const Rect& other) const {
        if (empty()) return other;
        return {std::min(left, other.left), std::min(bottom, other.bottom), std::max(right, other.right),
                std::max(top, other.top)};
    }
    Rect toTiles() const { return {left / tileSize, bottom / tileSize, tilesFor(right), tilesFor(top)}; }
    Rect toPixels() const { return {left * tileSize, bottom * tileSize, right * tileSize, top * tileSize}; }
};

}  // namespace scrim::silhouette
