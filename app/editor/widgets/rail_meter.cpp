#include "editor/widgets/rail_meter.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "analysis/rail_track.hpp"
#include "editor/widgets/widgets.hpp"

namespace scrim::editor {
namespace {

SilhouetteStyle styleOf(const Document& document, const Rail& rail) {
    return analysis::selectionOf(document.look(), document.stage(), analysis::characterOf(rail.id).index).style;
}

}  // namespace

std::optional<float> secondsUntilShown(const Workspace& workspace) {
    if (workspace.preview.playback.playing || workspace.preview.liveRails) return std::nullopt;
    for (const Rail& rail : workspace.preview.rails()) {
        if (rail.shown || !rail.heldSeconds || !workspace.document.stage().has(analysis::characterOf(rail.id)))
            continue;
        return std::max(styleOf(workspace.document, rail).holdSeconds - *rail.heldSeconds, 0.0F);
    }
    return std::nullopt;
}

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
    const ImVec2 tick = min + ImVec2(std::round(width * styleOf(document, rail).minHiddenShare), -px(3));
    list.AddRectFilled(tick, tick + px(1, 10), color::text);
}

}  // namespace scrim::editor
