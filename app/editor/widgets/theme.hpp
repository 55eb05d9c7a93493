// Colours, fonts and sizes. ImGui works in the framebuffer's own pixels, so that it is crisp at any scale: write
// every length as px(logical).
#pragma once

#include <imgui.h>

#include "editor/widgets/fonts.hpp"

namespace scrim::editor {

inline ImVec2 operator+(ImVec2 a, ImVec2 b) {
    return {a.x + b.x, a.y + b.y};
}
inline ImVec2 operator-(ImVec2 a, ImVec2 b) {
    return {a.x - b.x, a.y - b.y};
}
inline ImVec2 operator*(ImVec2 a, float factor) {
    return {a.x * factor, a.y * factor};
}

/// The greys are nearly neutral, so that they do not tint an artist's judgement of the picture.
namespace color {
inline constexpr ImU32 chrome = IM_COL32(19, 19, 22, 255);  ///< Bars, and the gaps between panels.
inline constexpr ImU32 panel = IM_COL32(29, 29, 34, 255);
inline constexpr ImU32 popup = IM_COL32(36, 36, 42, 255);
inline constexpr ImU32 well = IM_COL32(22, 22, 26, 255);  ///< Behind graphs and lists.
inline constexpr ImU32 field = IM_COL32(45, 45, 53, 255);
inline constexpr ImU32 hovered = IM_COL32(58, 58, 68, 255);
inline constexpr ImU32 pressed = IM_COL32(72, 72, 85, 255);
inline constexpr ImU32 line = IM_COL32(49, 49, 57, 255);
inline constexpr ImU32 text = IM_COL32(234, 234, 239, 255);
inline constexpr ImU32 dim = IM_COL32(170, 170, 182, 255);
inline constexpr ImU32 faint = IM_COL32(122, 122, 136, 255);
inline constexpr ImU32 accent = IM_COL32(167, 150, 255, 255);
inline constexpr ImU32 accentFill = IM_COL32(108, 86, 226, 255);  ///< Under white text.
inline constexpr ImU32 selection = IM_COL32(60, 53, 101, 255);
inline constexpr ImU32 error = IM_COL32(255, 118, 118, 255);
inline constexpr ImU32 errorFill = IM_COL32(190, 44, 52, 255);  ///< Under white text.
inline constexpr ImU32 warning = IM_COL32(244, 190, 84, 255);
inline constexpr ImU32 good = IM_COL32(100, 214, 158, 255);
inline constexpr ImU32 overPicture = IM_COL32(16, 16, 20, 214);  ///< Behind text that lies on the viewport.
inline constexpr ImU32 axes[3] = {IM_COL32(240, 104, 112, 255), IM_COL32(134, 206, 96, 255),
                                  IM_COL32(96, 160, 250, 255)};

constexpr ImU32 withAlpha(ImU32 base, float alpha) {
    return (base & ~IM_COL32_A_MASK) | (static_cast<ImU32>(alpha * 255) << IM_COL32_A_SHIFT);
}
}  // namespace color

/// Brings the fonts and the style up to date for `scale` framebuffer pixels per logical pixel. Call it between passes.
void applyTheme(float scale);

float uiScale();
/// A logical length in whole framebuffer pixels.
float px(float logical);
inline ImVec2 px(float x, float y) {
    return {px(x), px(y)};
}

/// Pushes style colours and variables until it goes out of scope.
class ScopedStyle {
public:
    ScopedStyle() = default;
    ~ScopedStyle() {
        ImGui::PopStyleColor(colors_);
        ImGui::PopStyleVar(variables_);
    }
    ScopedStyle(const ScopedStyle&) = delete;
    ScopedStyle& operator=(const ScopedStyle&) = delete;

    ScopedStyle& color(ImGuiCol which, ImU32 value) {
        ImGui::PushStyleColor(which, value);
        ++colors_;
        return *this;
    }
    template <class Value>
    ScopedStyle& variable(ImGuiStyleVar which, Value value) {
        ImGui::PushStyleVar(which, value);
        ++variables_;
        return *this;
    }

private:
    int colors_ = 0;
    int variables_ = 0;
};

}  // namespace scrim::editor
