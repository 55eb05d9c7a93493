// How well the silhouettes of one finished picture stand out. No OpenGL.
#pragma once

#include <optional>
#include <vector>

#include "analysis/layers.hpp"
#include "analysis/perception.hpp"

namespace scrim::analysis {

/// One shape of a LayerMap. Colours are linear.
struct Contrast {
    std::vector<CharacterId> characters;
    std::optional<glm::vec3> fill;  ///< The mean of its pixels; nothing if it has none.
    std::optional<glm::vec3> outline;
    /// Of the pixels just outside it that belong to no silhouette, the one of median luminance.
    glm::vec3 surround{0};
    glm::ivec2 low{0};  ///< The corners of its box, both included, from the top left.
    glm::ivec2 high{0};
    glm::vec3 tint{1};  ///< The mean of its characters'. The colours above have it in them.

    /// WCAG ratios against the surround; 1 for a layer that is not there.
    float fillRatio(ColorVision vision = ColorVision::Normal) const;
    float outlineRatio(ColorVision vision = ColorVision::Normal) const;
    /// The better of the two.
    float ratio(ColorVision vision = ColorVision::Normal) const;
};

/// How far the surround reaches, in logical pixels.
inline constexpr float surroundReach = 4;

/// For each shape that has pixels, and something round it. `reach` is in the picture's pixels.
std::vector<Contrast> measureContrast(const model::Image& picture, const LayerMap& layers, int reach);

}  // namespace scrim::analysis
