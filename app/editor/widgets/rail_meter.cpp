#include "editor/widgets/rail_meter.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "analysis/rail_track.hpp"
#include "editor/widgets/widgets.hpp"

namespace scrim::editor {

std::string hiddenPercent(const Rail& rail) {
    return fmt::format("{:.0f}%", analysis::hiddenShareOf(rail) * 100);
}

void drawRailMeter(const Document& document, const Rail& rail, ImVec2 leftMiddle, float width) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImVec2 min = leftMiddle - px(0, 2);
    list.AddRectFilled(min, min + ImVec2(width, px(4)), color::pressed, px(2));
    if (rail.hiddenPixels > 0) {
        list.AddRectFilled(min, min + ImVec2(std::max(width * analysis::hiddenShareOf(rail), px(2)), px(4)),
                           rail.shown ? color::accent : color::dim, px(2));
    }
    const stage::ItemRef character = stage::itemOf(rail.id);
    const float threshold = analysis::selectionOf(document.look(), document.stage(), character).style.minHiddenShare;
    const ImVec2 tick = min + ImVec2(std::round(width * threshold), -px(3));
    list.AddRectFilled(tick, tick + px(1, 10), color::text);
}

}  // namespace scrim::editor
