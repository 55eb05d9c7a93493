#include "editor/shell/layout.hpp"

#include <GLFW/glfw3.h>
#include <fmt/core.h>
#include <imgui_internal.h>

#include <algorithm>
#include <cmath>

#include "editor/widgets/probe.hpp"

namespace scrim::editor {
namespace {

/// In logical pixels.
constexpr float narrowestViewport = 440;
constexpr float lowestViewport = 220;

enum class Side { Left, Right, Bottom };

ui::Box takeSide(ui::Box& room, Side side, float length) {
    if (side == Side::Bottom) return room.takeBottom(length);
    return side == Side::Left ? room.takeLeft(length) : room.takeRight(length);
}

void takeLine(ui::Box& room, Side side) {
    const ui::Box line = takeSide(room, side, px(1));
    ImGui::GetBackgroundDrawList()->AddRectFilled(line.min, line.max, color::line);
}

/// Cuts a pane of `logical` pixels off one side of `room`, with an edge that can be dragged.
ui::Box takePane(const char* name, ui::Box& room, Side side, float& logical, float smallest, float largest) {
    largest = std::max(largest, smallest);
    const ui::Box pane = takeSide(room, side, px(std::clamp(logical, smallest, largest)));
    ui::Box beyond = room;
    const ui::Box grip = takeSide(beyond, side, px(6));
    takeLine(room, side);

    ScopedStyle style;
    style.variable(ImGuiStyleVar_WindowPadding, ImVec2()).variable(ImGuiStyleVar_WindowMinSize, ImVec2(1, 1));
    ImGui::SetNextWindowPos(grip.min);
    ImGui::SetNextWindowSize(grip.size());
    ImGui::Begin(name, nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBackground |
                     ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::InvisibleButton("grip", {std::max(grip.size().x, 1.0F), std::max(grip.size().y, 1.0F)});
    probe::item(name);
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
        ImGui::SetMouseCursor(side == Side::Bottom ? ImGuiMouseCursor_ResizeNS : ImGuiMouseCursor_ResizeEW);
        ui::Box lit = grip;
        lit = takeSide(lit, side, px(2));
        ImGui::GetForegroundDrawList()->AddRectFilled(lit.min, lit.max, color::accentFill);
    }
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1)) {
        const ImVec2 pointer = ImGui::GetMousePos();
        const float length = side == Side::Left    ? pointer.x - pane.min.x
                             : side == Side::Right ? pane.max.x - pointer.x
                                                   : pane.max.y - pointer.y;
        logical = std::clamp(std::round(length / uiScale()) - 3, smallest, largest);
    }
    ImGui::End();
    return pane;
}

void drawIconBadge(ImVec2 topRight, const Panel::Badge& badge) {
    const std::string count = std::to_string(badge.count);
    const ImVec2 min = topRight - ImVec2(std::max(ui::textSize(count).x + px(8), px(16)), 0);
    const ImVec2 max = topRight + px(0, 16);
    ImGui::GetWindowDrawList()->AddRectFilled(min, max, badge.tint, px(8));
    ui::drawCentred(min, max, color::chrome, count);
}

bool panelIcon(const Panel& panel, bool open) {
    const Panel::Info& info = panel.info;
    const ui::ScopedId id(info.title);
    const bool clicked = ImGui::InvisibleButton("icon", {ImGui::GetContentRegionAvail().x, px(50)});
    probe::item("panel/" + info.title);
    const ImVec2 min = ImGui::GetItemRectMin();
    const ImVec2 max = ImGui::GetItemRectMax();
    const bool lively = open || ImGui::IsItemHovered();
    if (lively) ImGui::GetWindowDrawList()->AddRectFilled(min, max, open ? color::selection : color::field, px(6));
    {
        const ScopedFont font(Font::Title);
        ui::drawCentred(min + px(0, 4), {max.x, min.y + px(30)}, lively ? color::text : color::dim, info.icon);
    }
    const ScopedFont font(Font::Small);
    ui::drawCentred({min.x, min.y + px(29)}, max - px(0, 4), lively ? color::text : color::faint, info.title);
    const Panel::Badge badge = panel.badge();
    if (badge.count > 0) drawIconBadge({max.x - px(1), min.y + px(1)}, badge);
    probe::state("badge/" + info.title, static_cast<double>(badge.count));
    ui::tooltip(info.title, info.help, describe(info.shortcut));
    return clicked;
}

