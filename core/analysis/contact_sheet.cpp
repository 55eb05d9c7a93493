#include "analysis/contact_sheet.hpp"

#include <stb_easy_font.h>

#include <algorithm>
#include <array>

namespace scrim::analysis {
namespace {

const glm::ivec2 tileSize{360, 270};
constexpr int sheetGap = 12;
constexpr int captionHeight = 30;
constexpr int letterScale = 2;
constexpr Color sheetColor{0x16, 0x16, 0x1a};

void paint(model::Image& image, glm::ivec2 pixel, Color color) {
    if (pixel.x < 0 || pixel.y < 0 || pixel.x >= image.width || pixel.y >= image.height) return;
    const std::array<std::uint8_t, 4> rgba{color.red, color.green, color.blue, 255};
    std::copy(rgba.begin(), rgba.end(), &image.pixels[(static_cast<std::size_t>(pixel.y) * image.width + pixel.x) * 4]);
}

void paintBox(model::Image& image, glm::ivec2 low, glm::ivec2 end, Color color) {
    for (int y = low.y; y < end.y; ++y) {
        for (int x = low.x; x < end.x; ++x) paint(image, {x, y}, color);
    }
}

model::Image blankImage(glm::ivec2 size) {
    model::Image image{size.x, size.y, std::vector<std::uint8_t>(static_cast<std::size_t>(size.x) * size.y * 4)};
    paintBox(image, {0, 0}, size, sheetColor);
    return image;
}

Color colorAt(const model::Image& image, glm::ivec2 pixel) {
    if (pixel.x < 0 || pixel.y < 0 || pixel.x >= image.width || pixel.y >= image.height) return sheetColor;
    const std::uint8_t* rgba = &image.pixels[(static_cast<std::size_t>(pixel.y) * image.width + pixel.x) * 4];
    return {rgba[0], rgba[1], rgba[2]};
}

void writeLine(model::Image& image, glm::ivec2 corner, int width, const std::string& text, Color color) {
    std::string letters;
    for (const char byte : text) {
        const bool continuesLetter = (byte & 0xc0) == 0x80;
        if (!continuesLetter) letters += byte >= ' ' && byte <= '~' ? byte : '?';
        if (stb_easy_font_width(letters.data()) * letterScale > width) {
            letters.pop_back();
            break;
        }
    }
    // Each stroke is a quad of four vertices: x, y, z and a colour.
    using Stroke = std::array<glm::vec4, 4>;
    std::vector<Stroke> strokes(letters.size() * 16);
    strokes.resize(stb_easy_font_print(0, 0, letters.data(), nullptr, strokes.data(),
                                       static_cast<int>(strokes.size() * sizeof(Stroke))));
    for (const Stroke& stroke : strokes) {
        paintBox(image, corner + glm::ivec2(stroke[0]) * letterScale, corner + glm::ivec2(stroke[2]) * letterScale,
                 color);
    }
}

}  // namespace

model::Image closeUp(const model::Image& frame, const Contrast& contrast) {
    const glm::vec2 room = glm::vec2(tileSize) / (glm::vec2(contrast.high - contrast.low + 1) * 1.3F);
    const float fits = std::min({room.x, room.y, 3.0F});
    const float zoom = fits > 1 ? std::floor(fits) : fits;
    const glm::vec2 size(frame.width, frame.height);
    const glm::vec2 half = glm::min(glm::vec2(tileSize) / zoom, size) / 2.0F;
    const glm::vec2 centre = glm::clamp(glm::vec2(contrast.low + contrast.high + 1) / 2.0F, half, size - half);

    model::Image tile = blankImage(tileSize);
    for (int y = 0; y < tileSize.y; ++y) {
        for (int x = 0; x < tileSize.x; ++x) {
            const glm::vec2 from = centre + (glm::vec2(glm::ivec2(x, y) - tileSize / 2) + 0.5F) / zoom;
            paint(tile, {x, y}, colorAt(frame, glm::ivec2(glm::floor(from))));
        }
    }
    return tile;
}

model::Image contactSheet(const std::string& title, std::span<const SheetTile> tiles) {
    constexpr Color plain{0xea, 0xea, 0xef};
    constexpr Color failing{0xff, 0x76, 0x76};
    const int count = static_cast<int>(tiles.size());
    const int columns = std::clamp(count, 2, 4);
    const glm::ivec2 pitch = tileSize + glm::ivec2(sheetGap, captionHeight + sheetGap);
    const glm::ivec2 origin(sheetGap, sheetGap + captionHeight);
    model::Image sheet = blankImage(origin + pitch * glm::ivec2(columns, (count + columns - 1) / columns));
    writeLine(sheet, {sheetGap, sheetGap}, sheet.width - 2 * sheetGap, title, plain);
    for (int index = 0; index < count; ++index) {
        const SheetTile& tile = tiles[index];
        const glm::ivec2 corner = origin + pitch * glm::ivec2(index % columns, index / columns);
        for (int y = 0; y < tileSize.y; ++y) {
            for (int x = 0; x < tileSize.x; ++x) paint(sheet, corner + glm::ivec2(x, y), colorAt(tile.picture, {x, y}));
        }
        writeLine(sheet, corner + glm::ivec2(0, tileSize.y + sheetGap / 2), tileSize.x, tile.caption,
                  tile.failing ? failing : plain);
    }
    return sheet;
}

}  // namespace scrim::analysis
