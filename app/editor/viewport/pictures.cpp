#include "editor/viewport/pictures.hpp"

#include <fmt/core.h>

#include <cmath>

#include "editor/widgets/fields.hpp"
#include "editor/widgets/probe.hpp"

namespace scrim::editor {
namespace {

using Arrangement = Comparison::Arrangement;

constexpr std::string_view captionOfA = "A  your edits";

ImVec2 onScreen(glm::vec2 point) {
    return {point.x, point.y};
}

}  // namespace

Pictures::Pictures(const Preview& preview, const Panes& panes)
    : preview_(preview),
      comparison_(preview.comparison),
      panes_(panes),
      ofB_(comparison_.source() == Comparison::Source::Reference ? panes.b.fitted(preview.comparedPicture().size())
                                                                 : panes.b) {}

float Pictures::wipeX() const {
    return std::round(panes_.a.min.x + comparison_.wipe * panes_.a.size.x);
}

bool Pictures::isWipeAt(ImVec2 screen) const {
    return comparison_.shows(Arrangement::Wipe) && std::abs(screen.x - wipeX()) <= px(8);
}

void Pictures::draw() const {
    ui::drawPicture(preview_.picture(), onScreen(panes_.a.min), onScreen(panes_.a.max()));
    if (!comparison_.isOn()) return;

    const bool overlaid = comparison_.shows(Arrangement::Overlay);
    const ImVec2 min(comparison_.shows(Arrangement::Wipe) ? wipeX() : panes_.b.min.x, panes_.b.min.y);
    const ImVec2 max = onScreen(panes_.b.max());
    ImGui::PushClipRect(min, max, true);
    if (!overlaid) ImGui::GetWindowDrawList()->AddRectFilled(min, max, color::well);
    ui::drawPicture(preview_.comparedPicture(), onScreen(ofB_.min), onScreen(ofB_.max()), 0,
                    overlaid ? comparison_.opacity : 1);
    ImGui::PopClipRect();
    probe::area("B", onScreen(ofB_.min), onScreen(ofB_.max()));

    const ScopedFont font(Font::Small);
    if (comparison_.shows(Arrangement::Wipe)) drawWipe();
    if (comparison_.shows(Arrangement::SideBySide)) {
        const auto cornerOf = [](const Pane& pane) { return ImVec2(pane.min.x, pane.max().y) + px(6, -6); };
        ui::drawBadge(cornerOf(panes_.a), {0, 1}, captionOfA);
        ui::drawBadge(cornerOf(panes_.b), {0, 1}, captionOfB(comparison_, panes_.b.size.x / 2));
    }
}

void Pictures::drawWipe() const {
    const ImVec2 min = onScreen(panes_.a.min), max = onScreen(panes_.a.max());
    const float x = wipeX();
    ImGui::PushClipRect(min, max, true);
    if (comparison_.wipe > 0) ui::drawBadge(ImVec2(x, max.y) - px(10, 10), {1, 1}, captionOfA);
    if (comparison_.wipe < 1) ui::drawBadge(ImVec2(x, max.y) + px(10, -10), {0, 1}, captionOfB(comparison_, px(200)));

    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImVec2 knob(x, std::round((min.y + max.y) / 2));
    list.AddRectFilled({x - px(1), min.y}, {x + px(1), max.y}, color::text);
    list.AddRectFilled(knob - px(7, 16), knob + px(7, 16), color::text, px(7));
    for (const float side : {-2.0F, 1.0F})
        list.AddRectFilled(knob + px(side, -6), knob + px(side + 1, 6), color::faint);
    probe::area("wipe", knob - px(7, 16), knob + px(7, 16));
    ImGui::PopClipRect();
}

std::optional<Pictures::Spot> Pictures::spotAt(ImVec2 screen) const {
    const glm::vec2 point = glm::floor(glm::vec2(screen.x, screen.y)) + 0.5F;
    const bool wiped = comparison_.shows(Arrangement::Wipe) && point.x >= wipeX();
    const bool overlaid = comparison_.shows(Arrangement::Overlay) && comparison_.opacity > 0;
    if (wiped || overlaid || comparison_.shows(Arrangement::SideBySide)) {
        if (comparison_.hasLook() ? ofB_.holds(point) : comparison_.reference().covers(ofB_.share(point)))
            return Spot{&preview_.comparedPicture(), ofB_.share(point)};
    }
    if (wiped || !panes_.a.holds(point)) return std::nullopt;
    return Spot{&preview_.picture(), panes_.a.share(point)};
}

std::string captionOfB(const Comparison& comparison, float width) {
    return "B  " + ui::shortened(comparison.name(), width);
}

void drawOverlayCard(Comparison& comparison, const ui::Box& room) {
    if (!comparison.shows(Arrangement::Overlay)) return;
    ScopedStyle style;
    style.variable(ImGuiStyleVar_WindowPadding, px(10, 1)).variable(ImGuiStyleVar_WindowMinSize, ImVec2(1, 1));
    ui::beginCard("overlay", ImVec2(room.min.x, room.max.y) + px(10, -6), {0, 1}, px(300), px(40));
    const ImVec2 start = ImGui::GetCursorScreenPos();
    ImGui::Dummy({px(116), ImGui::GetFrameHeight()});
    ImGui::SameLine(0, 0);
    ui::slider("Opacity of B", comparison.opacity, {0, 1}, px(126));
    ui::tooltip("Opacity of B", "B flips between all of it and none.");
    {
        const ScopedFont font(Font::Small);
        const std::string percent = fmt::format("{:.0f}%", comparison.opacity * 100);
        ui::drawText(start + px(0, 5), color::text, captionOfB(comparison, px(96)));
        ui::drawText(start + px(280, 5) - ImVec2(ui::textSize(percent).x, 0), color::dim, percent);
    }
    ImGui::End();
}

}  // namespace scrim::editor
