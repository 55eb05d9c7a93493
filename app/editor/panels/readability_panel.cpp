// The contrast of the silhouettes along the path, for each kind of colour vision.
#include <fmt/core.h>

#include <algorithm>

#include "analysis/readability.hpp"
#include "editor/panels/group_likeness.hpp"
#include "editor/panels/panels.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/probe.hpp"
#include "editor/widgets/time_graph.hpp"
#include "look/color.hpp"

namespace scrim::editor {
namespace {

/// The graph is logarithmic, from 1:1 to 21:1.
float heightOfRatio(float ratio) {
    return std::log(ratio) / std::log(21.0F);
}

const analysis::Contrast& lowestOf(const std::vector<analysis::Contrast>& contrasts, analysis::ColorVision vision) {
    return *std::min_element(contrasts.begin(), contrasts.end(), [&](const auto& one, const auto& other) {
        return one.ratio(vision) < other.ratio(vision);
    });
}

/// In which anyone's may show.
std::vector<analysis::Span> spansWithSilhouettes(const analysis::RailTimeline* rails) {
    if (rails == nullptr) return {};
    std::vector<analysis::Span> all;
    for (const analysis::RailTrack& track : rails->tracks()) {
        if (analysis::ignoresRail(track.style())) return {{0, rails->playthrough().frames.count, true}};
        for (const analysis::Span& span : track.shownSpans()) all.push_back(span);
    }
    std::sort(all.begin(), all.end(), [](const auto& one, const auto& other) { return one.first < other.first; });
    std::vector<analysis::Span> joined;
    for (const analysis::Span& span : all) {
        if (joined.empty() || span.first > joined.back().end) joined.push_back(span);
        joined.back().end = std::max(joined.back().end, span.end);
    }
    return joined;
}

bool shareASpan(const std::vector<analysis::Span>& spans, int earlier, int later) {
    return std::any_of(spans.begin(), spans.end(),
                       [&](const analysis::Span& span) { return span.first <= earlier && later < span.end; });
}

class ReadabilityPanel final : public Panel {
public:
    ReadabilityPanel(Document& document, Selection& selection, Preview& preview, const LiveRails& rails,
                     const LiveReadability& readability)
        : Panel({.title = "Readability",
                 .icon = icon::vision,
                 .dock = Dock::Bottom,
                 .help = "Whether the silhouette stands out along the whole path, for colour-blind players too"}),
          document_(document),
          selection_(selection),
          preview_(preview),
          rails_(rails),
          readability_(readability) {}

    Badge badge() const override { return {readability_.alike().size(), color::warning}; }

