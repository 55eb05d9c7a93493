// The inspector for several items. A row shows the last chosen one's value, says where the others differ, and sets it
// on all that can have it.
#include <fmt/core.h>

#include <algorithm>

#include "editor/editing/handles.hpp"
#include "editor/editing/part_marks.hpp"
#include "editor/panels/inspector/item_page.hpp"
#include "editor/panels/inspector/item_sections.hpp"
#include "stage/motion.hpp"

namespace scrim::editor {
namespace {

using ItemTest = bool (*)(const stage::Item&, stage::Role);

class SharedRows {
public:
    SharedRows(const Document& document, Selection& selection)
        : scene_(document.sharedScene()), selection_(selection), items_(selection.items()) {}

    std::ptrdiff_t count(ItemTest test) const {
        return std::count_if(items_.begin(), items_.end(),
                             [&](stage::ItemRef item) { return test(scene_->stage()[item], item.role); });
    }

    /// `draw(value, mixed)` returns whether the user set the value. There is no row if none of them `has` it.
    template <class Value>
    void row(const char* label, Value stage::Item::*member, ItemTest has, const auto& draw) {
        std::optional<Value> last;
        bool mixed = false;
        for (const stage::ItemRef reference : items_) {
            const stage::Item& item = scene_->stage()[reference];
            if (!has(item, reference.role)) continue;
            mixed = mixed || (last && *last != item.*member);
            last.emplace(item.*member);
        }
        if (!last || !draw(*last, mixed)) return;
        const auto set = [&](stage::Item& item, stage::Role role) {
            if (has(item, role)) item.*member = *last;
        };
        selection_.edit(label, set, mergedWhileDragging(label));
    }

    /// A mixed one is off, and a click turns it on for all. `inverted` shows the member's opposite.
    void toggle(const char* label, bool stage::Item::*member, ItemTest has, std::string_view help,
                bool inverted = false) {
        row(label, member, has, [&](bool& value, bool mixed) {
            bool on = !mixed && value != inverted;
            const bool clicked = ui::toggleRow(label, on, help);
            if (mixed)
                ui::drawText({ImGui::GetItemRectMax().x + px(8), ImGui::GetItemRectMin().y + px(4)}, color::faint,
                             "Mixed");
            value = on != inverted;
            return clicked;
        });
    }

private:
    std::shared_ptr<const stage::Scene> scene_;
    Selection& selection_;
    Selection::Items items_;
};

bool isAnyItem(const stage::Item&, stage::Role) {
    return true;
}

bool isACharacter(const stage::Item&, stage::Role role) {
    return role == stage::Role::Character;
}

bool takesSilhouette(const stage::Item& item, stage::Role) {
    return canShowSilhouette(item);
}

void drawHeadcount(const SharedRows& rows, Commands& commands) {
    const std::ptrdiff_t characters = rows.count(isACharacter);
    const std::ptrdiff_t pieces = rows.count(isAnyItem) - characters;
    const auto counted = [](std::ptrdiff_t count, std::string_view noun) {
        return count == 0 ? "" : fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
    };
    {
        const ScopedFont font(Font::Strong);
        ImGui::AlignTextToFramePadding();
        ui::text(counted(characters, "character") + (characters > 0 && pieces > 0 ? " and " : "") +
                 counted(pieces, "piece"));
    }
    ui::alignRight(px(54));
    commands.iconButton(icon::copy, "Duplicate");
    ImGui::SameLine(0, px(2));
    commands.iconButton(icon::remove, "Remove");
}

void drawSharedPlacement(const Document& document, Selection& selection, Commands& commands, double time) {
    if (!ui::section("Placement", {.openAtFirst = true}) || !selection.item()) return;
    const glm::vec3 middle = stage::tidy(middleOf(document.stage(), selection.items(), time));
    if (glm::vec3 wanted = middle;
        ui::vectorRow("Middle", wanted, 0.02F, "They all move with it. Drag a letter to change it.")) {
        selection.edit(
            "Move", [&](stage::Item& item, stage::Role) { moveItem(item, wanted - middle); },
            mergedWhileDragging("Move"));
    }
    const float half = (ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2;
    if (ui::button("Turn a quarter", {.icon = icon::rotate, .width = half})) commands.request("Turn a quarter");
    ui::tooltip("Turn a quarter", "Turns them as one, about their middle.", "Shift+E");
    ImGui::SameLine();
    if (ui::button("Duplicate across", {.icon = icon::copy, .width = half})) commands.request("Duplicate across");
    ui::tooltip("Duplicate across", "Lays a copy of them alongside, as a second row of tiles.", "Ctrl+Shift+D");
}

}  // namespace

void drawSeveral(Document& document, Selection& selection, Commands& commands, double time) {
    const ui::ScopedId id("several");
    SharedRows rows(document, selection);
    drawHeadcount(rows, commands);
    rows.toggle("Visible", &stage::Item::hidden, isAnyItem, {}, true);
    rows.toggle("Blocker", &stage::Item::blocksSilhouette, canBlock, "No silhouette shows through these pieces.");
    rows.toggle("In the party", &stage::Item::inParty, isACharacter, inPartyHelp);
    ui::gap(4);
    if (rows.count(takesSilhouette) > 0 && ui::section("Silhouettes", {.openAtFirst = true})) {
        rows.row("Silhouette", &stage::Item::silhouette, takesSilhouette, drawSilhouetteChoice);
        rows.row("Group", &stage::Item::group, takesSilhouette,
                 [&](std::string& group, bool mixed) { return drawGroupRow(group, document, mixed); });
        rows.row("Tint", &stage::Item::tint, takesSilhouette, drawTintRow);
        ui::gap(4);
    }
    drawSharedPlacement(document, selection, commands, time);
}

}  // namespace scrim::editor
