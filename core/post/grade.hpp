// From a look's grade to what the functions of shaders/post/grade.glsl take.
#pragma once

#include <array>
#include <cmath>

#include "look/color_wheel.hpp"
#include "scrim/look.hpp"

namespace scrim::post {

using Channels = std::array<float, 3>;

/// How far a wheel's rim takes a channel of sRGB from the mean of the three.
inline constexpr float strongestTint = 0.2F;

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
    const float red = strongestTint * point.x;
    const float green = strongestTint * (std::numbers::sqrt3_v<float> * point.y - point.x) / 2;
    const float blue = -red - green;
    const float grey = 0.16F * brightness - lumaOf(red, green, blue);
    return {red + grey, green + grey, blue + grey};
}

/// The reverse: the tint that gives a grey this colour's cast.
inline look::Tint tintOf(Color color) {
    const float red = color.red / 255.0F, green = color.green / 255.0F, blue = color.blue / 255.0F;
    return look::tintAt({(2 * red - green - blue) / (3 * strongestTint),
                         (green - blue) / (std::numbers::sqrt3_v<float> * strongestTint)});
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
