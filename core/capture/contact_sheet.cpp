#include "capture/contact_sheet.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <glm/gtc/type_precision.hpp>

namespace scrim::capture {
namespace {

const glm::ivec2 tileSize{360, 270};

/// The silhouette with some of the scene round it: enlarged by a whole number if it is small, and else averaged down.
model::Image closeUp(const model::Image& frame, const analysis::Contrast& contrast) {
    const glm::vec2 room = glm::vec2(tileSize) / (glm::vec2(contrast.high - contrast.low + 1) * 1.3F);
    const float fits = std::min({room.x, room.y, 3.0F});
    const float zoom = fits > 1 ? std::floor(fits) : fits;
    const glm::vec2 size(frame.width, frame.height);
    const glm::vec2 half = glm::min(glm::vec2(tileSize) / zoom, size) / 2.0F;
    const glm::vec2 centre = glm::clamp(glm::vec2(contrast.low + contrast.high + 1) / 2.0F, half, size - half);
    const int taps = static_cast<int>(std::ceil(1 / zoom));

    model::Image tile{tileSize.x, tileSize.y, {}};
    for (int index = 0; index < tileSize.x * tileSize.y; ++index) {
        const glm::vec2 corner(glm::ivec2(index % tileSize.x, index / tileSize.x) - tileSize / 2);
        glm::ivec3 sum(0);
        for (int tap = 0; tap < taps * taps; ++tap) {
            const glm::vec2 within = (glm::vec2(glm::ivec2(tap % taps, tap / taps)) + 0.5F) / static_cast<float>(taps);
            const glm::ivec2 from(glm::floor(centre + (corner + within) / zoom));
            if (from.x < 0 || from.y < 0 || from.x >= frame.width || from.y >= frame.height) continue;
            const std::uint8_t* rgb = &frame.pixels[(static_cast<std::size_t>(from.y) * frame.width + from.x) * 4];
            sum += glm::ivec3(rgb[0], rgb[1], rgb[2]);
        }
        const glm::u8vec3 mean(sum / (taps * taps));
        tile.pixels.insert(tile.pixels.end(), {mean.r, mean.g, mean.b, 255});
    }
    return tile;
}

}  // namespace

model::Image contactSheet(analysis::Audit& audit, const Subject& subject, double leastContrast) {
    const analysis::Playthrough& playthrough = audit.playthrough();
    std::vector<Plate> plates;
    for (const analysis::Moment& moment : analysis::listedMoments(audit)) {
        const float ratio = moment.contrast.ratio();
        plates.push_back({closeUp(audit.judge()->pictureAt(moment.frame), moment.contrast),
                          fmt::format("{:.2f}:1 at {:.2f} s", ratio, playthrough.frames.timeOf(moment.frame)),
                          audit.nameOf(moment.contrast.characters.front()), ratio < leastContrast});
    }
    render::Settings judged = playthrough.settings;
    judged.quality = analysis::judgedQuality;
    const std::string note =
        fmt::format("{} in {:.4g} s  ·  {}", plates.empty() ? "No silhouette shows" : "The moments of lowest contrast",
                    playthrough.frames.seconds, describeFrame(judged));
    return layOut({subject, note, std::clamp(static_cast<int>(plates.size()), 2, 4), tileSize}, plates);
}

}  // namespace scrim::capture
