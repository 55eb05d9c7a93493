#include <algorithm>
#include <cmath>

#include "editor/widgets/probe.hpp"
#include "editor/widgets/widgets.hpp"

namespace scrim::editor::ui {
namespace {

/// Takes the clicks for something that its caller draws.
bool clickArea(std::string_view label, ImVec2 size) {
    const ScopedId id(label);
    const bool clicked = ImGui::InvisibleButton("", {std::max(size.x, 1.0F), size.y});
    probe::item(label);
    return clicked;
}

ImU32 byPointer(ImU32 resting, ImU32 hovered, ImU32 pressed) {
    if (ImGui::IsItemActive()) return pressed;
    return ImGui::IsItemHovered() ? hovered : resting;
}

void fillItem(ImU32 tint) {
    ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                              ImGui::GetColorU32(tint), ImGui::GetStyle().FrameRounding);
}

ImU32 buttonFill(const ButtonStyle& style) {
    if (style.on) return color::selection;
    if (style.emphasis == Emphasis::Primary) {
        return byPointer(color::accentFill, IM_COL32(126, 104, 242, 255), IM_COL32(94, 74, 204, 255));
    }
    return style.emphasis == Emphasis::Quiet ? byPointer(0, color::field, color::hovered)
                                             : byPointer(color::field, color::hovered, color::pressed);
}

ImU32 buttonInk(const ButtonStyle& style) {
    const bool resting = style.emphasis == Emphasis::Quiet && !style.on && !ImGui::IsItemHovered();
    return resting ? color::dim : color::text;
}

std::string buttonText(std::string_view label, const ButtonStyle& style) {
    const std::string words(style.caption.empty() ? label : style.caption);
    return style.icon ? std::string(style.icon) + "  " + words : words;
}

}  // namespace

float buttonWidth(std::string_view label, const ButtonStyle& style) {
    if (style.width != 0) return style.width > 0 ? style.width : ImGui::GetContentRegionAvail().x;
    return textSize(buttonText(label, style)).x + (style.dropDown ? px(32) : px(20));
}

bool button(std::string_view label, const ButtonStyle& style) {
    const bool clicked = clickArea(label, {buttonWidth(label, style), ImGui::GetFrameHeight()});
    fillItem(buttonFill(style));
    const ImVec2 min = ImGui::GetItemRectMin();
    const ImVec2 max = ImGui::GetItemRectMax();
    if (style.dropDown) {
        drawText(min + ImGui::GetStyle().FramePadding, buttonInk(style), buttonText(label, style),
                 max.x - min.x - px(30));
        drawCentred({max.x - px(24), min.y}, max, color::faint, icon::expanded);
    } else {
        drawCentred(min, max, buttonInk(style), buttonText(label, style));
    }
    return clicked;
}

bool iconButton(const char* glyph, std::string_view label, bool on, std::string_view help) {
    const ButtonStyle style{.emphasis = Emphasis::Quiet, .on = on};
    const bool clicked = clickArea(label, {ImGui::GetFrameHeight() + px(2), ImGui::GetFrameHeight()});
    fillItem(buttonFill(style));
    drawCentred(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), buttonInk(style), glyph);
    tooltip(label, help);
    return clicked;
}

bool markButton(const char* glyph, std::string_view label, bool on, std::string_view help) {
    const bool clicked = clickArea(label, {px(26), ImGui::GetFrameHeight()});
    fillItem(byPointer(0, color::hovered, color::pressed));
    const ImU32 resting = ImGui::IsItemHovered() ? color::text : color::withAlpha(color::faint, 0.7F);
    drawCentred(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), on ? color::accent : resting, glyph);
    tooltip(label, help);
    return clicked;
}

float toggleWidth() {
    return px(30);
}

bool toggle(std::string_view label, bool& value) {
    const bool clicked = clickArea(label, {toggleWidth(), ImGui::GetFrameHeight()});
    if (clicked) value = !value;
    const float radius = px(8);
    const ImVec2 min = ImGui::GetItemRectMin() + ImVec2(0, std::round(ImGui::GetFrameHeight() / 2) - radius);
    const ImVec2 max = min + ImVec2(toggleWidth(), 2 * radius);
    const ImU32 track =
        value ? buttonFill({.emphasis = Emphasis::Primary}) : byPointer(color::hovered, color::pressed, color::pressed);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(min, max, ImGui::GetColorU32(track), radius);
    list.AddCircleFilled({value ? max.x - radius : min.x + radius, min.y + radius}, radius - px(2),
                         ImGui::GetColorU32(value ? color::text : color::dim));
    return clicked;
}

