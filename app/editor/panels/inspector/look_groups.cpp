#include <algorithm>

#include "editor/panels/inspector/look_row.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/probe.hpp"
#include "json/keys.hpp"

namespace scrim::editor {
namespace {

const SilhouetteGroup* groupNamed(const Document& document, std::string_view name) {
    const std::optional<LookCharacterSilhouette>& silhouette = document.look().characterSilhouette;
    return silhouette && !name.empty() ? look::findGroup(*silhouette, name) : nullptr;
}

/// Buttons that flow onto further lines.
bool groupChip(std::string_view label, ui::ButtonStyle style, bool first = false) {
    style.width = std::min(ui::buttonWidth(label, style), px(150));
    if (!first) {
        ImGui::SameLine(0, px(4));
        if (style.width > ImGui::GetContentRegionAvail().x) ImGui::NewLine();
    }
    return ui::button(label, style);
}

void drawNewGroup(Document& document, std::string& group) {
    if (groupChip("Add a group", {.icon = icon::add, .emphasis = ui::Emphasis::Quiet, .caption = "Group"})) {
        ui::openPopupBelow("new group");
    }
    ui::tooltip("Add a group", "Gives a team a style of its own. Characters in a listed group show a silhouette.");
    if (!ui::beginPopup("new group")) return;
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    std::optional<std::string> name =
        ui::textField("New group", "", {.width = px(220), .hint = "A name: enemy, ally…"});
    for (const std::string& known : knownGroups(document)) {
        if (!groupNamed(document, known) && ui::menuItem(known, {.shortcut = "on this stage"})) name = known;
    }
    if (name && look::isGroupName(*name)) {
        group = json::trim(*name);
        document.editLook("Add a group", [&](look::Preset& preset) { preset.setGroupSelected(group, true); });
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

void drawGroupName(Document& document, Dialogs& dialogs, std::string& group) {
    ImGui::BeginDisabled(!document.preset().listsGroup(group));
    const float width = ui::rowLabel("Group name", "What a character's group is called in the stage and in the game.");
    if (const auto name = ui::textField("Group name", group, {.width = width - px(30)})) {
        if (document.renameGroup(group, *name)) {
            group = json::trim(*name);
        } else {
            dialogs.notify("A group needs a name that no other has.", Tone::Warning);
        }
    }
    ImGui::SameLine(0, px(4));
    if (ui::iconButton(icon::remove, "Remove the group")) {
        document.editLook("Remove a group", [&](look::Preset& preset) { preset.removeGroup(group); });
    }
    ImGui::EndDisabled();
}

void drawGroupMembers(Document& document, const std::string& group) {
    const std::shared_ptr<const stage::Scene> scene = document.sharedScene();
    std::vector<stage::ItemRef> candidates;
    for (const stage::Role role : {stage::Role::Character, stage::Role::Level}) {
        for (stage::ItemRef item{role, 0}; scene->stage().has(item); ++item.index) {
            if (stage::hasBody(scene->stage()[item])) candidates.push_back(item);
        }
    }
    const auto isMember = [&](const stage::Item& item) { return json::sameKey(item.group, group); };
    std::string members;
    for (const stage::ItemRef candidate : candidates) {
        const stage::Item& item = scene->stage()[candidate];
        if (isMember(item) && members.size() < 100) members += (members.empty() ? "" : ", ") + stage::displayName(item);
    }
    const float width = ui::rowLabel("Members", "This stage's items in the group. A game names its own.");
    if (!ui::beginDropDown("Members", {.width = width, .caption = members.empty() ? "Choose…" : members.c_str()}))
        return;
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        const stage::Item& item = scene->stage()[candidates[index]];
        const ui::ScopedId id(index);
        const bool member = isMember(item);
        const std::string name = stage::displayName(item);
        if (ui::menuItem(name, {.shortcut = member ? "" : item.group.c_str(), .checked = member, .closes = false})) {
            document.editStage("Group",
                               [&](stage::Stage& stage) { stage[candidates[index]].group = member ? "" : group; });
        }
        probe::item("Members/" + name);
    }
    ImGui::EndPopup();
}

}  // namespace

bool drawGroupChooser(Document& document, Dialogs& dialogs, std::string& group) {
    if (!groupNamed(document, group)) group.clear();
    if (groupChip("Everyone", {.on = group.empty()}, true)) group.clear();
    ui::tooltip("Everyone", "The style that characters have unless their group says otherwise.");
    if (const std::optional<LookCharacterSilhouette>& silhouette = document.look().characterSilhouette) {
        for (const SilhouetteGroup& each : silhouette->groups) {
            if (groupChip("group/" + each.name, {.on = json::sameKey(each.name, group), .caption = each.name})) {
                group = each.name;
            }
            if (!each.style) continue;
            ImGui::GetWindowDrawList()->AddRectFilled(
                {ImGui::GetItemRectMin().x + px(6), ImGui::GetItemRectMax().y - px(3)},
                ImGui::GetItemRectMax() - px(6, 1), ui::packed(each.style->fillColor));
        }
    }
    drawNewGroup(document, group);
    drawProblemAt(document, look::groupPath(""));
    ui::gap(2);
    if (group.empty()) return true;

    drawGroupName(document, dialogs, group);
    drawGroupMembers(document, group);
    const SilhouetteGroup* current = groupNamed(document, group);
    bool selected = current && current->style;
    if (ui::toggleRow("Silhouette", selected, "Off, the group's characters never show a silhouette.")) {
        document.editLook("Switch a group", [&](look::Preset& preset) { preset.setGroupSelected(group, selected); });
    }
    drawProblemAt(document, look::groupPath(group));
    return selected;
}

std::vector<std::string> knownGroups(const Document& document) {
    std::vector<std::string> names;
    const auto add = [&names](const std::string& name) {
        const auto same = [&name](const std::string& other) { return json::sameKey(name, other); };
        if (look::isGroupName(name) && std::none_of(names.begin(), names.end(), same)) names.push_back(name);
    };
    if (const std::optional<LookCharacterSilhouette>& silhouette = document.look().characterSilhouette) {
        for (const SilhouetteGroup& group : silhouette->groups) add(group.name);
    }
    for (const stage::Item& character : document.stage().characters) add(character.group);
    for (const stage::Item& piece : document.stage().level) add(piece.group);
    return names;
}

}  // namespace scrim::editor
