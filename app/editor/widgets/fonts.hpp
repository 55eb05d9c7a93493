// The atlas starts with the built-in font's Latin, Greek and Cyrillic. Any other letter joins it once it is first
// shown, from the system's fonts if need be.
#pragma once

#include <imgui.h>

#include <string_view>

namespace scrim::editor {

/// Notes the letters of text that is about to be shown. The widgets do so for their own.
void needLetters(std::string_view text);
/// Whether addFonts() is due.
bool lacksLetters();
/// Replaces the fonts of ImGui's atlas. Returns the size of Font::Body, which is the first.
float addFonts(float scale);

enum class Font { Body, Strong, Small, Title };

class ScopedFont {
public:
    explicit ScopedFont(Font font);
    ~ScopedFont() { ImGui::PopFont(); }
    ScopedFont(const ScopedFont&) = delete;
    ScopedFont& operator=(const ScopedFont&) = delete;
};

}  // namespace scrim::editor
