// From a colour in a preset to the colour on the screen, and back.
#pragma once

#include "look/fields.hpp"

namespace scrim::analysis {

/// What `value` becomes at that key, after the intensity that goes with it, tone mapping and grade: drawn opaque and
/// flat, in the middle of the frame, on a character without a tint.
Color finalColorOf(const Look& look, const look::Key& key, Color value);

struct ColorSolution {
    Color value;  ///< For the preset.
    Color final;  ///< What that becomes.
    /// Whether `final` is the wanted colour, as nearly as eight bits allow. Otherwise it is the nearest in reach.
    bool reached = false;
};

ColorSolution solveFinalColor(const Look& look, const look::Key& key, Color wanted);

}  // namespace scrim::analysis
