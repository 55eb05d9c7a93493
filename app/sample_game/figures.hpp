#pragma once

#include "shape.hpp"

namespace sample {

enum class Figure { Hero, Teammate, Guard, Spirit, Dancer, Gem };
inline constexpr int figureCount = 6;

/// Every figure stays within these, however it walks or sways. Metres from its feet.
inline constexpr float figureReach = 0.8F;
inline constexpr float figureHeight = 2.3F;

/// Stands on the origin and faces +Z.
Shape buildFigure(Figure figure);
/// "P1" or "P2", for player 0 or 1, on a board that points down at the origin and faces +Z.
Shape buildNameTag(std::uint64_t player);

}  // namespace sample
