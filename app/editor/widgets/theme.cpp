#include "editor/widgets/theme.hpp"

#include <imgui_impl_opengl3.h>

#include <array>
#include <cmath>
#include <string_view>
#include <utility>

#include "editor_fonts.hpp"

namespace scrim::editor {
namespace {

struct SizedFont {
    ImFont* font = nullptr;
    float size = 0;
};

// Like ImGui's own context, there is one of these for the process.
float themeScale = 1;
std::array<SizedFont, 4> themeFonts;

ImFont* addTypeface(std::string_view file, float size, const ImWchar* ranges, ImFontConfig config) {
    config.FontDataOwnedByAtlas = false;
    return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(file.data()), static_cast<int>(file.size()),
                                                      size, &config, ranges);
}

SizedFont addFont(std::string_view file, float logicalSize) {
    // Latin, Greek and Cyrillic, for the names of files and parts; then punctuation and arrows.
    static constexpr ImWchar letters[] = {0x20, 0x17f, 0x370, 0x45f, 0x2010, 0x2030, 0x2190, 0x2193, 0};
    static constexpr ImWchar icons[] = {0xf000, 0xf2b0, 0};
    const float size = px(logicalSize);

    ImFontConfig text;
    text.OversampleH = themeScale < 1.5F ? 3 : 1;
    text.OversampleV = 1;
    text.RasterizerMultiply = themeScale < 1.5F ? 1.15F : 1;
    ImFont* font = addTypeface(file, size, letters, text);

    ImFontConfig merged;
    merged.MergeMode = true;
    merged.PixelSnapH = true;
    merged.OversampleH = merged.OversampleV = 1;
    merged.GlyphMinAdvanceX = size;
    addTypeface(fonts::forkawesomeWebfont, px(logicalSize * 0.875F), icons, merged);
    return {font, size};
}

void buildFonts() {
    ImGui::GetIO().Fonts->Clear();
    themeFonts = {addFont(fonts::interRegular, 16), addFont(fonts::interSemibold, 16), addFont(fonts::interRegular, 14),
                  addFont(fonts::interSemibold, 20)};
#if IMGUI_VERSION_NUM < 19200
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
#else
    ImGui::GetStyle().FontSizeBase = themeFonts[0].size;
#endif
}

void setSizes(ImGuiStyle& style) {
    style.WindowPadding = px(12, 10);
    style.FramePadding = px(8, 4);
    style.ItemSpacing = px(6, 6);
    style.ItemInnerSpacing = px(6, 4);
    style.CellPadding = px(6, 3);
    style.IndentSpacing = px(14);
    style.ScrollbarSize = px(10);
    style.GrabMinSize = px(16);
    style.WindowMinSize = px(8, 8);
    style.WindowRounding = style.PopupRounding = style.ScrollbarRounding = px(7);
    style.FrameRounding = style.GrabRounding = style.ChildRounding = px(4);
    style.WindowBorderSize = style.PopupBorderSize = px(1);
    style.ChildBorderSize = 0;
    style.DisabledAlpha = 0.4F;
}

void setColors(ImGuiStyle& style) {
    static constexpr std::pair<ImGuiCol, ImU32> colors[] = {
        {ImGuiCol_Text, color::text},
        {ImGuiCol_TextDisabled, color::faint},
        {ImGuiCol_TextSelectedBg, color::withAlpha(color::accentFill, 0.7F)},
        {ImGuiCol_WindowBg, color::panel},
        {ImGuiCol_PopupBg, color::popup},
        {ImGuiCol_MenuBarBg, 0},
        {ImGuiCol_Border, color::hovered},
        {ImGuiCol_Separator, color::line},
        {ImGuiCol_FrameBg, color::field},
        {ImGuiCol_FrameBgHovered, color::hovered},
        {ImGuiCol_FrameBgActive, color::pressed},
        {ImGuiCol_Button, color::field},
        {ImGuiCol_ButtonHovered, color::hovered},
        {ImGuiCol_ButtonActive, color::pressed},
        {ImGuiCol_Header, color::selection},
        {ImGuiCol_HeaderHovered, color::hovered},
        {ImGuiCol_HeaderActive, color::pressed},
        {ImGuiCol_ScrollbarBg, 0},
        {ImGuiCol_ScrollbarGrab, color::hovered},
        {ImGuiCol_ScrollbarGrabHovered, color::pressed},
        {ImGuiCol_ScrollbarGrabActive, color::faint},
        {ImGuiCol_CheckMark, color::accent},
        {ImGuiCol_SliderGrab, color::accentFill},
        {ImGuiCol_SliderGrabActive, color::accent},
        {ImGuiCol_PlotHistogram, color::accentFill},
        {ImGuiCol_TableHeaderBg, color::panel},
        {ImGuiCol_TableBorderLight, color::line},
        {ImGuiCol_TableBorderStrong, color::line},
        {ImGuiCol_ModalWindowDimBg, IM_COL32(6, 6, 9, 150)},
    };
    for (const auto& [which, value] : colors) style.Colors[which] = ImGui::ColorConvertU32ToFloat4(value);
}

}  // namespace

void applyTheme(float scale) {
    themeScale = scale;
    ImGui::GetStyle() = ImGuiStyle();
    setSizes(ImGui::GetStyle());
    setColors(ImGui::GetStyle());
    buildFonts();
}

float uiScale() {
    return themeScale;
}

float px(float logical) {
    return std::round(logical * themeScale);
}

ScopedFont::ScopedFont(Font font) {
    const SizedFont& chosen = themeFonts[static_cast<std::size_t>(font)];
#if IMGUI_VERSION_NUM < 19200
    ImGui::PushFont(chosen.font);
#else
    ImGui::PushFont(chosen.font, chosen.size);
#endif
}

}  // namespace scrim::editor
