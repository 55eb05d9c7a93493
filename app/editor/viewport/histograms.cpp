#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "editor/viewport/overlays.hpp"
#include "editor/widgets/probe.hpp"

namespace scrim::editor {
namespace {

/// The channels lie over each other as light does: grey where all three reach, and yellow where red and green do.
void drawHistogramBars(const Histogram& histogram, const ui::Box& box, float tallest) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto edge = [&](std::size_t bin) {
        return std::round(box.min.x + box.size().x * static_cast<float>(bin) / Histogram::bins);
    };
    for (std::size_t bin = 0; bin < Histogram::bins; ++bin) {
        std::array<std::size_t, 3> lowestFirst{0, 1, 2};
        std::sort(lowestFirst.begin(), lowestFirst.end(), [&](std::size_t one, std::size_t other) {
            return histogram.channels[one][bin] < histogram.channels[other][bin];
        });
        std::array<int, 3> light{200, 200, 200};
        float bottom = box.max.y;
        for (const std::size_t channel : lowestFirst) {
            // By the square root, so that a flat sky does not flatten all else.
            const float height = std::sqrt(std::min(histogram.channels[channel][bin] / tallest, 1.0F));
            const float top = box.max.y - std::ceil(height * box.size().y);
            if (top < bottom)
                list.AddRectFilled({edge(bin), top}, {edge(bin + 1), bottom},
                                   IM_COL32(light[0], light[1], light[2], 255));
            bottom = top;
            light = {light[0] > 100 ? 225 : 90, light[1] > 100 ? 225 : 90, light[2] > 100 ? 225 : 90};
            light[channel] = 90;
        }
    }
    const float x = std::round(box.min.x + box.size().x * histogram.median);
    list.AddTriangleFilled({x, box.max.y + px(1)}, ImVec2(x, box.max.y) + px(4, 6), ImVec2(x, box.max.y) + px(-4, 6),
                           color::text);
}

/// Without the two ends, where all that is clipped piles up.
float tallestShareOf(const Histogram& histogram) {
    float tallest = 1.0F / Histogram::bins;
    for (const Histogram::Shares& shares : histogram.channels)
        tallest = std::max(tallest, *std::max_element(shares.begin() + 1, shares.end() - 1));
    return tallest;
}

void drawHistogramPlate(const Histogram& histogram, std::string_view caption, ui::Box box, float tallest) {
    ImGui::GetWindowDrawList()->AddRectFilled(box.min, box.max, color::withAlpha(color::well, 0.94F), px(6));
    box = {box.min + px(8, 4), box.max - px(8, 9)};
    const std::string median = fmt::format("median {:.0f}", histogram.median * 255);
    ui::drawText(box.min, color::text, caption);
    ui::drawText({box.max.x - ui::textSize(median).x, box.min.y}, color::dim, median);
    box.takeTop(px(17));
    drawHistogramBars(histogram, box, tallest);
    probe::state("histogram", median);
}

}  // namespace

void drawHistograms(const Preview& preview, const Panes& panes, const ui::Box& room) {
    const ScopedFont font(Font::Small);
    const Comparison& comparison = preview.comparison;
    const Histogram& ofA = preview.picture().histogram();
    const ImVec2 size = px(208, 70);
    // The captions of a wipe and the card of an overlay run along the bottom.
    const bool raised = comparison.isOn() && !comparison.shows(Comparison::Arrangement::SideBySide);
    const ImVec2 corner = room.max - px(10, raised ? 38 : 10);
    ui::Box lower{corner - size, corner};
    if (!comparison.isOn()) return drawHistogramPlate(ofA, "Histogram", lower, tallestShareOf(ofA));

    const ImVec2 step(0, size.y + px(2));
    ui::Box upper{lower.min - step, lower.max - step};
    if (panes.b.min.x > panes.a.min.x && panes.a.max().y + size.y + px(8) <= room.max.y) {
        const auto under = [&](const Pane& pane) {
            const float left = std::round(pane.min.x + std::max(pane.size.x - px(336), px(8)) / 2);
            const float top = pane.max().y + px(4);
            return ui::Box{{left, top},
                           {pane.max().x - (left - pane.min.x), std::min(top + px(100), room.max.y - px(4))}};
        };
        upper = under(panes.a);
        lower = under(panes.b);
    }
    // One scale for both, so that they can be matched.
    const Histogram& ofB = preview.comparedPicture().histogram();
    const float tallest = std::max(tallestShareOf(ofA), tallestShareOf(ofB));
    drawHistogramPlate(ofA, "A", upper, tallest);
    drawHistogramPlate(ofB, captionOfB(comparison, px(96)), lower, tallest);
}

}  // namespace scrim::editor
