#include "editor/panels/timeline_lanes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "editor/widgets/group_chip.hpp"
#include "editor/widgets/probe.hpp"

namespace scrim::editor {
namespace {

/// Returns whether it was clicked.
bool drawLaneName(const Document& document, const stage::Item& item, float height) {
    const std::string name = stage::displayName(item);
    const bool clicked = ui::listRow("lane/" + name, false, height);
    ui::Box box{ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
    ui::tooltip(name, "Click to see it alone, with its threshold and its fixes.",
                describeGroup(document.look(), item.group));
    if (!item.group.empty())
        drawGroupChip(document.look(), item.group, box.takeRight(px(16)).min + ImVec2(px(8), height / 2), 5);
    const ScopedFont font(Font::Small);
    ui::drawText(box.min + ImVec2(px(4), std::round((height - ImGui::GetTextLineHeight()) / 2)), color::text, name,
                 box.size().x - px(6));
    return clicked;
}

void drawLane(const TimeGraph& lane, const analysis::RailTrack& track, const analysis::Frames& frames, bool exact) {
    drawTrack(lane, track, frames, exact);
    if (!exact) return;
    const std::size_t flashes = track.flashes().size();
    const bool never = track.flips().empty() && !analysis::ignoresRail(track.style());
    if (flashes > 0 || never) {
        lane.drawLabel(lane.yAt(0.5F) - px(2), never ? "never on" : describeFlashes(flashes),
                       never ? color::faint : color::warning);
    }
}

}  // namespace

std::string describeFlashes(std::size_t count) {
    return count == 0 ? "No flashes" : count == 1 ? "1 flash" : fmt::format("{} flashes", count);
}

void drawTrack(const TimeGraph& graph, const analysis::RailTrack& track, const analysis::Frames& frames, bool exact) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const analysis::Span& span : track.shownSpans()) {
        graph.drawBand(frames.timeOf(span.first), frames.timeOf(span.end),
                       color::withAlpha(color::accentFill, exact ? 0.38F : 0.2F));
    }
    for (const analysis::Span& flash : track.flashes()) {
        const double from = frames.timeOf(flash.first);
        const double to = frames.timeOf(flash.end);
        const ImVec2 top(graph.xAt((from + to) / 2), graph.min().y);
        list.AddRect({graph.xAt(from), top.y - px(3)}, {graph.xAt(to), graph.max().y},
                     color::withAlpha(color::warning, exact ? 1 : 0.4F), 0, 0, px(1));
        ui::drawCentred(top - px(8, 0), top + px(8, 14), color::warning, icon::bolt);
    }
    std::vector<ImVec2> curve;
    for (const auto& [frame, counts] : track.measured()) {
        const ImVec2 point(graph.xAt(frames.timeOf(frame)), graph.yAt(counts.share()));
        if (curve.empty() || point.x - curve.back().x >= 1) curve.push_back(point);
    }
    for (std::size_t index = 1; index < curve.size(); ++index)
        list.AddLine(curve[index - 1], curve[index], color::accent, uiScale() * 1.5F);
}

std::optional<stage::ItemRef> drawLanes(const Document& document, Playback& playback, double seconds,
                                        std::span<const stage::ItemRef> items, const analysis::RailTimeline* timeline,
                                        bool exact) {
    const auto count = static_cast<float>(items.size());
    // Past this the panel scrolls.
    const float height =
        std::max(std::floor((ImGui::GetContentRegionAvail().y - TimeGraph::rulerHeight()) / count), px(12));
    std::optional<stage::ItemRef> clicked;
    {
        ScopedStyle style;
        style.variable(ImGuiStyleVar_ItemSpacing, ImVec2());
        ImGui::BeginChild("names", {px(96), height * count}, 0, ImGuiWindowFlags_NoScrollWithMouse);
        for (std::size_t index = 0; index < items.size(); ++index) {
            const ui::ScopedId id(index);
            if (drawLaneName(document, document.stage()[items[index]], height)) clicked = items[index];
        }
        ImGui::EndChild();
    }
    ImGui::SameLine(0, px(4));
    const TimeGraph graph("rail lanes", seconds, 0, height * count + TimeGraph::rulerHeight());
    ui::tooltip("Hidden share, from the game's camera",
                "The silhouette is on in the violet spans. Click or drag to go to a time.");
    for (std::size_t index = 0; index < items.size(); ++index) {
        const TimeGraph lane = graph.lane(index, items.size());
        if (!ImGui::IsRectVisible(lane.min(), lane.max())) continue;
        if (const analysis::RailTrack* track = timeline ? timeline->trackOf(stage::idOf(items[index])) : nullptr) {
            drawLane(lane, *track, timeline->playthrough().frames, exact);
            probe::state("lane", fmt::format("{} {}", stage::displayName(document.stage()[items[index]]),
                                             track->flips().size()));
        } else if (timeline) {
            const ScopedFont font(Font::Small);
            ui::drawCentred(lane.min(), lane.max(), color::faint, "shows no silhouette under this look");
        }
        const ImVec2 top = lane.min() - px(0, 3);
        if (index > 0)
            ImGui::GetWindowDrawList()->AddRectFilled(top - px(0, 1), {lane.max().x, top.y + px(1)}, color::panel);
    }
    graph.scrub(playback);
    graph.drawPlayhead(playback.time);
    return clicked;
}

}  // namespace scrim::editor
