#include "editor/widgets/time_graph.hpp"

#include <fmt/core.h>

#include "editor/widgets/probe.hpp"

namespace scrim::editor {

TimeGraph::TimeGraph(std::string_view name, double seconds, float width, float height)
    : seconds_(std::max(seconds, 1e-3)) {
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const ui::ScopedId id(name);
    ImGui::InvisibleButton(
        "graph", {std::max(width > 0 ? width : room.x, px(120)), height > 0 ? height : std::max(room.y, px(56))});
    held_ = ImGui::IsItemActive();
    min_ = ImGui::GetItemRectMin() + px(0, 3);
    max_ = ImGui::GetItemRectMax() - ImVec2(px(64), rulerHeight());
    probe::area(name, min_, max_);
    ImGui::GetWindowDrawList()->AddRectFilled(min_ - px(0, 3), max_, color::well, px(3));
    drawRuler();
}

TimeGraph TimeGraph::lane(std::size_t index, std::size_t count) const {
    const float top = min_.y - px(3);
    const float height = (max_.y - top) / static_cast<float>(count);
    TimeGraph lane = *this;
    lane.min_.y = top + height * static_cast<float>(index) + px(3);
    lane.max_.y = top + height * static_cast<float>(index + 1) - px(1);
    return lane;
}

void TimeGraph::drawRuler() const {
    // The least of 0.1, 0.2, 0.5, 1, 2, 5... that leaves room for the labels.
    double step = 0.1;
    for (int turn = 0; xAt(step) - min_.x < px(56); ++turn) step *= turn % 3 == 1 ? 2.5 : 2;
    const ScopedFont font(Font::Small);
    for (int tick = 0; tick * step <= seconds_; ++tick) {
        const float x = std::round(xAt(tick * step));
        if (tick > 0) ImGui::GetWindowDrawList()->AddRectFilled({x, min_.y}, {x + px(1), max_.y}, color::panel);
        // The last keeps out of the gutter, where a low label may stand.
        const std::string label = fmt::format("{:g} s", tick * step);
        ui::drawText({std::min(x, max_.x - ui::textSize(label).x), max_.y + px(1)}, color::faint, label);
    }
}

void TimeGraph::drawBand(double from, double to, ImU32 tint) const {
    const float left = std::round(xAt(from));
    ImGui::GetWindowDrawList()->AddRectFilled({left, min_.y - px(3)},
                                              {std::max(std::round(xAt(to)), left + px(2)), max_.y}, tint);
}

void TimeGraph::drawLevel(float height, ImU32 tint, bool dashed) const {
    const float y = std::round(yAt(height));
    const float dash = dashed ? px(4) : max_.x - min_.x;
    for (int index = 0; index * dash < max_.x - min_.x; index += 2) {
        const float left = min_.x + index * dash;
        ImGui::GetWindowDrawList()->AddRectFilled({left, y}, {std::min(left + dash, max_.x), y + px(1)}, tint);
    }
}

float TimeGraph::drawLabel(float y, std::string_view text, ImU32 tint) const {
    const ScopedFont font(Font::Small);
    const float top = std::round(std::max(y - ImGui::GetTextLineHeight() / 2, min_.y - px(3)));
    ui::drawText({max_.x + px(6), top}, tint, text);
    return top + ImGui::GetTextLineHeight();
}

void TimeGraph::drawPlayhead(double time) const {
    const float x = std::round(xAt(std::min(time, seconds_)));
    ImGui::GetWindowDrawList()->AddRectFilled({x, min_.y - px(3)}, {x + px(1), max_.y}, color::text);
}

void TimeGraph::scrub(Playback& playback) const {
    if (!held_) return;
    playback.playing = false;
    playback.seek(timeAt(ImGui::GetMousePos().x));
}

}  // namespace scrim::editor
