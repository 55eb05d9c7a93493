#include "editor/widgets/fonts.hpp"

#include <imgui_internal.h>
#include <stb_truetype.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <list>
#include <set>

#include "editor/platform/imgui_version.hpp"
#include "editor/platform/system_fonts.hpp"
#include "editor_fonts.hpp"
#include "io/file.hpp"
#include "scrim/problem.hpp"

namespace scrim::editor {
namespace {

/// As ImGui takes them: the first and the last letter of each run, and then 0.
using LetterRanges = std::vector<ImWchar>;

class Typeface {
public:
    Typeface(std::string_view file, int index, LetterRanges letters = {0})
        : file_(file), index_(index), letters_(std::move(letters)) {
        const auto* bytes = reinterpret_cast<const unsigned char*>(file.data());
        const int offset = file.size() > 16 ? stbtt_GetFontOffsetForIndex(bytes, index) : -1;
        // ImGui gives up on the whole atlas for one font that it cannot read, such as one of coloured bitmaps.
        readable_ = offset >= 0 && stbtt_InitFont(&info_, bytes, offset) != 0;
    }

    bool lists(ImWchar letter) const {
        for (std::size_t run = 0; letters_[run] != 0; run += 2) {
            if (letter >= letters_[run] && letter <= letters_[run + 1]) return true;
        }
        return false;
    }

    /// Lists the letter, if the font has it.
    bool take(ImWchar letter) {
        if (!readable_ || stbtt_FindGlyphIndex(&info_, letter) == 0) return false;
        letters_.insert(letters_.end() - 1, 2, letter);
        return true;
    }

    /// ImGui sizes a font by its line, of which fonts fill different shares.
    float emsPerLine() const {
        return stbtt_ScaleForMappingEmToPixels(&info_, 1) / stbtt_ScaleForPixelHeight(&info_, 1);
    }
    bool isUsed() const { return letters_.size() > 1; }

    ImFont* addToAtlas(float size, ImFontConfig config) const {
        config.FontDataOwnedByAtlas = false;
        config.FontNo = index_;
        return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(
            const_cast<char*>(file_.data()), static_cast<int>(file_.size()), size, &config, letters_.data());
    }

private:
    std::string_view file_;
    int index_;
    LetterRanges letters_;
    stbtt_fontinfo info_{};
    bool readable_ = false;
};

std::string readFontFile(const std::filesystem::path& file) {
    try {
        return io::readFile(file, 128 << 20);
    } catch (const Error&) {
        return {};
    }
}

struct SystemTypeface {
    explicit SystemTypeface(const SystemFont& font)
        : font(font), bytes(readFontFile(font.file)), face(bytes, font.index) {}

    SystemFont font;
    std::string bytes;
    Typeface face;
};

/// Like ImGui's own context, there is one of these for the process.
struct Atlas {
    const LetterRanges usual{0x20, 0x17f, 0x370, 0x45f, 0x2010, 0x2030, 0x2190, 0x2193, 0};
    Typeface regular{fonts::interRegular, 0, usual};
    Typeface semibold{fonts::interSemibold, 0, usual};
    Typeface icons{fonts::forkawesomeWebfont, 0, {0xf000, 0xf2b0, 0}};
    std::list<SystemTypeface> others;

    std::set<ImWchar> asked;
    std::vector<ImWchar> wanted;
    std::array<std::pair<ImFont*, float>, 4> sized{};

    void take(ImWchar letter) {
        if (regular.take(letter) && semibold.take(letter)) return;
        // A font that is in use comes first, so that a name is of one style.
        for (SystemTypeface& other : others) {
            if (other.face.take(letter)) return;
        }
        for (const SystemFont& font : systemFontsFor(letter)) {
            const bool tried =
                std::any_of(others.begin(), others.end(), [&](const auto& other) { return other.font == font; });
            if (!tried && others.emplace_back(font).face.take(letter)) return;
        }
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
        for (const SystemTypeface& other : others) {
            if (other.face.isUsed()) other.face.addToAtlas(size / face.emsPerLine() * other.face.emsPerLine(), config);
        }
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
