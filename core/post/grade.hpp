// From a look's grade to what the functions of shaders/post/grade.glsl take.
#pragma once

#include <array>
#include <cmath>

#include "look/color_wheel.hpp"
#include "scrim/look.hpp"

namespace scrim::post {

using Channels = std::array<float, 3>;

inline float lumaOf(float red, float green, float blue) {
    return 0.2126F * red + 0.7152F * green + 0.0722F * blue;
}

/// The gain for the grade's temperature and tint, as grade() takes it. It keeps luma.
inline Channels whiteBalanceOf(const LookGrade& grade) {
    const float red = std::exp2(0.35F * grade.temperature);
    const float green = std::exp2(-0.4F * grade.tint);
    const float blue = std::exp2(-0.55F * grade.temperature);
    const float luma = lumaOf(red, green, blue);
    return {red / luma, green / luma, blue / luma};
}

/// What one wheel adds to an sRGB colour. Its tint keeps luma. Brightness stays under a sixth, past which two
/// neighbouring wheels could make a lighter tone the darker one.
inline Channels shiftOf(look::Tint tint, float brightness) {
    const look::WheelPoint point = look::pointOf(tint);
    const float red = 0.2F * point.x;
    const float green = -0.1F * point.x + 0.1732051F * point.y;
    const float blue = -red - green;
    const float grey = 0.16F * brightness - lumaOf(red, green, blue);
    return {red + grey, green + grey, blue + grey};
}

/// As gradeWheels() takes them.
struct Wheels {
    Channels shadows{};
    Channels midtones{};
    Channels highlights{};

    bool operator==(const Wheels&) const = default;
    bool neutral() const { return *this == Wheels{}; }
};

inline Wheels wheelsOf(const LookGrade& grade) {
    return {shiftOf({grade.shadowsHue, grade.shadowsAmount}, grade.shadowsBrightness),
            shiftOf({grade.midtonesHue, grade.midtonesAmount}, grade.midtonesBrightness),
            shiftOf({grade.highlightsHue, grade.highlightsAmount}, grade.highlightsBrightness)};
}

}  // namespace scrim::post
