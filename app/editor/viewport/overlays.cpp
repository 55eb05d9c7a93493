#include "editor/viewport/overlays.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "editor/widgets/fields.hpp"
#include "editor/widgets/probe.hpp"
#include "editor/widgets/rail_meter.hpp"
#include "editor/widgets/view_choices.hpp"

namespace scrim::editor {
namespace {

constexpr int loupeReach = 8;

}  // namespace

void drawRails(const Document& document, const Preview& preview, std::optional<std::size_t> subject,
               const ui::Box& room) {
    std::vector<std::pair<const stage::Item*, const Rail*>> rows;
    for (const Rail& rail : preview.rails()) {
        const stage::ItemRef item = stage::itemOf(rail.id);
        if (!document.stage().has(item)) continue;
        const bool isSubject = item.role == stage::Role::Character && item.index == subject;
        rows.emplace(isSubject ? rows.begin() : rows.end(), &document.stage()[item], &rail);
        if (!probe::enabled()) continue;
        const std::string name = stage::displayName(document.stage()[item]);
        probe::state("rail/" + name, rail.shown ? "on" : "off");
        probe::state("hidden pixels/" + name, rail.hiddenPixels);
        probe::state("drawn pixels/" + name, rail.drawnPixels);
    }
    if (rows.empty()) return;

    const ScopedFont font(Font::Small);
    // A sixth of the picture's height, or a party of four. The stage list has the rest.
    const auto mostLines = static_cast<std::size_t>(std::clamp(room.size().y / 6 / px(20), 4.0F, 8.0F));
    const std::size_t lines = std::min(rows.size(), mostLines), shown = rows.size() > lines ? lines - 1 : lines;
    float nameWidth = 0;
    for (std::size_t row = 0; row < shown; ++row) {
        nameWidth = std::max(nameWidth, std::min(ui::textSize(stage::displayName(*rows[row].first)).x, px(96)));
    }
    const ImVec2 size(std::round(nameWidth) + px(186), px(20) * static_cast<float>(lines) + px(8));
    const ImVec2 min(room.max.x - size.x - px(10), room.min.y + px(10));
    ImGui::GetWindowDrawList()->AddRectFilled(min, min + size, color::overPicture, px(6));
    ImVec2 left = min + px(10, 7);
    for (std::size_t row = 0; row < shown; ++row, left.y += px(20)) {
        const auto [character, rail] = rows[row];
        const float right = min.x + size.x;
        ui::drawText(left, color::text, stage::displayName(*character), px(96));
        drawRailMeter(document, *rail, {right - px(168), left.y + px(7)}, px(48));
        const std::string share = rail->drawnPixels == 0 ? "out of view" : hiddenPercent(*rail) + " hidden";
        ui::drawText({right - px(38) - ui::textSize(share).x, left.y}, color::dim, share);
        ui::drawText({right - px(28), left.y}, rail->shown ? color::accent : color::faint, rail->shown ? "on" : "off");
    }
    if (lines > shown) ui::drawText(left, color::faint, fmt::format("and {} more", rows.size() - shown));
}

void drawViewLegend(const Document& document, const Preview& preview, const ui::Box& room) {
    const ScopedFont font(Font::Small);
    ImVec2 corner(room.min.x + px(10), room.max.y - (preview.comparison.isOn() ? px(36) : px(10)));
    const auto say = [&](const std::string& words, ImU32 tint = color::text) {
        ui::drawBadge(corner, {0, 1}, ui::shortened(words, room.size().x - px(40)), tint);
        probe::state("legend", words);
        corner.y -= px(26);
    };
    if (!document.resolved().ok()) {
        say(fmt::format("{}  The look has errors: this is its last valid state", icon::error), color::error);
    }
    for (const DebugChoice& choice : debugChoices) {
        if (choice.view == preview.debugView) say(fmt::format("{}: {}", choice.name, choice.legend));
    }
    if (preview.colorVision != render::ColorVision::Normal) {
        say(fmt::format("As seen with {}", visionLabels[static_cast<std::size_t>(preview.colorVision)]));
    }
    if (const std::optional<float> wait = preview.secondsUntilShown()) {
        say(fmt::format("A silhouette comes on if this holds for {:.2f} s more: play, or press →", *wait));
    }
    if (preview.comparison.reference().isLoading()) say("Loading the reference…");
    if (preview.strength < 1) say(fmt::format("Silhouette strength {}", ui::shortNumber(preview.strength)));
    if (!document.look().characterSilhouette && !document.stage().characters.empty()) {
        say("This look has the character silhouette switched off", color::warning);
    }
}

void drawLoading(Document& document, Commands& commands, const ui::Box& room) {
    const std::vector<JobStatus> loads = document.loads();
    const stage::Stage& stage = document.stage();
    const bool empty = stage.level.empty() && stage.characters.empty();
    if (loads.empty() && !empty) return;

    ui::beginCard("loading", (room.min + room.max) * 0.5F, {0.5F, 0.5F}, px(320), room.size().y);
    if (loads.empty()) {
        ui::paragraph("The stage is empty", color::text);
        ui::paragraph("Drop a level and a character on this window, as .glb, .gltf or .vrm files.");
        if (ui::button("Open files", {.icon = icon::folderOpen, .emphasis = ui::Emphasis::Primary})) {
            commands.request("Open…");
        }
        ImGui::SameLine();
        if (ui::button("Open the demo")) commands.request("Open the demo");
    } else {
        const std::string more = loads.size() > 1 ? fmt::format(", and {} more", loads.size() - 1) : "";
        ui::text(ui::shortened(loads.front().label + more, ImGui::GetContentRegionAvail().x));
        probe::state("loading", loads.front().label);
        ui::progressBar(loads.front().progress, ImGui::GetContentRegionAvail().x - px(82));
        ImGui::SameLine(0, px(10));
        if (ui::button("Cancel loading", {.width = px(72), .caption = "Cancel"})) document.cancelLoads();
    }
    ImGui::End();
}

void drawLoupe(const Pictures::Spot& spot, const ui::Box& room) {
    const ImVec2 pointer = ImGui::GetMousePos();
    const std::vector<Color> pixels = spot.pixelsAround(loupeReach);
    constexpr int side = 2 * loupeReach + 1;
    const float cell = px(9);
    const ImVec2 size = ImVec2(side * cell, side * cell + px(22)) + px(8, 8);
    ImVec2 min = pointer + px(20, 20);
    if (min.x + size.x > room.max.x) min.x = pointer.x - px(20) - size.x;
    if (min.y + size.y > room.max.y) min.y = pointer.y - px(20) - size.y;

    ImDrawList& list = *ImGui::GetForegroundDrawList();
    list.AddRectFilled(min, min + size, color::popup, px(6));
    const auto cornerOf = [&](int column, int row) {
        return min + px(4, 4) + ImVec2(static_cast<float>(column), static_cast<float>(row)) * cell;
    };
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            list.AddRectFilled(cornerOf(column, row), cornerOf(column + 1, row + 1),
                               ui::packed(pixels[row * side + column]));
        }
    }
    const ImVec2 middleMin = cornerOf(loupeReach, loupeReach);
    const ImVec2 middleMax = cornerOf(loupeReach + 1, loupeReach + 1);
    list.AddRect(middleMin - px(2, 2), middleMax + px(2, 2), IM_COL32_BLACK, 0, 0, px(1));
    list.AddRect(middleMin - px(1, 1), middleMax + px(1, 1), IM_COL32_WHITE, 0, 0, px(1));

    const ScopedFont font(Font::Small);
    const Color middle = pixels[pixels.size() / 2];
    const std::string hex = fmt::format("#{:02x}{:02x}{:02x}", middle.red, middle.green, middle.blue);
    const glm::ivec2 pixel = spot.picture->pixelAt(spot.share);
    const std::string place = fmt::format("{}, {}", pixel.x, pixel.y);
    list.AddText(cornerOf(0, side) + px(4, 6), color::text, hex.c_str());
    list.AddText(cornerOf(side, side) + px(-4, 6) - ImVec2(ui::textSize(place).x, 0), color::faint, place.c_str());
    probe::state("loupe", hex);
}

}  // namespace scrim::editor
