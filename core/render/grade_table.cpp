#include "render/grade_table.hpp"

#include <array>
#include <charconv>

#include "render/color.hpp"

namespace scrim::render {

std::string gradeTable(const Look& look) {
    constexpr int points = 33;
    std::string text = "# Apply after exposure and tone mapping. sRGB in and out.\nLUT_3D_SIZE " +
                       std::to_string(points) + "\nDOMAIN_MIN 0 0 0\nDOMAIN_MAX 1 1 1\n";
    for (int point = 0; point < points * points * points; ++point) {
        const glm::vec3 place(point % points, point / points % points, point / (points * points));
        const glm::vec3 color = gradedSrgb(look, place / (points - 1.0F));
        for (int channel = 0; channel < 3; ++channel) {
            std::array<char, 16> digits{};
            std::to_chars(digits.data(), &digits.back(), color[channel], std::chars_format::fixed, 5);
            text.append(digits.data()).push_back(channel < 2 ? ' ' : '\n');
        }
    }
    return text;
}

}  // namespace scrim::render
