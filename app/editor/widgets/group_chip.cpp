#include "editor/widgets/group_chip.hpp"

#include <fmt/core.h>

#include "analysis/selection.hpp"
#include "editor/widgets/fields.hpp"
#include "json/keys.hpp"

namespace scrim::editor {
namespace {

const SilhouetteStyle* styleOfGroup(const Look& look, std::string_view name) {
    if (!look.characterSilhouette) return nullptr;
    for (const SilhouetteGroup& group : look.characterSilhouette->groups) {
        if (group.style && json::sameKey(group.name, name)) return &*group.style;
    }
    return nullptr;
}

}  // namespace

void drawGroupChip(const Look& look, std::string_view group, ImVec2 centre, float radius) {
    const SilhouetteStyle* style = styleOfGroup(look, group);
    const bool filled = style && analysis::hasFill(*style);
    const bool outlined = style && analysis::hasOutline(*style);
    const ImU32 fill = filled ? ui::packed(style->fillColor) : color::well;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddCircleFilled(centre, uiScale() * (radius + 1), color::chrome);
    list.AddCircleFilled(centre, uiScale() * radius,
                         outlined ? ui::packed(style->outlineColor)
                         : filled ? fill
                                  : color::faint);
    list.AddCircleFilled(centre, uiScale() * (radius - 2), fill);
}

std::string describeGroup(const Look& look, std::string_view group) {
    if (group.empty()) return {};
    return fmt::format("In the group {}{}", group,
                       styleOfGroup(look, group) ? "." : ", for which the look has no style.");
}

}  // namespace scrim::editor
