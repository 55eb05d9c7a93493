#include "editor/widgets/theme.hpp"

#include <cmath>
#include <utility>

#include "editor/platform/imgui_version.hpp"

namespace scrim::editor {
namespace {

// Like ImGui's own context, there is one of these for the process.
float themeScale = 1;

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
    if (scale == themeScale && !lacksLetters()) return;
    themeScale = scale;
    ImGui::GetStyle() = ImGuiStyle();
    setSizes(ImGui::GetStyle());
    setColors(ImGui::GetStyle());
    imgui::useNewFonts(addFonts(scale));
}

float uiScale() {
    return themeScale;
}

float px(float logical) {
    return std::round(logical * themeScale);
}

}  // namespace scrim::editor
