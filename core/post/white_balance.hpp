#pragma once

#include <array>
#include <cmath>

#include "scrim/look.hpp"

namespace scrim::post {

/// The gain for the grade's temperature and tint, as grade() in shaders/post/grade.glsl takes it. It keeps luma.
inline std::array<float, 3> whiteBalanceOf(const LookGrade& grade) {
    const float red = std::exp2(0.35F * grade.temperature);
    const float green = std::exp2(-0.4F * grade.tint);
    const float blue = std::exp2(-0.55F * grade.temperature);
    const float luma = 0.2126F * red + 0.7152F * green + 0.0722F * blue;
    return {red / luma, green / luma, blue / luma};
}

}  // namespace scrim::post