void drawPanel(Panel& panel, const ui::Box& box) {
    const ImVec2 padding = panel.info.dock == Panel::Dock::Left ? px(12, 10) : px(12, 8);
    ui::beginRegion(("panel " + panel.info.title).c_str(), box, {.padding = padding, .scrolls = true});
    panel.draw();
    ImGui::End();
}

std::string describePicture(const Preview& preview) {
    const render::Settings settings = preview.settings();
    std::string words = fmt::format("{} × {}", settings.size.x, settings.size.y);
    if (const float scale = settings.renderScale * preview.motionScale(); scale != 1) {
        words += fmt::format(" at {:.0f}%", scale * 100);
    }
    words += fmt::format("   ·   {} quality", render::qualityNames[static_cast<std::size_t>(settings.quality)]);
    if (const std::optional<float> milliseconds = preview.passMilliseconds()) {
        words += fmt::format("   ·   silhouette {:.2f} ms{}", *milliseconds,
                             preview.renderer.isSoftware() ? " (no GPU)" : "");
        probe::state("gpu milliseconds", *milliseconds);
    }
    return words;
}

}  // namespace

Layout::Layout(Session& session, Commands& commands, Viewport& viewport, Inspector& inspector,
               std::vector<std::unique_ptr<Panel>> panels)
    : session_(session),
      commands_(commands),
      viewport_(viewport),
      inspector_(inspector),
      panels_(std::move(panels)),
      browser_(session.dialogs.fileRequest, session.preferences) {
    for (const auto& panel : panels_) {
        const Panel::Info& info = panel->info;
        commands.add({info.title + " panel", "Panels", {info.shortcut}, [&] { togglePanel(info); }}).checked = [&] {
            return shows(info.title);
        };
    }
}

bool Layout::shows(std::string_view title) const {
    return openTitle(Panel::Dock::Left) == title || openTitle(Panel::Dock::Bottom) == title;
}

std::string& Layout::openTitle(Panel::Dock dock) const {
    return dock == Panel::Dock::Left ? session_.preferences.leftPanel : session_.preferences.bottomPanel;
}

Panel* Layout::openPanel(Panel::Dock dock) const {
    for (const auto& panel : panels_) {
        if (panel->info.dock == dock && panel->info.title == openTitle(dock)) return panel.get();
    }
    return nullptr;
}

void Layout::togglePanel(const Panel::Info& info) const {
    std::string& title = openTitle(info.dock);
    title = title == info.title ? "" : info.title;
}

void Layout::update() {
    help_.update();
    for (const auto& panel : panels_) panel->update(shows(panel->info.title));
}

void Layout::handleKeys(std::vector<KeyPress> presses) {
    if (session_.dialogs.isUp()) return;
    const bool escape = wasPressed(presses, GLFW_KEY_ESCAPE) && !ImGui::GetIO().WantTextInput;
    if (ImGui::IsAnyMouseDown()) {
        if (!escape) return;
        viewport_.cancelDrag();
        ImGui::ClearActiveID();
        // Only the left button edits; the others move the camera.
        if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) session_.document.cancelGesture();
    } else if (!escape) {
        if (!ImGui::GetIO().WantTextInput) {
            std::erase_if(presses, [this](const KeyPress& press) { return viewport_.offerKey(press.chord); });
        }
        commands_.requestFor(presses);
    } else if (ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) {
        ImGui::ClosePopupToLevel(0, true);
    } else {
        viewport_.stepBack();
    }
}

