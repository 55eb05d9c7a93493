#include "capture/page.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "analysis/perception.hpp"
#include "capture/lettering.hpp"

namespace scrim::capture {
namespace {

constexpr Color paper{0x16, 0x16, 0x1a};
constexpr Color plainInk{0xea, 0xea, 0xef};
constexpr Color quietInk{0xa4, 0xa4, 0xb0};
constexpr Color failingInk{0xff, 0x76, 0x76};

model::Image blankPage(glm::ivec2 size) {
    model::Image image{size.x, size.y, {}};
    image.pixels.reserve(std::size_t{4} * size.x * size.y);
    while (image.pixels.size() < std::size_t{4} * size.x * size.y)
        image.pixels.insert(image.pixels.end(), {paper.red, paper.green, paper.blue, 255});
    return image;
}

void paste(model::Image& page, glm::ivec2 corner, const model::Image& picture) {
    for (std::size_t y = 0; y < static_cast<std::size_t>(picture.height); ++y) {
        std::copy_n(&picture.pixels[y * picture.width * 4], picture.width * 4,
                    &page.pixels[((corner.y + y) * page.width + corner.x) * 4]);
    }
}

/// Writes runs of text one after the other, each cut to the room that is left.
struct Line {
    model::Image& page;
    glm::ivec2 at;
    int room;

    void add(std::string_view text, const Lettering& lettering, float reserved = 0) {
        const std::string fitted = shortened(text, lettering, static_cast<float>(room) - reserved);
        const auto width = static_cast<int>(std::ceil(widthOf(fitted, lettering)));
        if (width > room) return;
        write(page, at, fitted, lettering);
        at.x += width;
        room -= width;
    }
};

}  // namespace

model::Image layOut(const Page& page, std::span<const Plate> plates) {
    // A wide page is seen shrunk to a screen, so its letters grow with it.
    const float scale = std::max(static_cast<float>(page.columns * page.plateSize.x) / 1600, 1.0F);
    const auto scaled = [scale](float length) { return static_cast<int>(std::lround(length * scale)); };
    const int gap = scaled(16);
    const glm::ivec2 origin(gap, scaled(82));
    const glm::ivec2 pitch = page.plateSize + glm::ivec2(gap, scaled(42));
    const int count = static_cast<int>(plates.size());
    model::Image image =
        blankPage(origin + pitch * glm::ivec2(page.columns, (count + page.columns - 1) / page.columns));

    const Lettering title{24 * scale, plainInk, true};
    const Lettering quiet{15 * scale, quietInk};
    const int width = image.width - 2 * gap;
    Line names{image, {gap, scaled(38)}, width};
    names.add(page.subject.look, title,
              std::min(widthOf("  on  " + page.subject.stage, title) + 2, static_cast<float>(width) / 2));
    names.add("  on  ", {title.size, quietInk});
    names.add(page.subject.stage, title);
    Line{image, {gap, scaled(64)}, width}.add(page.note, quiet);

    for (int index = 0; index < count; ++index) {
        const Plate& plate = plates[index];
        const glm::ivec2 corner = origin + pitch * glm::ivec2(index % page.columns, index / page.columns);
        paste(image, corner, plate.picture);
        Line caption{image, corner + glm::ivec2(0, page.plateSize.y + scaled(23)), page.plateSize.x};
        caption.add(plate.caption, {16 * scale, plate.failing ? failingInk : plainInk, true});
        caption.add("   " + plate.remark, quiet);
    }
    return image;
}

std::string describeFrame(const render::Settings& settings) {
    std::string words = fmt::format("{} × {}", settings.size.x, settings.size.y);
    if (settings.pixelRatio != 1) words += fmt::format(" at {:g}×", settings.pixelRatio);
    if (settings.renderScale != 1) words += fmt::format(", render scale {:.0f}%", settings.renderScale * 100);
    if (settings.quality != render::Quality::High)
        words += fmt::format(", {} quality", render::qualityNames[static_cast<std::size_t>(settings.quality)]);
    if (settings.colorVision != render::ColorVision::Normal)
        words += fmt::format(", {} vision", analysis::nameOf(settings.colorVision));
    return words;
}

}  // namespace scrim::capture
