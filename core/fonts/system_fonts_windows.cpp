#include <cstdlib>

#include "fonts/system_fonts.hpp"

namespace scrim::fonts {

std::vector<SystemFont> systemFontsFor(char32_t /*letter*/) {
    const wchar_t* windows = _wgetenv(L"WINDIR");
    const std::filesystem::path folder = std::filesystem::path(windows ? windows : L"C:/Windows") / "Fonts";
    // Every Windows since 10 has these, whatever its language: for Japanese, Chinese, Korean, Thai, India and symbols.
    std::vector<SystemFont> fonts;
    for (const char* name : {"segoeui.ttf", "YuGothM.ttc", "msgothic.ttc", "msyh.ttc", "msjh.ttc", "malgun.ttf",
                             "LeelawUI.ttf", "Nirmala.ttf", "seguisym.ttf"}) {
        fonts.push_back({folder / name});
    }
    return fonts;
}

}  // namespace scrim::fonts
