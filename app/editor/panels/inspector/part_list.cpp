#include <fmt/core.h>

#include "editor/editing/part_marks.hpp"
#include "editor/panels/inspector/item_sections.hpp"
#include "editor/widgets/probe.hpp"
#include "model/rules.hpp"

namespace scrim::editor {
namespace {

constexpr std::size_t partsWithoutSearch = 8;

struct MarkColumn {
    const char* label;
    const char* glyph;
    const char* help;
    std::vector<std::string>* names;
    std::vector<bool> marked;
};

std::string explainPart(const model::PartRules& rules, stage::Role role) {
    if (role == stage::Role::Level) {
        return rules.writesDepth ? "" : fmt::format("It hides nobody, because {}.", rules.whyNoDepth);
    }
    return rules.takesTwin() ? "" : fmt::format("It is left out of the silhouette, because {}.", rules.whyNoTwin);
}

}  // namespace

bool drawPartsHeader(const stage::Item& item) {
    const bool anyMarked = !item.hiddenParts.empty() || !item.blockerParts.empty() || !item.noDepthParts.empty();
    return ui::section("Parts", {.marked = anyMarked, .help = "The stage keeps these marks; the file is not changed."});
}

std::optional<int> drawParts(Form& form, stage::Item& item, stage::Role role, const model::Model& model,
                             std::string& query) {
    std::optional<int> pointed;
    const bool searchable = model.parts.size() > partsWithoutSearch;
    if (searchable) ui::searchField("Search parts", query, ImGui::GetContentRegionAvail().x);

    std::vector<MarkColumn> columns{
        {"Write no depth", icon::adjust, "In the level it then hides nobody. On a character it takes no silhouette.",
         &item.noDepthParts},
        {"Hide part", icon::eyeOff, "It is drawn nowhere: no colour, shadow or silhouette.", &item.hiddenParts}};
    if (role == stage::Role::Level) {
        columns.insert(columns.begin(),
                       {"Block silhouettes", icon::blocker, "No silhouette shows through it.", &item.blockerParts});
    }
    for (MarkColumn& column : columns) column.marked = markedParts(model, *column.names);
    const std::vector<bool>& hidden = columns.back().marked;
    const std::vector<bool>& noDepth = columns[columns.size() - 2].marked;

    std::vector<int> listed;
    for (int part = 0; part < static_cast<int>(model.parts.size()); ++part) {
        if (!searchable || ui::matches(model.parts[part].name, query)) listed.push_back(part);
    }
    ScopedStyle style;
    style.variable(ImGuiStyleVar_ItemSpacing, px(2, 2));
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(listed.size()), ImGui::GetFrameHeightWithSpacing());
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            const int index = listed[row];
            const model::Part& part = model.parts[index];
            const ui::ScopedId id(part.name);
            const std::string why = explainPart(
                model::rulesOf(model, part, stage::PartMarks{.noDepth = noDepth[index]}.depthWrite()), role);
            const float width = ImGui::GetContentRegionAvail().x - px(28) * static_cast<float>(columns.size());
            const ImVec2 min = ImGui::GetCursorScreenPos();
            const ImVec2 max = min + ImVec2(ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeightWithSpacing());
            if (ImGui::IsWindowHovered() && ImGui::IsMouseHoveringRect(min, max)) {
                pointed = index;
                ImGui::GetWindowDrawList()->AddRectFilled(min - px(4, 0), max - px(0, 2), color::field, px(4));
            }
            ImGui::InvisibleButton("name", {width, ImGui::GetFrameHeight()});
            probe::item("part/" + part.name);
            ui::drawText(ImGui::GetItemRectMin() + px(0, 4), hidden[index] ? color::faint : color::text,
                         why.empty() ? part.name : fmt::format("{}  {}", part.name, icon::info), width);
            ui::tooltip(part.name, why, fmt::format("{} triangles", model.primitiveOf(part).triangleCount()));
            for (const MarkColumn& column : columns) {
                ImGui::SameLine();
                if (form.note(column.label,
                              ui::markButton(column.glyph, column.label, column.marked[index], column.help))) {
                    setPartMarked(model, *column.names, index, !column.marked[index]);
                }
                probe::item(fmt::format("{}/{}", column.label, part.name));
            }
        }
    }
    return pointed;
}

}  // namespace scrim::editor
