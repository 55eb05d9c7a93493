#include <algorithm>
#include <cmath>
#include <limits>

#include "editor/platform/imgui_version.hpp"
#include "editor/widgets/widgets.hpp"

namespace scrim::editor::ui {
namespace {

constexpr double tooltipDelay = 0.45;

/// Whether the pointer has been on the last item for long enough.
bool pointerHasRested() {
    static ImVec2 item;
    static double since = 0;
    static int lastPass = 0;
    const ImVec2 corner = ImGui::GetItemRectMin();
    if (corner.x != item.x || corner.y != item.y || ImGui::GetFrameCount() > lastPass + 1) since = ImGui::GetTime();
    item = corner;
    lastPass = ImGui::GetFrameCount();
    // A click has answered the question, until the pointer comes back.
    if (ImGui::IsAnyMouseDown()) since = std::numeric_limits<double>::infinity();
    const double remaining = since + tooltipDelay - ImGui::GetTime();
    if (remaining > 0) requestFrameIn(remaining);
    return remaining <= 0;
}

}  // namespace

ImVec2 textSize(std::string_view text, float wrapWidth) {
    if (text.empty()) return {0, ImGui::GetTextLineHeight()};
    needLetters(text);
    return ImGui::CalcTextSize(text.data(), text.data() + text.size(), false, wrapWidth);
}

std::string shortened(std::string_view text, float width) {
    const std::string_view line = text.substr(0, text.find('\n'));
    if (textSize(line).x <= width && line.size() == text.size()) return std::string(text);
    constexpr std::string_view ellipsis = "…";
    const char* end = line.data();
    ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), std::max(width - textSize(ellipsis).x, 1.0F), 0, line.data(),
                                    line.data() + line.size(), &end);
    return std::string(line.data(), end).append(ellipsis);
}

void drawText(ImVec2 position, ImU32 tint, std::string_view text, float maxWidth) {
    ImGui::GetWindowDrawList()->AddText({std::round(position.x), std::round(position.y)}, ImGui::GetColorU32(tint),
                                        shortened(text, maxWidth).c_str());
}

void drawCentred(ImVec2 min, ImVec2 max, ImU32 tint, std::string_view text) {
    const std::string shown = shortened(text, max.x - min.x);
    drawText((min + max - textSize(shown)) * 0.5F, tint, shown);
}

void drawBadge(ImVec2 position, ImVec2 pivot, std::string_view text, ImU32 tint) {
    const ImVec2 size = textSize(text) + px(16, 8);
    const ImVec2 min(std::round(position.x - size.x * pivot.x), std::round(position.y - size.y * pivot.y));
    ImGui::GetWindowDrawList()->AddRectFilled(min, min + size, color::overPicture, px(5));
    drawText(min + px(8, 4), tint, text);
}

void drawPicture(const Picture& picture, ImVec2 min, ImVec2 max, float rounding, float opacity) {
    if (picture.empty()) return;
    ImGui::GetWindowDrawList()->AddImageRounded(imgui::textureId(picture.texture()), min, max, {0, 1}, {1, 0},
                                                color::withAlpha(IM_COL32_WHITE, opacity), rounding);
}

void text(std::string_view text, ImU32 tint) {
    needLetters(text);
    ImGui::PushStyleColor(ImGuiCol_Text, tint);
    ImGui::TextUnformatted(std::string(text).c_str());
    ImGui::PopStyleColor();
}

void paragraph(std::string_view words, ImU32 tint) {
    ImGui::PushTextWrapPos(0);
    text(words, tint);
    ImGui::PopTextWrapPos();
}

void heading(std::string_view title) {
    gap(2);
    const ScopedFont font(Font::Small);
    text(title, color::faint);
    const ImVec2 end = ImGui::GetItemRectMax();
    const float middle = std::round(end.y - ImGui::GetTextLineHeight() / 2);
    const float right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
    if (end.x + px(8) < right) {
        ImGui::GetWindowDrawList()->AddRectFilled({end.x + px(8), middle}, {right, middle + px(1)}, color::line);
    }
}

void note(Severity severity, std::string_view words) {
    const ScopedFont font(Font::Small);
    const bool isError = severity == Severity::Error;
    const ImU32 tint = isError ? color::error : color::warning;
    ImGui::BeginGroup();
    text(isError ? icon::error : icon::warning, tint);
    ImGui::SameLine();
    paragraph(words, tint);
    ImGui::EndGroup();
}

void emptyState(const char* glyph, std::string_view advice) {
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const std::string words(advice);
    const float wrapWidth = std::min(room.x, px(420));
    const ImVec2 size = textSize(words, wrapWidth);
    const float height = size.y + px(32);
    const ImVec2 top = ImGui::GetCursorScreenPos() + ImVec2(0, std::clamp((room.y - height) / 2, 0.0F, px(64)));
    {
        const ScopedFont font(Font::Title);
        drawCentred(top, top + ImVec2(room.x, px(24)), color::pressed, glyph);
    }
    ImGui::GetWindowDrawList()->AddText(nullptr, 0, top + ImVec2(std::round((room.x - size.x) / 2), px(32)),
                                        color::faint, words.c_str(), nullptr, wrapWidth);
    ImGui::SetCursorScreenPos(top);
    ImGui::Dummy({room.x, height});
}

void gap(float logical) {
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y);
    ImGui::Dummy({0, px(logical)});
}

void alignRight(float width) {
    ImGui::SameLine();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(ImGui::GetContentRegionAvail().x - width, 0.0F));
}

void progressBar(float share, float width) {
    ImGui::Dummy({width, ImGui::GetFrameHeight()});
    const ImVec2 min = ImGui::GetItemRectMin() + ImVec2(0, std::round(ImGui::GetFrameHeight() / 2) - px(2));
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(min, min + ImVec2(width, px(4)), color::hovered, px(2));
    list.AddRectFilled(min, min + ImVec2(std::max(width * std::min(share, 1.0F), px(4)), px(4)), color::accent, px(2));
}

void tooltip(std::string_view title, std::string_view body, std::string_view footnote) {
    if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || !pointerHasRested()) return;
    ScopedStyle style;
    style.variable(ImGuiStyleVar_WindowPadding, px(10, 8)).variable(ImGuiStyleVar_ItemSpacing, px(4, 4));
    style.variable(ImGuiStyleVar_Alpha, 1.0F);
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(px(320));
    if (!title.empty()) {
        const ScopedFont font(body.empty() ? Font::Body : Font::Strong);
        text(title);
    }
    if (!body.empty()) {
        const ScopedFont font(Font::Body);
        text(body, color::dim);
    }
    if (!footnote.empty()) {
        const ScopedFont font(Font::Small);
        text(footnote, color::faint);
    }
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

}  // namespace scrim::editor::ui
