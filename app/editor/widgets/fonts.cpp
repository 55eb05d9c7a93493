#include "editor/widgets/fonts.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <list>
#include <set>

#include "editor/platform/imgui_version.hpp"
#include "fonts/face.hpp"

namespace scrim::editor {
namespace {

/// As ImGui takes them: the first and the last letter of each run, and then 0.
using LetterRanges = std::vector<ImWchar>;

class Typeface {
public:
    explicit Typeface(const fonts::Face& face, LetterRanges letters = {0})
        : face_(&face), letters_(std::move(letters)) {}

    bool is(const fonts::Face& face) const { return face_ == &face; }

    bool lists(ImWchar letter) const {
        for (std::size_t run = 0; letters_[run] != 0; run += 2) {
            if (letter >= letters_[run] && letter <= letters_[run + 1]) return true;
        }
        return false;
    }

    /// Lists the letter, if the font has it.
    bool take(ImWchar letter) {
        if (!face_->has(letter)) return false;
        letters_.insert(letters_.end() - 1, 2, letter);
        return true;
    }

    /// ImGui sizes a font by its line, of which fonts fill different shares.
    float emsPerLine() const {
        return stbtt_ScaleForMappingEmToPixels(face_->info(), 1) / stbtt_ScaleForPixelHeight(face_->info(), 1);
    }

    ImFont* addToAtlas(float size, ImFontConfig config) const {
        config.FontDataOwnedByAtlas = false;
        config.FontNo = face_->index();
        return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(face_->file().data()),
                                                          static_cast<int>(face_->file().size()), size, &config,
                                                          letters_.data());
    }

private:
    const fonts::Face* face_;
    LetterRanges letters_;
};

/// Like ImGui's own context, there is one of these for the process.
struct Atlas {
    const LetterRanges usual{0x20, 0x17f, 0x370, 0x45f, 0x2010, 0x2030, 0x2190, 0x2193, 0};
    Typeface regular{fonts::regular(), usual};
    Typeface semibold{fonts::semibold(), usual};
    Typeface icons{fonts::icons(), {0xf000, 0xf2b0, 0}};
    std::list<Typeface> others;

    std::set<ImWchar> asked;
    std::vector<ImWchar> wanted;
    std::array<std::pair<ImFont*, float>, 4> sized{};

    void take(ImWchar letter) {
        if (regular.take(letter) && semibold.take(letter)) return;
        const fonts::Face* face = fonts::systemFaceFor(letter);
        if (!face) return;
        const auto known =
            std::find_if(others.begin(), others.end(), [face](const Typeface& other) { return other.is(*face); });
        (known != others.end() ? *known : others.emplace_back(*face)).take(letter);
    }

    std::pair<ImFont*, float> add(const Typeface& face, float logicalSize, float scale) const {
        const float size = std::round(logicalSize * scale);
        ImFontConfig config;
        config.OversampleH = scale < 1.5F ? 3 : 1;
        config.OversampleV = 1;
        config.RasterizerMultiply = scale < 1.5F ? 1.15F : 1;
        ImFont* font = face.addToAtlas(size, config);

        ImFontConfig merged;
        merged.MergeMode = config.MergeMode = merged.PixelSnapH = true;
        merged.OversampleH = merged.OversampleV = 1;
        merged.GlyphMinAdvanceX = size;
        icons.addToAtlas(std::round(logicalSize * 0.875F * scale), merged);
        for (const Typeface& other : others) other.addToAtlas(size / face.emsPerLine() * other.emsPerLine(), config);
        return {font, size};
    }
};

Atlas& atlas() {
    static Atlas only;
    return only;
}

}  // namespace

void needLetters(std::string_view text) {
    for (const char *at = text.data(), *end = at + text.size(); at < end;) {
        unsigned code = static_cast<unsigned char>(*at);
        at += code < 0x80 ? 1 : std::max(ImTextCharFromUtf8(&code, at, end), 1);
        const auto letter = static_cast<ImWchar>(code);
        if (code < 0x80 || atlas().icons.lists(letter) || !atlas().asked.insert(letter).second) continue;
        if (!atlas().regular.lists(letter)) atlas().wanted.push_back(letter);
    }
}

bool lacksLetters() {
    return !atlas().wanted.empty() || atlas().sized.front().first == nullptr;
}

float addFonts(float scale) {
    Atlas& all = atlas();
    ImGui::GetIO().Fonts->Clear();
    for (const ImWchar letter : std::exchange(all.wanted, {})) all.take(letter);
    all.sized = {all.add(all.regular, 16, scale), all.add(all.semibold, 16, scale), all.add(all.regular, 14, scale),
                 all.add(all.semibold, 20, scale)};
    return all.sized.front().second;
}

ScopedFont::ScopedFont(Font font) {
    const auto [face, size] = atlas().sized[static_cast<std::size_t>(font)];
    imgui::pushFont(face, size);
}

}  // namespace scrim::editor