namespace {

float widthOfAll(std::span<const std::string_view> options) {
    float total = 0;
    for (const std::string_view option : options) total += textSize(option).x;
    return total;
}

}  // namespace

bool segmented(std::string_view label, std::span<const std::string_view> options, int& chosen, float width) {
    const ScopedId id(label);
    const ImVec2 start = ImGui::GetCursorScreenPos();
    const float height = ImGui::GetFrameHeight();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(start, start + ImVec2(width, height), ImGui::GetColorU32(color::field), px(4));

    const float padding = (width - widthOfAll(options)) / static_cast<float>(options.size());
    const int before = chosen;
    float right = 0;
    ImGui::BeginGroup();
    for (int index = 0; index < static_cast<int>(options.size()); ++index) {
        if (index > 0) ImGui::SameLine(0, 0);
        const float left = std::round(right);
        right += textSize(options[index]).x + padding;
        if (clickArea(std::string(label).append("/").append(options[index]), {std::round(right) - left, height})) {
            chosen = index;
        }
        const ImVec2 min = ImGui::GetItemRectMin();
        const ImVec2 max = ImGui::GetItemRectMax();
        if (index == before)
            list.AddRectFilled(min + px(2, 2), max - px(2, 2), ImGui::GetColorU32(color::pressed), px(3));
        drawCentred(min, max, index == before || ImGui::IsItemHovered() ? color::text : color::dim, options[index]);
    }
    ImGui::EndGroup();
    return chosen != before;
}

bool choice(std::string_view label, std::span<const std::string_view> options, int& chosen, float width) {
    if (widthOfAll(options) + px(12) * static_cast<float>(options.size()) <= width) {
        return segmented(label, options, chosen, width);
    }
    const int before = chosen;
    if (beginDropDown(label, {.width = width, .caption = options[chosen]})) {
        for (int index = 0; index < static_cast<int>(options.size()); ++index) {
            if (menuItem(options[index], {.checked = index == before})) chosen = index;
            probe::item(std::string(label).append("/").append(options[index]));
        }
        ImGui::EndPopup();
    }
    return chosen != before;
}

float tabWidth(std::string_view label, std::string_view count) {
    return textSize(label).x + (count.empty() ? 0 : textSize(count).x + px(6)) + px(16);
}

bool tab(std::string_view label, bool active, std::string_view count, ImU32 countTint) {
    const float countWidth = tabWidth(label, count) - tabWidth(label, {});
    const bool clicked = clickArea(std::string("tab/").append(label), {tabWidth(label, count), px(32)});
    const ImVec2 min = ImGui::GetItemRectMin();
    const ImVec2 max = ImGui::GetItemRectMax();
    drawCentred(min, max - ImVec2(countWidth, 0), active || ImGui::IsItemHovered() ? color::text : color::faint, label);
    drawCentred({max.x - countWidth - px(8), min.y}, max - px(4, 0), countTint, count);
    if (active) {
        ImGui::GetWindowDrawList()->AddRectFilled({min.x + px(8), max.y - px(2)}, max - px(8, 0), color::accent, px(1));
    }
    return clicked;
}

bool listRow(std::string_view label, bool selected, float height, float reserved) {
    const ImVec2 min = ImGui::GetCursorScreenPos();
    const ImVec2 max = min + ImVec2(ImGui::GetContentRegionAvail().x, height);
    const bool clicked = clickArea(label, {max.x - min.x - reserved, height});
    const bool hovered = ImGui::IsWindowHovered() && ImGui::IsMouseHoveringRect(min, max);
    if (selected || hovered) {
        ImGui::GetWindowDrawList()->AddRectFilled(min, max, selected ? color::selection : color::field, px(4));
    }
    return clicked;
}

}  // namespace scrim::editor::ui
