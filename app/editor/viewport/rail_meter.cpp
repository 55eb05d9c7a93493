#include "editor/viewport/rail_meter.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "editor/widgets/widgets.hpp"

namespace scrim::editor {
namespace {

float hiddenShareOf(const Rail& rail) {
    return rail.drawnPixels == 0 ? 0 : static_cast<float>(rail.hiddenPixels) / static_cast<float>(rail.drawnPixels);
}

const SilhouetteStyle& styleOf(const Look& look, const stage::Item& character) {
    if (!look.characterSilhouette) return defaultCharacterSilhouette;
    const SilhouetteGroup* group = look::findGroup(*look.characterSilhouette, character.group);
    if (group && group->style) return *group->style;
    return *look.characterSilhouette;
}

}  // namespace

std::optional<float> secondsUntilShown(const Workspace& workspace) {
    if (workspace.preview.playback.playing || workspace.preview.liveRails) return std::nullopt;
    const std::vector<stage::Item>& characters = workspace.document.stage().characters;
    for (const Rail& rail : workspace.preview.rails()) {
        const std::size_t index = rail.id - stage::characterId(0);
        if (rail.shown || !rail.heldSeconds || index >= characters.size()) continue;
        return std::max(styleOf(workspace.document.look(), characters[index]).holdSeconds - *rail.heldSeconds, 0.0F);
    }
    return std::nullopt;
}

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
    const ImVec2 tick = min + ImVec2(std::round(width * styleOf(look, character).minHiddenShare), -px(3));
    list.AddRectFilled(tick, tick + px(1, 10), color::text);
}

}  // namespace scrim::editor
