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

/// What the graph can show: of each run of frames that would share a few pixels, the worst.
analysis::Judgements thinned(const analysis::Judgements& judged, int frameCount, analysis::ColorVision vision) {
    constexpr int mostPoints = 300;
    const int run = frameCount / mostPoints + 1;
    analysis::Judgements kept;
    for (const auto& [frame, contrasts] : judged) {
        if (contrasts.empty() || frame > frameCount) continue;
        const analysis::Contrast& lowest = lowestOf(contrasts, vision);
        if (!kept.empty() && kept.rbegin()->first / run == frame / run) {
            if (kept.rbegin()->second.front().ratio(vision) <= lowest.ratio(vision)) continue;
            kept.erase(std::prev(kept.end()));
        }
        kept[frame] = {lowest};
    }
    return kept;
}

bool shareASpan(const std::vector<analysis::Span>& spans, int earlier, int later) {
    return std::any_of(spans.begin(), spans.end(),
                       [&](const analysis::Span& span) { return span.first <= earlier && later < span.end; });
}

class ReadabilityPanel final : public Panel {
public:
    ReadabilityPanel(Document& document, Selection& selection, Preview& preview, const LiveReadability& readability,
                     const FamilyGrid& grid, Commands& commands)
        : Panel({.title = "Readability",
                 .icon = icon::vision,
                 .dock = Dock::Bottom,
                 .help = "Whether the silhouette stands out along the whole path, for colour-blind players too"}),
          document_(document),
          selection_(selection),
          preview_(preview),
          readability_(readability),
          grid_(grid),
          commands_(commands) {}

    Badge badge() const override { return {readability_.alike().size(), color::warning}; }

    void update(bool visible) override {
        if (!visible || (verdict_ == readability_.verdict() && vision_ == preview_.colorVision)) return;
        verdict_ = readability_.verdict();
        vision_ = preview_.colorVision;
        const analysis::Judgements none;
        const analysis::Judgements& judged = verdict_ ? verdict_->judged : none;
        const double seconds = std::min(preview_.playback.duration, LiveRails::longestSeconds);
        points_ = thinned(judged, static_cast<int>(seconds * Playback::framesPerSecond), vision_);
        worst_ = analysis::worstMoments(judged, vision_);
        remedy_ = readsWell() ? std::nullopt : analysis::findOutlineRemedy(document_.look(), judged, vision_);
    }

    void draw() override {
        const Look& look = document_.look();
        probe::state("readability", readability_.hasReached(Verdict::Depth::Sampled) ? "judged" : "judging");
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

    bool readsWell() const {
        return !worst_.empty() && worst_.front().contrast.ratio(vision_) >= analysis::readableContrast;
    }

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

        ImGui::SameLine();
        ImGui::AlignTextToFramePadding();
        if (!worst_.empty()) {
            drawWorst(worst_.front(), terse);
            ImGui::SameLine();
        }
        const bool whole = readability_.hasReached(Verdict::Depth::Whole);
        if (!readability_.hasReached(Verdict::Depth::Sampled)) {
            ui::progressBar(readability_.hasReached(Verdict::Depth::Begun) && verdict_ ? verdict_->progress : 0,
                            px(72));
        } else if (verdict_ && !verdict_->picture) {
            ui::text("Not judged", color::error);
            ui::tooltip(noticeOf(verdict_->failures).text);
        } else if (worst_.empty()) {
            ui::text(terse ? "No silhouette shows." : "No silhouette shows along the path.", color::dim);
        } else if (readsWell()) {
            ui::text(whole ? std::string(icon::check) + "  Reads well" : "Reads well so far",
                     whole ? color::good : color::dim);
        } else {
            drawRemedy(worst_.front().contrast, terse);
        }
        drawAsides(whole);
    }

    /// At the line's end, as far as they fit.
    void drawAsides(bool whole) const {
        const auto fits = [](float width) {
            return ImGui::GetItemRectMax().x + width + px(16) < ImGui::GetWindowPos().x + ImGui::GetWindowWidth();
        };
        if (!whole && verdict_ && readability_.hasReached(Verdict::Depth::Sampled) && fits(px(48))) {
            ImGui::SameLine();
            ui::progressBar(verdict_->progress, px(48));
            ui::tooltip("Judging every frame", fmt::format("{} of {} are done. The worst may yet fall.",
                                                           verdict_->judged.size(), verdict_->frameCount));
        }
        const std::size_t others = grid_.othersFailingCount();
        const std::string words =
            fmt::format("{}  {} other {}", icon::error, others, others == 1 ? "pair fails" : "pairs fail");
        const float width = ui::buttonWidth(words);
        if (others == 0 || !fits(width)) return;
        ui::alignRight(width);
        if (ui::button("Other pairs", {.width = width, .caption = " "})) commands_.request("Family panel");
        ui::drawCentred(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), color::error, words);
        ui::tooltip("This verdict is of one look on one stage", "The Family panel has the folder's others.");
    }

    void drawWorst(const analysis::Moment& moment, bool terse) const {
        const analysis::Contrast& contrast = moment.contrast;
        const analysis::ColorVision vision = preview_.colorVision;
        const std::string ratio = describeRatio(contrast.ratio(vision));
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
        const std::optional<analysis::OutlineRemedy>& remedy = remedy_;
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
        const std::vector<analysis::Span> spans = verdict_ ? verdict_->shown : std::vector<analysis::Span>();
        for (const analysis::Span& span : spans) {
            graph.drawBand(timeOf(span.first), std::min(timeOf(span.end), playback.duration),
                           color::withAlpha(color::accentFill, 0.16F));
        }
        const float readable = heightOfRatio(analysis::readableContrast);
        graph.drawLevel(readable, color::faint, true);
        graph.drawLabel(graph.drawLabel(graph.min().y, "outline", color::text) + px(5), "fill", color::accent);
        graph.drawLabel(graph.yAt(readable), fmt::format("{:g}:1", analysis::readableContrast), color::faint);

        const float alpha = readability_.hasReached(Verdict::Depth::Begun) ? 1 : 0.4F;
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
        for (const auto& [frame, contrasts] : points_) {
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
        for (const auto& entry : points_) {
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
    const LiveReadability& readability_;
    const FamilyGrid& grid_;
    Commands& commands_;

    // The rest is worked out once for each verdict and kind of vision.
    std::shared_ptr<const Verdict> verdict_;
    analysis::ColorVision vision_ = analysis::ColorVision::Normal;
    analysis::Judgements points_;
    std::vector<analysis::Moment> worst_;  ///< One, or none.
    std::optional<analysis::OutlineRemedy> remedy_;
};

}  // namespace

std::unique_ptr<Panel> makeReadabilityPanel(Document& document, Selection& selection, Preview& preview,
                                            const LiveReadability& readability, const FamilyGrid& grid,
                                            Commands& commands) {
    return std::make_unique<ReadabilityPanel>(document, selection, preview, readability, grid, commands);
}

}  // namespace scrim::editor
