#include "editor/viewport/view_menus.hpp"

#include <fmt/core.h>

#include "editor/session/comparison.hpp"
#include "editor/session/files.hpp"
#include "editor/viewport/view_choices.hpp"
#include "editor/widgets/fields.hpp"

namespace scrim::editor {
namespace {

const Device devices[] = {{"Phone", {2340, 1080}, 3},
                          {"Phone, upright", {1080, 2340}, 3},
                          {"Handheld", {1280, 800}, 1},
                          {"1080p", {1920, 1080}, 1},
                          {"4K", {3840, 2160}, 2}};

void drawCompareMenu(Workspace& workspace) {
    using Source = Comparison::Source;
    std::optional<Comparison>& comparison = workspace.preview.comparison;
    const auto is = [&](Source source) { return comparison && comparison->source == source; };
    if (ui::menuItem("No comparison", {.checked = !comparison})) comparison.reset();
    if (ui::menuItem("With the saved look", {.checked = is(Source::Saved)})) compareWithSaved(workspace);
    if (ui::menuItem("With its base", {.checked = is(Source::Base)})) compareWithBase(workspace);
    for (const std::string_view name : builtInLookNames()) {
        if (ui::menuItem(fmt::format("With {}", name), {.checked = is(Source::Other) && comparison->name == name})) {
            compareWith(workspace, name);
        }
    }
    if (ui::menuItem("With a file…", {.checked = is(Source::Other) && !builtInLook(comparison->name)})) {
        browseForLook(workspace, "Compare with", [&workspace](const auto& file) { compareWith(workspace, file); });
    }
    ImGui::Separator();
    workspace.commands.menuItem("Compare by wipe");
    workspace.commands.menuItem("Flip between A and B");
}

void drawSeeMenu(Workspace& workspace) {
    Preview& preview = workspace.preview;
    if (ui::menuItem("The finished picture", {.checked = preview.debugView == DebugView::None})) {
        preview.debugView = DebugView::None;
    }
    for (const DebugChoice& choice : debugChoices) workspace.commands.menuItem(choice.name);
    ImGui::Separator();
    for (std::size_t index = 0; index < visionLabels.size(); ++index) {
        const auto vision = static_cast<render::ColorVision>(index);
        if (ui::menuItem(visionLabels[index], {.checked = preview.colorVision == vision})) preview.colorVision = vision;
    }
    ImGui::Separator();
    workspace.commands.menuItem("Pixel loupe");
}

void drawDeviceMenu(Workspace& workspace) {
    Preview& preview = workspace.preview;
    if (ui::menuItem("This viewport", {.checked = !preview.device})) preview.device.reset();
    for (const Device& device : devices) {
        const std::string size = fmt::format("{} × {} at {}×", device.size.x, device.size.y, device.density);
        if (ui::menuItem(device.name,
                         {.shortcut = size, .checked = preview.device && preview.device->name == device.name})) {
            preview.device = device;
        }
    }
    ImGui::Separator();
    ImGui::Dummy({px(320), 0});
    if (preview.device) {
        ui::numberRow("Density", preview.device->density,
                      {.slider = ui::Scale{1, 4},
                       .min = 0.5F,
                       .max = 8,
                       .unit = "×",
                       .help = "Screen pixels for each logical pixel. Outlines and patterns grow with it."});
    }
    ui::numberRow("Render scale", preview.renderScale,
                  {.slider = ui::Scale{0.25F, 2},
                   .min = 0.1F,
                   .max = 2,
                   .unit = "×",
                   .help = "The frame is drawn at this share of the screen's size, and stretched."});
    if (ui::enumRow("Quality", {"Minimum", "Low", "Medium", "High"}, preview.quality,
                    "Shadows, anti-aliasing, blur and bloom. The silhouette is the same at every level.")) {
        workspace.preferences.quality = render::qualityNames[static_cast<std::size_t>(preview.quality)];
    }
    ui::toggleRow("Keep it smooth", workspace.preferences.adaptiveScale,
                  "Lowers the render scale while the picture moves, if it would be slow. At rest it is drawn in full.");
    ui::numberRow("Strength", preview.strength,
                  {.slider = ui::Scale{0, 1},
                   .min = 0,
                   .max = 1,
                   .help = "What a game passes each frame to ease the silhouette in and out. It is not saved."});
}

struct ViewMenu {
    const char* label;
    const char* help;
    ui::ButtonStyle style;
    void (*contents)(Workspace&);
};

}  // namespace

void drawViewMenus(Workspace& workspace) {
    const Preview& preview = workspace.preview;
    const auto quiet = [](const char* glyph, bool on, std::string_view caption = {}) {
        return ui::ButtonStyle{.icon = glyph, .emphasis = ui::Emphasis::Quiet, .on = on, .caption = caption};
    };
    const std::string deviceName = preview.device ? preview.device->name : "";
    const bool altered = preview.debugView != DebugView::None || preview.colorVision != render::ColorVision::Normal;
    const ViewMenu menus[] = {
        {"Compare", "A/B against the saved look, its base or any other.",
         quiet(icon::split, preview.comparison.has_value()), drawCompareMenu},
        {"See", "Debug views, colour blindness and the pixel loupe.", quiet(icon::eye, altered || workspace.loupe),
         drawSeeMenu},
        {"Device", "A player's screen: its size, density, render scale and quality.",
         quiet(preview.device ? icon::phone : icon::desktop, preview.device.has_value(), deviceName), drawDeviceMenu}};

    const float iconWidth = ImGui::GetFrameHeight() + px(4);
    float width = iconWidth;
    for (const ViewMenu& menu : menus) width += ui::buttonWidth(menu.label, menu.style) + px(2);
    ImGui::SameLine();
    const bool roomy = width <= ImGui::GetContentRegionAvail().x;
    const bool hasCapture = iconWidth * (std::size(menus) + 1) <= ImGui::GetContentRegionAvail().x;
    ui::alignRight(roomy ? width : iconWidth * (std::size(menus) + (hasCapture ? 1 : 0)) - px(2));
    for (const ViewMenu& menu : menus) {
        if (roomy ? ui::button(menu.label, menu.style) : ui::iconButton(menu.style.icon, menu.label, menu.style.on)) {
            ui::openPopupBelow(menu.label);
        }
        if (roomy) ui::tooltip(menu.label, menu.help);
        if (ui::beginPopup(menu.label)) {
            menu.contents(workspace);
            ImGui::EndPopup();
        }
        ImGui::SameLine(0, px(2));
    }
    if (hasCapture) workspace.commands.iconButton(icon::capture, "Save the picture…");
}

}  // namespace scrim::editor
