#include <fontconfig/fontconfig.h>

#include <memory>
#include <span>

#include "fonts/system_fonts.hpp"

namespace scrim::fonts {

std::vector<SystemFont> systemFontsFor(char32_t letter) {
    static const auto installed = [] {
        const std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)> pattern(
            FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif")), FcPatternDestroy);
        FcConfigSubstitute(nullptr, pattern.get(), FcMatchPattern);
        FcDefaultSubstitute(pattern.get());
        FcResult result{};
        return std::shared_ptr<FcFontSet>(FcFontSort(nullptr, pattern.get(), FcFalse, nullptr, &result),
                                          FcFontSetDestroy);
    }();
    std::vector<SystemFont> found;
    for (FcPattern* font : installed ? std::span(installed->fonts, installed->nfont) : std::span<FcPattern*>()) {
        FcCharSet* letters = nullptr;
        FcChar8* file = nullptr;
        int index = 0;
        if (FcPatternGetCharSet(font, FC_CHARSET, 0, &letters) != FcResultMatch || !FcCharSetHasChar(letters, letter) ||
            FcPatternGetString(font, FC_FILE, 0, &file) != FcResultMatch) {
            continue;
        }
        FcPatternGetInteger(font, FC_INDEX, 0, &index);
        // The upper half names an instance of a variable font.
        found.push_back({reinterpret_cast<const char*>(file), index & 0xffff});
    }
    return found;
}

}  // namespace scrim::fonts
