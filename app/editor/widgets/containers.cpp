#include <algorithm>
#include <cmath>

#include "editor/widgets/probe.hpp"
#include "editor/widgets/widgets.hpp"

namespace scrim::editor::ui {
namespace {

/// Only one popup is being opened at any time.
struct PopupAnchor {
    ImGuiID id = 0;
    ImVec2 position;
    ImVec2 pivot;
} popupAnchor;

/// Whether the fold with the current id is open, after a click on it if there was one.
bool foldState(bool openAtFirst, bool clicked) {
    bool* open = ImGui::GetStateStorage()->GetBoolRef(ImGui::GetID("open"), openAtFirst);
    if (clicked) *open = !*open;
    return *open;
}

void drawFoldTitle(std::string_view label, bool open, bool marked, ImU32 tint) {
    const ImVec2 min = ImGui::GetItemRectMin();
    const ImVec2 max = ImGui::GetItemRectMax();
    const float top = std::round((min.y + max.y - ImGui::GetTextLineHeight()) / 2);
    drawText({min.x - px(3), top}, color::faint, open ? icon::expanded : icon::collapsed);
    const std::string title = shortened(label, max.x - min.x - px(30));
    drawText({min.x + px(15), top}, tint, title);
    if (marked) {
        const ImVec2 centre(min.x + px(24) + textSize(title).x, (min.y + max.y) / 2 + px(1));
        ImGui::GetWindowDrawList()->AddCircleFilled(centre, px(3), color::accent);
    }
}

}  // namespace

void openPopupBelow(const char* id) {
    const ImVec2 min = ImGui::GetItemRectMin();
    const ImVec2 max = ImGui::GetItemRectMax();
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const bool above = max.y > screen.y * 0.6F;
    const bool leftward = min.x > screen.x - px(320);
    popupAnchor = {ImGui::GetID(id),
                   {leftward ? max.x : min.x, above ? min.y - px(4) : max.y + px(4)},
                   {leftward ? 1.0F : 0.0F, above ? 1.0F : 0.0F}};
    ImGui::OpenPopup(id);
}

bool beginPopup(const char* id) {
    // ImGui must hear of a closed popup too, or what was set for it would go to the next window.
    if (!ImGui::IsPopupOpen(id)) return ImGui::BeginPopup(id);
    const float screenHeight = ImGui::GetIO().DisplaySize.y;
    float room = screenHeight - px(16);
    if (popupAnchor.id == ImGui::GetID(id)) {
        ImGui::SetNextWindowPos(popupAnchor.position, ImGuiCond_Appearing, popupAnchor.pivot);
        room = (popupAnchor.pivot.y > 0 ? popupAnchor.position.y : screenHeight - popupAnchor.position.y) - px(8);
    }
    ImGui::SetNextWindowSizeConstraints({px(160), 0}, {px(560), room});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(10, 10));
    const bool open = ImGui::BeginPopup(id, ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    return open;
}

bool beginDropDown(std::string_view label, const ButtonStyle& style) {
    const std::string id = std::string(label) + " list";
    ButtonStyle shown = style;
    shown.dropDown = true;
    if (button(label, shown)) openPopupBelow(id.c_str());
    return beginPopup(id.c_str());
}

bool beginSubmenu(const char* label, bool enabled) {
    // The spaces stand in for the column of ticks that menuItem() has.
    const std::string indent(static_cast<std::size_t>(std::lround(px(22) / (textSize("          ").x / 10))), ' ');
    const ImVec2 min = ImGui::GetCursorScreenPos();
    probe::area(label, min, min + px(100, 16));
    ScopedStyle style;
    style.variable(ImGuiStyleVar_ItemSpacing, px(6, 10)).variable(ImGuiStyleVar_WindowPadding, px(10, 10));
    style.color(ImGuiCol_Header, color::hovered);
    return ImGui::BeginMenu((indent + label).c_str(), enabled);
}

bool menuItem(std::string_view label, const MenuItemStyle& style) {
    const ScopedId id(label);
    const std::string shown = shortened(label, px(420));
    const ImVec2 start = ImGui::GetCursorScreenPos();
    const float shortcutWidth = textSize(style.shortcut).x;
    const float needed = px(34) + textSize(shown).x + (style.shortcut.empty() ? 0 : shortcutWidth + px(28));
    const float width = std::max(needed, ImGui::GetContentRegionAvail().x);

    ScopedStyle spacing;
    spacing.variable(ImGuiStyleVar_ItemSpacing, px(6, 10));
    ImGui::Dummy({needed, ImGui::GetTextLineHeight()});
    ImGui::SetCursorScreenPos(start);
    const bool clicked = ImGui::Selectable("", false,
                                           (style.enabled ? 0 : ImGuiSelectableFlags_Disabled) |
                                               (style.closes ? 0 : ImGuiSelectableFlags_DontClosePopups));
    probe::item(label);
    if (style.checked) drawText(start, color::accent, icon::check);
    drawText(start + px(22, 0), style.enabled ? color::text : color::faint, shown);
    drawText(start + ImVec2(width - shortcutWidth - px(2), 0), color::faint, style.shortcut);
    return clicked;
}

bool section(std::string_view label, const SectionStyle& style) {
    const ScopedId id(label);
    const ImVec2 start = ImGui::GetCursorScreenPos();
    const float width = ImGui::GetContentRegionAvail().x;
    const float height = px(30);
    ImGui::GetWindowDrawList()->AddRectFilled(start - px(12, 3), start + ImVec2(width + px(12), px(1) - px(3)),
                                              color::line);

    bool switchedOn = false;
    if (style.on) {
        ImGui::SetCursorScreenPos(start + ImVec2(width - toggleWidth(), (height - ImGui::GetFrameHeight()) / 2));
        switchedOn = toggle(std::string(label) + " on", *style.on) && *style.on;
        ImGui::SetCursorScreenPos(start);
    }
    const bool available = !style.on || *style.on;
    const bool clicked = ImGui::InvisibleButton("header", {width - (style.on ? toggleWidth() + px(6) : 0), height});
    probe::item(std::string("section/").append(label));
    if (switchedOn) ImGui::GetStateStorage()->SetBool(ImGui::GetID("open"), true);
    const bool open = (foldState(style.openAtFirst, clicked && available) || style.forceOpen) && available;
    {
        const ScopedFont font(Font::Strong);
        drawFoldTitle(label, open, style.marked, available ? color::text : color::faint);
    }
    if (!style.help.empty()) tooltip(label, style.help);
    return open;
}

bool disclosure(std::string_view label, bool marked, bool forceOpen) {
    const ScopedId id(label);
    const bool clicked = ImGui::InvisibleButton("fold", {ImGui::GetContentRegionAvail().x, px(22)});
    probe::item(std::string("fold/").append(label));
    const bool open = foldState(false, clicked) || forceOpen;
    drawFoldTitle(label, open, marked, open || ImGui::IsItemHovered() ? color::text : color::dim);
    return open;
}

void unfold(std::string_view label) {
    const ScopedId id(label);
    ImGui::GetStateStorage()->SetBool(ImGui::GetID("open"), true);
}

void beginRegion(const char* id, const Box& box, const RegionStyle& style) {
    ImGuiWindowFlags flags = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                             ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoFocusOnAppearing;
    if (style.fill == 0) flags |= ImGuiWindowFlags_NoBackground;
    if (style.menuBar) flags |= ImGuiWindowFlags_MenuBar;
    if (!style.scrolls) flags |= ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
    ScopedStyle look;
    look.variable(ImGuiStyleVar_WindowRounding, 0.0F).variable(ImGuiStyleVar_WindowBorderSize, 0.0F);
    look.variable(ImGuiStyleVar_WindowPadding, style.padding).color(ImGuiCol_WindowBg, style.fill);
    ImGui::SetNextWindowPos(box.min);
    ImGui::SetNextWindowSize({std::max(box.size().x, 1.0F), std::max(box.size().y, 1.0F)});
    ImGui::Begin(id, nullptr, flags);
}

void beginCard(const char* id, ImVec2 position, ImVec2 pivot, float width, float maxHeight) {
    ScopedStyle look;
    look.color(ImGuiCol_WindowBg, color::withAlpha(color::panel, 0.96F));
    ImGui::SetNextWindowPos(position, ImGuiCond_Always, pivot);
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, maxHeight});
    ImGui::Begin(id, nullptr,
                 ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize |
                     ImGuiWindowFlags_NoFocusOnAppearing);
}

void divider() {
    ImGui::SameLine(0, 0);
    ImGui::Dummy({px(13), ImGui::GetFrameHeight()});
    ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin() + px(6, 4), ImGui::GetItemRectMax() - px(6, 4),
                                              color::line);
    ImGui::SameLine(0, 0);
}

bool beginDialog(const char* id, std::string_view title, ImVec2 size) {
    if (!ImGui::IsPopupOpen(id)) ImGui::OpenPopup(id);
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos(screen * 0.5F, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({std::min(size.x, screen.x - px(32)), std::min(size.y, screen.y - px(32))});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(20, 18));
    const bool open = ImGui::BeginPopupModal(id, nullptr,
                                             ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                                                 ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollbar);
    ImGui::PopStyleVar();
    if (!open) return false;
    probe::state("dialog", title);
    const ScopedFont font(Font::Title);
    paragraph(title, color::text);
    gap(2);
    return true;
}

}  // namespace scrim::editor::ui
