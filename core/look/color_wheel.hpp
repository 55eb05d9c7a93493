// A colour wheel's value, as the hue and amount that a look holds and as a point.
#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

namespace scrim::look {

struct Tint {
    float hue = 0;     ///< Degrees, 0..360.
    float amount = 0;  ///< 0 is the wheel's grey middle, 1 its rim.
};

/// Red is toward +x, and hue grows toward +y.
struct WheelPoint {
    float x = 0;
    float y = 0;
};

inline constexpr float radiansPerHue = std::numbers::pi_v<float> / 180;

inline WheelPoint pointOf(Tint tint) {
    return {tint.amount * std::cos(tint.hue * radiansPerHue), tint.amount * std::sin(tint.hue * radiansPerHue)};
}

/// A point beyond the rim counts as on it.
inline Tint tintAt(WheelPoint point) {
    const float hue = std::atan2(point.y, point.x) / radiansPerHue;
    return {hue < 0 ? hue + 360 : hue, std::min(std::sqrt(point.x * point.x + point.y * point.y), 1.0F)};
}

}  // namespace scrim::look
