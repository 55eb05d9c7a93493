// The ways to look at the picture, by the names that menus and badges give them.
#pragma once

#include <array>
#include <string_view>

#include "scrim/silhouette.hpp"

namespace scrim::editor {

struct DebugChoice {
    DebugView view;
    const char* name;
    const char* legend;
};

inline constexpr DebugChoice debugChoices[] = {
    {DebugView::Owner, "Owner view", "a hue for each selected character, grey for the rest"},
    {DebugView::Hidden, "Hidden view", "orange is hidden, blue is seen"},
    {DebugView::Depth, "Depth view", "distance from the camera, in bands of a metre"},
    {DebugView::Luma, "Luma view", "what Fill detail shades by"},
};

/// In the order of render::ColorVision.
inline constexpr std::array<std::string_view, 4> visionLabels{"Full colour vision", "Protanopia", "Deuteranopia",
                                                              "Tritanopia"};

}  // namespace scrim::editor
