#include "editor/widgets/clip_choice.hpp"

#include <fmt/core.h>

#include "editor/widgets/fields.hpp"

namespace scrim::editor {

bool clipRow(std::string_view label, std::string& clip, const model::Model& model, std::string_view unset,
             std::string_view help) {
    constexpr std::size_t clipsWithoutSearch = 12;
    // One list is open at a time.
    static std::string query;
    if (!ui::beginDropDown(label, {.width = ui::rowLabel(label, help), .caption = clip.empty() ? unset : clip}))
        return false;
    if (ImGui::IsWindowAppearing()) query.clear();
    if (model.clips.size() > clipsWithoutSearch) {
        if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
        ui::searchField("Search clips", query, px(260));
    }
    std::optional<std::string> chosen;
    if (ui::menuItem(unset, {.checked = clip.empty()})) chosen = "";
    for (const model::Clip& each : model.clips) {
        if (!ui::matches(each.name, query)) continue;
        const std::string length = fmt::format("{:.1f} s", each.duration);
        if (ui::menuItem(each.name, {.shortcut = length, .checked = each.name == clip})) chosen = each.name;
    }
    ImGui::EndPopup();
    if (chosen) clip = *chosen;
    return chosen.has_value();
}

bool keyClipRow(std::string& clip, const model::Model& model) {
    return clipRow("Then play", clip, model, "The same clip", "From here on it plays this clip, after a short blend.");
}

}  // namespace scrim::editor
