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

/// By the series of cosine and sine. The library's two, which take any angle at all, add 4 KB to a browser's download.
inline WheelPoint pointOf(Tint tint) {
    const double angle = std::remainder(tint.hue, 360.0F) * radiansPerHue;
    double x = 0, y = 0, term = tint.amount;
    for (int power = 1; power < 22; power += 2) {
        x += term;
        y += term *= angle / power;
        term *= -angle / (power + 1);
    }
    return {static_cast<float>(x), static_cast<float>(y)};
}

/// A point beyond the rim counts as on it.
inline Tint tintAt(WheelPoint point) {
    const float hue = std::atan2(point.y, point.x) / radiansPerHue;
    return {hue < 0 ? hue + 360 : hue, std::min(std::sqrt(point.x * point.x + point.y * point.y), 1.0F)};
}

}  // namespace scrim::look
