#include "editor/panels/group_likeness.hpp"

#include <fmt/core.h>

#include "analysis/selection.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/probe.hpp"

namespace scrim::editor {
namespace {

/// With more, the rest are counted and not listed.
constexpr std::size_t listedPairs = 4;

void drawStyleChip(const Look& look, const SilhouetteStyle& style, analysis::ColorVision vision, ImVec2 min,
                   ImVec2 max) {
    const analysis::Appearance appearance = analysis::appearanceOf(look, style, vision);
    const ImU32 fill = ui::packed(render::encodeColor(appearance.fill));
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float cell = px(4);
    list.PushClipRect(min, max, true);
    list.AddRectFilled(min, max, style.fillPattern == SilhouettePattern::Solid ? fill : color::hovered);
    for (int row = 0; style.fillPattern != SilhouettePattern::Solid && row * cell < max.y - min.y; ++row) {
        for (int column = row % 2; (column - 1) * cell < max.x - min.x; column += 2) {
            const ImVec2 corner = min + ImVec2(column, row) * cell;
            if (style.fillPattern == SilhouettePattern::Dots) {
                list.AddCircleFilled(corner + ImVec2(cell, cell) * 0.5F, cell / 2, fill);
            } else if (style.fillPattern == SilhouettePattern::Checker) {
                list.AddRectFilled(corner, corner + ImVec2(cell, cell), fill);
            } else {
                list.AddQuadFilled(corner - ImVec2(cell, 0), corner, corner + ImVec2(cell, cell),
                                   corner + ImVec2(0, cell), fill);
            }
        }
    }
    list.PopClipRect();
    if (analysis::hasOutline(style)) {
        list.AddRect(min, max, ui::packed(render::encodeColor(appearance.outline)), 0, 0,
                     px(std::min(style.outlineWidth, 2)));
    }
}

void drawChipTable(const Look& look) {
    const ScopedFont font(Font::Small);
    const float pitch = px(46);
    const float width = ImGui::GetContentRegionAvail().x;
    const float chipsFrom = width - pitch * analysis::allVisions.size();
    const auto drawRow = [&](float height, const auto& drawCell) {
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        ImGui::Dummy({width, height});
        if (!ImGui::IsItemVisible()) return;
        for (const analysis::ColorVision vision : analysis::allVisions) {
            const ImVec2 min = corner + ImVec2(chipsFrom + pitch * static_cast<float>(vision), 0);
            drawCell(vision, min + px(2, 0), min + ImVec2(pitch - px(2), height));
        }
    };
    drawRow(px(12), [](analysis::ColorVision vision, ImVec2 min, ImVec2 max) {
        ui::drawCentred(min, max, color::faint, analysis::nameOf(vision));
    });
    for (const SilhouetteGroup& group : look.characterSilhouette->groups) {
        if (!group.style) continue;
        ui::drawText(ImGui::GetCursorScreenPos(), color::dim, group.name, chipsFrom - px(4));
        drawRow(px(16), [&](analysis::ColorVision vision, ImVec2 min, ImVec2 max) {
            drawStyleChip(look, *group.style, vision, min, max);
        });
    }
}

void drawAlikePair(Document& document, Selection& selection, const analysis::AlikePair& pair) {
    ui::note(Severity::Warning, analysis::describe(pair));
    const std::optional<SilhouetteStyle> remedy = analysis::patternRemedy(document.look(), pair);
    if (!remedy) return;
    const look::Section& section = look::silhouetteSection();
    const look::Key pattern{&section, section.find("fillPattern"), pair.second};
    const look::Key size{&section, section.find("patternSize"), pair.second};
    const int choice = static_cast<int>(remedy->fillPattern);
    const std::string caption =
        fmt::format("Fix: {} for {}", pattern.field->choices[choice].key, ui::shortened(pair.second, px(110)));
    if (!ui::button("fix/fillPattern", {.caption = caption})) return;
    const bool resizes = look::valueOf(document.look(), size) != look::FieldValue(remedy->patternSize);
    document.editLook(std::string(pattern.field->label), [&](look::Preset& preset) {
        preset.set(pattern, choice);
        if (resizes) preset.set(size, remedy->patternSize);
    });
    selection.reveal(pattern.path());
}

}  // namespace

void drawGroupLikeness(Document& document, Selection& selection, const std::vector<analysis::AlikePair>& alike) {
    for (std::size_t index = 0; index < std::min(alike.size(), listedPairs); ++index) {
        const ui::ScopedId id(index);
        probe::state("alike", analysis::describe(alike[index]));
        drawAlikePair(document, selection, alike[index]);
    }
    if (alike.size() > listedPairs) ui::text(fmt::format("And {} more.", alike.size() - listedPairs), color::dim);
    if (alike.empty()) ui::text(std::string(icon::check) + "  Everyone can tell the groups apart", color::good);
    drawChipTable(document.look());
}

}  // namespace scrim::editor
