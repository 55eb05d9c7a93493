#include "editor/session/verdict.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace scrim::editor {
namespace {

std::vector<analysis::Span> spansWithSilhouettes(const analysis::Audit& audit) {
    std::vector<analysis::Span> all;
    for (const analysis::RailTrack& track : audit.tracks()) {
        if (analysis::ignoresRail(track.style())) return {{0, audit.playthrough().frames.count, true}};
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

/// From `low` up to, but without, `high`; and at least the pixel at `low`.
glm::ivec4 meanOfBox(const model::Image& image, glm::ivec2 low, glm::ivec2 high) {
    high = glm::max(high, low + 1);
    glm::ivec4 sum(0);
    for (int y = low.y; y < high.y; ++y) {
        for (int x = low.x; x < high.x; ++x) {
            const std::uint8_t* rgba = &image.pixels[(static_cast<std::size_t>(y) * image.width + x) * 4];
            sum += glm::ivec4(rgba[0], rgba[1], rgba[2], rgba[3]);
        }
    }
    return sum / ((high.x - low.x) * (high.y - low.y));
}

}  // namespace

Verdict verdictOf(const analysis::Audit& audit, Verdict::Depth depth, std::shared_ptr<const model::Image> picture) {
    Verdict verdict{.depth = depth,
                    .frameCount = audit.judge()->candidateCount(),
                    .progress = audit.judge()->progress(),
                    .judged = audit.judge()->judged(),
                    .shown = spansWithSilhouettes(audit),
                    .worst = audit.worst(),
                    .worstInWords = audit.worst() ? audit.describe(*audit.worst()) : "",
                    .flashes = audit.flashCount(),
                    .failures = audit.failures(analysis::readableContrast, "the readable ratio"),
                    .picture = std::move(picture)};
    if (depth != Verdict::Depth::Begun && verdict.frameCount > 0)
        verdict.progress = static_cast<float>(verdict.judged.size()) / static_cast<float>(verdict.frameCount);
    return verdict;
}

std::shared_ptr<const model::Image> tileOf(const model::Image& frame, const analysis::Contrast* subject) {
    constexpr float roomRoundSubject = 1.8F;
    const glm::ivec2 whole(frame.width, frame.height);
    const auto tilesIn = [](glm::vec2 size) { return size / glm::vec2(tileSize); };
    float scale = std::min(tilesIn(whole).x, tilesIn(whole).y);
    if (subject) {
        const glm::vec2 wanted = tilesIn(subject->high - subject->low) * roomRoundSubject;
        scale = std::min(scale, std::max({wanted.x, wanted.y, 0.5F}));
    }
    const glm::ivec2 size = glm::clamp(glm::ivec2(glm::vec2(tileSize) * scale), glm::ivec2(1), whole);
    const glm::ivec2 centre = subject ? (subject->low + subject->high) / 2 : whole / 2;
    const glm::ivec2 corner = glm::clamp(centre - size / 2, glm::ivec2(0), whole - size);

    model::Image tile{tileSize.x, tileSize.y, {}};
    for (glm::ivec2 at(0); at.y < tileSize.y; ++at.y) {
        for (at.x = 0; at.x < tileSize.x; ++at.x) {
            const glm::ivec4 mean =
                meanOfBox(frame, corner + at * size / tileSize, corner + (at + 1) * size / tileSize);
            for (int channel = 0; channel < 4; ++channel)
                tile.pixels.push_back(static_cast<std::uint8_t>(mean[channel]));
        }
    }
    return std::make_shared<const model::Image>(std::move(tile));
}

std::string describeRatio(float ratio) {
    return fmt::format("{:.1f}:1", std::floor(ratio * 10) / 10);
}

}  // namespace scrim::editor
