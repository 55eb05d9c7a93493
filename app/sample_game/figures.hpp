#pragma once

#include "shape.hpp"

namespace sample {

enum class Figure { Hero, Teammate, Guard, Spirit, Gem };
inline constexpr int figureCount = 5;

/// Every figure stays within these, however it walks or sways. Metres from its feet.
inline constexpr float figureReach = 0.8F;
inline constexpr float figureHeight = 2.3F;

/// Stands on the origin and faces +Z.
Shape buildFigure(Figure figure);

}  // namespace sample