    void draw() override {
        const Look& look = document_.look();
        probe::state("readability", readability_.isDone() ? "judged" : "judging");
        probe::state("alike pairs", static_cast<double>(readability_.alike().size()));
        if (!look.characterSilhouette) {
            ui::emptyState(icon::vision, "This look has its silhouette switched off. Switch it on in the inspector.");
            return;
        }
        const bool hasGroups = !look.characterSilhouette->groups.empty();
        const float groupsWidth = hasGroups ? std::min(px(290), ImGui::GetContentRegionAvail().x * 0.45F) : 0;
        ImGui::BeginChild("contrast", {hasGroups ? -groupsWidth : 0, 0}, false,
                          ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
        drawHeader();
        drawGraph();
        ImGui::EndChild();
        if (!hasGroups) return;
        ImGui::SameLine();
        ImGui::BeginChild("groups");
        drawGroupLikeness(document_, selection_, readability_.alike());
        ImGui::EndChild();
    }

private:
    static double timeOf(int frame) { return frame / Playback::framesPerSecond; }

    void drawHeader() const {
        static constexpr std::array<std::string_view, 4> visions{"Normal", "Protan", "Deutan", "Tritan"};
        int vision = static_cast<int>(preview_.colorVision);
        const float room = ImGui::GetContentRegionAvail().x;
        const bool terse = room < px(410);
        ui::choice("Vision", visions, vision, room > px(540) ? px(232) : px(92));
        ui::tooltip("Colour vision",
                    "Shows and judges the picture as a player without red (protan), green (deutan) or blue (tritan) "
                    "cones sees it.");
        preview_.colorVision = static_cast<analysis::ColorVision>(vision);

        const std::vector<analysis::Moment> worst = analysis::worstMoments(readability_.judged(), preview_.colorVision);
        ImGui::SameLine();
        ImGui::AlignTextToFramePadding();
        if (!worst.empty()) {
            drawWorst(worst.front(), terse);
            ImGui::SameLine();
        }
        if (!readability_.isDone()) {
            ui::progressBar(readability_.progress(), px(72));
        } else if (worst.empty()) {
            ui::text(terse ? "No silhouette shows." : "No silhouette shows along the path.", color::dim);
        } else if (worst.front().contrast.ratio(preview_.colorVision) >= analysis::readableContrast) {
            ui::text(std::string(icon::check) + "  Reads well", color::good);
        } else {
            drawRemedy(worst.front().contrast, terse);
        }
    }

    void drawWorst(const analysis::Moment& moment, bool terse) const {
        const analysis::Contrast& contrast = moment.contrast;
        const analysis::ColorVision vision = preview_.colorVision;
        const std::string ratio = fmt::format("{:.1f}:1", std::floor(contrast.ratio(vision) * 10) / 10);
        const std::string caption = terse ? ratio : fmt::format("Worst {} at {:.1f} s", ratio, timeOf(moment.frame));
        probe::state("min contrast", contrast.ratio(vision));
        if (ui::button("Worst moment", {.icon = icon::marker, .caption = caption})) {
            preview_.playback.playing = false;
            preview_.playback.seek(timeOf(moment.frame));
            preview_.freeView.reset();
        }
        ui::tooltip("Go to the worst moment",
                    fmt::format("Against what lies round them, the fill has {:.2f}:1 and the outline {:.2f}:1. The "
                                "better one counts, and {:g}:1 or more reads well.",
                                contrast.fillRatio(vision), contrast.outlineRatio(vision), analysis::readableContrast));
    }

    void drawRemedy(const analysis::Contrast& worst, bool terse) const {
        const analysis::ColorVision vision = preview_.colorVision;
        const auto remedy = analysis::findOutlineRemedy(document_.look(), readability_.judged(), vision);
        if (!remedy || remedy->ratio < worst.ratio(vision) * 1.1F) {
            ui::text(terse ? "Too faint" : "Try another fill", color::warning);
            ui::tooltip("No outline would help", "A light outline round a dark, opaque fill reads on any wall.");
            return;
        }
        const std::string_view shade = remedy->color.red == 255 ? "white" : remedy->color.red == 0 ? "black" : "grey";
        if (ui::button("fix/outlineColor", {.caption = terse ? "Fix" : fmt::format("Fix: {} outline", shade)})) {
            document_.editLook("Outline colour", [&](look::Preset& preset) {
                analysis::applyOutlineRemedy(preset, document_.stage(), *remedy);
            });
        }
        ui::tooltip(
            "Outline colour",
            fmt::format(
                "A crisp, opaque outline of {}, at least 2 px wide, should bring the worst moment to about {:.1f}:1.",
                look::toHex(remedy->color), remedy->ratio));
    }

    void drawGraph() const {
        Playback& playback = preview_.playback;
        if (playback.duration <= 0) {
            return ui::emptyState(icon::chart, "Nothing moves, so only this picture is judged.");
        }
        const analysis::ColorVision vision = preview_.colorVision;
        const TimeGraph graph("contrast graph", std::min(playback.duration, LiveRails::longestSeconds));
        ui::tooltip("Contrast, from the game's camera",
                    "Of the fill and of the outline against what lies round them, after the grade. Red marks where "
                    "neither reads. Click or drag to go to a time.");
        const std::vector<analysis::Span> spans = spansWithSilhouettes(rails_.timeline());
        for (const analysis::Span& span : spans) {
            graph.drawBand(timeOf(span.first), std::min(timeOf(span.end), playback.duration),
                           color::withAlpha(color::accentFill, 0.16F));
        }
        const float readable = heightOfRatio(analysis::readableContrast);
        graph.drawLevel(readable, color::faint, true);
        graph.drawLabel(graph.drawLabel(graph.min().y, "outline", color::text) + px(5), "fill", color::accent);
        graph.drawLabel(graph.yAt(readable), fmt::format("{:g}:1", analysis::readableContrast), color::faint);

        const float alpha = readability_.isCurrent() ? 1 : 0.4F;
        drawFaintSpans(graph, spans, vision, color::withAlpha(color::error, 0.3F * alpha));
        drawCurve(graph, spans, vision, &analysis::Contrast::fill, color::withAlpha(color::accent, alpha));
        drawCurve(graph, spans, vision, &analysis::Contrast::outline, color::withAlpha(color::text, alpha));
        graph.scrub(playback);
        graph.drawPlayhead(playback.time);
    }

    /// Judged frames in a row on which someone does not read make one band.
    void drawFaintSpans(const TimeGraph& graph, const std::vector<analysis::Span>& spans, analysis::ColorVision vision,
                        ImU32 tint) const {
        std::vector<analysis::Span> faint;
        bool lastWasFaint = false;
        for (const auto& [frame, contrasts] : readability_.judged()) {
            const bool isFaint =
                !contrasts.empty() && lowestOf(contrasts, vision).ratio(vision) < analysis::readableContrast;
            if (isFaint && !(lastWasFaint && shareASpan(spans, faint.back().first, frame))) faint.push_back({frame});
            if (isFaint) faint.back().end = frame + 1;
            lastWasFaint = isFaint;
        }
        for (const analysis::Span& span : faint) graph.drawBand(timeOf(span.first), timeOf(span.end), tint);
    }

    /// Of whoever stands out least on each frame. It breaks off where a rail is off.
    void drawCurve(const TimeGraph& graph, const std::vector<analysis::Span>& spans, analysis::ColorVision vision,
                   std::optional<glm::vec3> analysis::Contrast::*layer, ImU32 tint) const {
        ImDrawList& list = *ImGui::GetWindowDrawList();
        int lastFrame = -1;
        ImVec2 lastPoint;
        for (const auto& entry : readability_.judged()) {
            if (entry.second.empty()) continue;
            const analysis::Contrast& lowest = lowestOf(entry.second, vision);
            const std::optional<glm::vec3>& shade = lowest.*layer;
            if (!shade) continue;
            const ImVec2 point(graph.xAt(timeOf(entry.first)),
                               graph.yAt(heightOfRatio(analysis::contrastRatio(*shade, lowest.surround, vision))));
            if (shareASpan(spans, lastFrame, entry.first)) list.AddLine(lastPoint, point, tint, uiScale() * 1.5F);
            list.AddCircleFilled(point, uiScale() * 1.5F, tint, 8);
            lastFrame = entry.first;
            lastPoint = point;
        }
    }

    Document& document_;
    Selection& selection_;
    Preview& preview_;
    const LiveRails& rails_;
    const LiveReadability& readability_;
};

}  // namespace

std::unique_ptr<Panel> makeReadabilityPanel(Document& document, Selection& selection, Preview& preview,
                                            const LiveRails& rails, const LiveReadability& readability) {
    return std::make_unique<ReadabilityPanel>(document, selection, preview, rails, readability);
}

}  // namespace scrim::editor