void Layout::draw(const std::vector<KeyPress>& presses) {
    handleKeys(presses);
    Preferences& preferences = session_.preferences;
    ui::Box room{{}, ImGui::GetIO().DisplaySize};
    drawMenuBar(session_, commands_, room.takeTop(px(38)));
    drawStatusBar(room.takeBottom(px(24)));
    drawPanelIcons(room.takeLeft(px(56)));

    const auto spareWidth = [&room] { return room.size().x / uiScale() - narrowestViewport; };
    Panel* left = openPanel(Panel::Dock::Left);
    constexpr float narrowestLeft = 220;
    inspector_.draw(takePane("inspector edge", room, Side::Right, preferences.rightWidth, 300,
                             spareWidth() - (left ? narrowestLeft : 0)));
    if (left) {
        const float least = std::max(narrowestLeft, std::min(left->leastWidth(), spareWidth()));
        drawPanel(*left, takePane("left edge", room, Side::Left, preferences.leftWidth, least, spareWidth()));
    }

    if (Panel* bottom = openPanel(Panel::Dock::Bottom)) {
        drawPanel(*bottom, takePane("bottom edge", room, Side::Bottom, preferences.bottomHeight, 90,
                                    room.size().y / uiScale() - lowestViewport));
    }
    drawBottomBar(room.takeBottom(px(36)));
    help_.drawWelcome(room);
    viewport_.draw(room);
    ImVec2 bottomCentre((room.min.x + room.max.x) / 2, room.max.y - px(14));
    bottomCentre.y -= drawCaptureProgress(session_.captures, bottomCentre);
    drawToasts(session_.dialogs, bottomCentre, room.size().x);
    drawDialog(presses);
}

void Layout::drawPanelIcons(const ui::Box& box) {
    ui::beginRegion("panel icons", box, {color::chrome, px(4, 0)});
    for (const auto& panel : panels_) {
        if (panel->info.dock != Panel::Dock::Left) continue;
        if (panelIcon(*panel, shows(panel->info.title))) togglePanel(panel->info);
    }
    ImGui::End();
}

void Layout::drawBottomBar(ui::Box box) {
    ui::beginRegion("bottom bar", box, {.padding = px(8, 6)});
    float tabsWidth = 0;
    const auto countOf = [](const Panel::Badge& badge) { return badge.count > 0 ? std::to_string(badge.count) : ""; };
    for (const auto& panel : panels_) {
        if (panel->info.dock != Panel::Dock::Bottom) continue;
        tabsWidth += ui::tabWidth(panel->info.title, countOf(panel->badge()));
    }
    drawTransport(session_.preview.playback, commands_, box.size().x - tabsWidth - px(24));

    ImVec2 position(box.max.x - tabsWidth - px(4), box.max.y - px(34));
    for (const auto& panel : panels_) {
        if (panel->info.dock != Panel::Dock::Bottom) continue;
        const Panel::Badge badge = panel->badge();
        ImGui::SetCursorScreenPos(position);
        if (ui::tab(panel->info.title, shows(panel->info.title), countOf(badge), badge.tint)) {
            togglePanel(panel->info);
        }
        ui::tooltip(panel->info.title, panel->info.help, "Click it again to fold it away.");
        position.x += ImGui::GetItemRectSize().x;
    }
    ImGui::End();
}

void Layout::drawStatusBar(const ui::Box& box) {
    ui::beginRegion("status", box, {.fill = color::chrome});
    {
        const ScopedFont font(Font::Small);
        const std::string picture = describePicture(session_.preview);
        const float width = ui::textSize(picture).x;
        ui::drawText({box.max.x - width - px(12), box.min.y + px(5)}, color::faint, picture);
        ui::drawText(box.min + px(12, 5), color::faint, viewport_.hint(), box.size().x - width - px(48));
    }
    ImGui::End();
}

/// One at a time, and one that is up stays up.
void Layout::drawDialog(const std::vector<KeyPress>& presses) {
    Dialogs& dialogs = session_.dialogs;
    if (dialogs.showsShortcuts) {
        dialogs.showsShortcuts = drawShortcutList(commands_, presses);
    } else if (dialogs.clip) {
        drawClipDialog(session_, presses);
    } else {
        dialogs.fileRequest ? browser_.draw(presses) : drawPrompt(dialogs, presses);
    }
    // Fading the dimming in would take many frames.
    if (ImGui::GetTopMostPopupModal()) ImGui::GetCurrentContext()->DimBgRatio = 1;
}

}  // namespace scrim::editor
