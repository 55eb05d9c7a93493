#include "editor/viewport/rail_meter.hpp"

#include <fmt/core.h>

#include <cmath>

#include "editor/widgets/widgets.hpp"

namespace scrim::editor {
namespace {

float hiddenShareOf(const Rail& rail) {
    return rail.drawnPixels == 0 ? 0 : static_cast<float>(rail.hiddenPixels) / static_cast<float>(rail.drawnPixels);
}

float thresholdOf(const Look& look, const stage::Item& character) {
    if (!look.characterSilhouette) return 0;
    const SilhouetteGroup* group = look::findGroup(*look.characterSilhouette, character.group);
    return group && group->style ? group->style->minHiddenShare : look.characterSilhouette->minHiddenShare;
}

}  // namespace

std::string hiddenPercent(const Rail& rail) {
    return fmt::format("{:.0f}%", hiddenShareOf(rail) * 100);
}

void drawRailMeter(const Look& look, const stage::Item& character, const Rail& rail, ImVec2 leftMiddle, float width) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImVec2 min = leftMiddle - px(0, 2);
    list.AddRectFilled(min, min + ImVec2(width, px(4)), color::pressed, px(2));
    if (rail.hiddenPixels > 0) {
        list.AddRectFilled(min, min + ImVec2(std::max(width * hiddenShareOf(rail), px(2)), px(4)),
                           rail.shown ? color::accent : color::dim, px(2));
    }
    const ImVec2 tick = min + ImVec2(std::round(width * thresholdOf(look, character)), -px(3));
    list.AddRectFilled(tick, tick + px(1, 10), color::text);
}

}  // namespace scrim::editor
