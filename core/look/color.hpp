#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "scrim/character_silhouette.hpp"

namespace scrim::look {

/// "#d9ccff", "#fff", "d9ccff", "rgb(217, 204, 255)" or a CSS name, in any letter case.
std::optional<Color> parseColor(std::string_view text);

/// Whether `text` is a colour with an alpha, which parseColor() refuses: "#d9ccff80", "#fff8" or "rgba(...)".
bool hasAlpha(std::string_view text);

/// "#d9ccff"
std::string toHex(Color color);

/// The nearest colour; channels outside 0..1 are clipped.
Color fromLinear(LinearColor color);

}  // namespace scrim::look
