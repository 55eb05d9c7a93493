#include "capture/lettering.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "fonts/face.hpp"
#include "problem/printable.hpp"

namespace scrim::capture {
namespace {

struct Glyph {
    std::string text;
    const stbtt_fontinfo* font = nullptr;
    int index = 0;
    float scale = 0;
    float advance = 0;
};

std::vector<Glyph> glyphsOf(std::string_view text, const Lettering& lettering) {
    const fonts::Face& usual = lettering.strong ? fonts::semibold() : fonts::regular();
    const std::string line = printable(text);
    std::vector<Glyph> glyphs;
    for (std::string_view rest = line; !rest.empty();) {
        const char* start = rest.data();
        const char32_t letter = takeCharacter(rest).value_or('?');
        const fonts::Face* face = usual.has(letter) ? &usual : fonts::systemFaceFor(letter);
        const stbtt_fontinfo* font = (face ? *face : usual).info();
        const int index = stbtt_FindGlyphIndex(font, face ? static_cast<int>(letter) : '?');
        const float scale = stbtt_ScaleForMappingEmToPixels(font, lettering.size);
        int advance = 0;
        stbtt_GetGlyphHMetrics(font, index, &advance, nullptr);
        glyphs.push_back({{start, rest.data()}, font, index, scale, static_cast<float>(advance) * scale});
    }
    return glyphs;
}

void stamp(model::Image& image, const Glyph& glyph, float x, int baseline, Color color) {
    const float shift = x - std::floor(x);
    glm::ivec2 low(0), end(0);
    stbtt_GetGlyphBitmapBoxSubpixel(glyph.font, glyph.index, glyph.scale, glyph.scale, shift, 0, &low.x, &low.y, &end.x,
                                    &end.y);
    const glm::ivec2 size = end - low;
    std::vector<unsigned char> cover(static_cast<std::size_t>(size.x) * size.y);
    stbtt_MakeGlyphBitmapSubpixel(glyph.font, cover.data(), size.x, size.y, size.x, glyph.scale, glyph.scale, shift, 0,
                                  glyph.index);
    const std::array<int, 3> ink{color.red, color.green, color.blue};
    for (int index = 0; index < size.x * size.y; ++index) {
        const glm::ivec2 at =
            low + glm::ivec2(static_cast<int>(std::floor(x)) + index % size.x, baseline + index / size.x);
        if (at.x < 0 || at.y < 0 || at.x >= image.width || at.y >= image.height) continue;
        std::uint8_t* pixel = &image.pixels[(static_cast<std::size_t>(at.y) * image.width + at.x) * 4];
        for (int channel = 0; channel < 3; ++channel)
            pixel[channel] =
                static_cast<std::uint8_t>(pixel[channel] + (ink[channel] - pixel[channel]) * cover[index] / 255);
    }
}

}  // namespace

float widthOf(std::string_view text, const Lettering& lettering) {
    float width = 0;
    for (const Glyph& glyph : glyphsOf(text, lettering)) width += glyph.advance;
    return width;
}

std::string shortened(std::string_view text, const Lettering& lettering, float width) {
    if (widthOf(text, lettering) <= width) return std::string(text);
    const std::vector<Glyph> glyphs = glyphsOf(text, lettering);
    std::string start, end;
    float room = width - widthOf("…", lettering);
    for (std::size_t taken = 0; taken < glyphs.size(); ++taken) {
        const bool fromEnd = taken % 2 == 1;
        const Glyph& glyph = glyphs[fromEnd ? glyphs.size() - 1 - taken / 2 : taken / 2];
        room -= glyph.advance;
        if (room < 0) break;
        fromEnd ? end.insert(0, glyph.text) : start.append(glyph.text);
    }
    return start + "…" + end;
}

void write(model::Image& image, glm::ivec2 start, std::string_view text, const Lettering& lettering) {
    auto x = static_cast<float>(start.x);
    for (const Glyph& glyph : glyphsOf(text, lettering)) {
        stamp(image, glyph, x, start.y, lettering.color);
        x += glyph.advance;
    }
}

}  // namespace scrim::capture
