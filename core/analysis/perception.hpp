// How different two colours look. They are linear, 0..1, as a display shows them.
#pragma once

#include <array>
#include <glm/vec3.hpp>
#include <string_view>

#include "render/color.hpp"

namespace scrim::analysis {

using render::ColorVision;

inline constexpr std::array<ColorVision, 4> allVisions{ColorVision::Normal, ColorVision::Protan, ColorVision::Deutan,
                                                       ColorVision::Tritan};
/// "normal", "protan", "deutan" or "tritan"
std::string_view nameOf(ColorVision vision);

/// WCAG 2's relative luminance, and its contrast ratio, 1..21.
float luminance(glm::vec3 color);
float contrastRatio(glm::vec3 one, glm::vec3 other, ColorVision vision = ColorVision::Normal);

/// What WCAG asks of graphics that must be made out.
inline constexpr float readableContrast = 3;

/// Björn Ottosson's Oklab: lightness, green to red, blue to yellow. Equal distances look about equal.
glm::vec3 toOklab(glm::vec3 color);

}  // namespace scrim::analysis
