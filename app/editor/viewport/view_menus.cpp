#include <fmt/core.h>

#include <algorithm>

#include "editor/viewport/viewport.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/view_choices.hpp"

namespace scrim::editor {
namespace {

const Device devices[] = {{"Phone", {2340, 1080}, 3},
                          {"Phone, upright", {1080, 2340}, 3},
                          {"Handheld", {1280, 800}, 1},
                          {"1080p", {1920, 1080}, 1},
                          {"4K", {3840, 2160}, 2}};

struct ViewMenu {
    const char* label;
    const char* help;
    ui::ButtonStyle style;
    void (Viewport::*contents)();
};

}  // namespace

void Viewport::drawCompareMenu() {
    using Source = Comparison::Source;
    Comparison& comparison = preview_.comparison;
    for (const auto& [label, source] : {std::pair("No comparison", Source::None),
                                        {"With the saved look", Source::Saved},
                                        {"With its base", Source::Base}}) {
        if (ui::menuItem(label, {.checked = comparison.source() == source})) comparison.with(source);
    }
    for (const std::string_view name : builtInLookNames()) {
        if (ui::menuItem(fmt::format("With {}", name), {.checked = comparison.file() == name}))
            comparison.withOther(name);
    }
    const bool isFile = comparison.source() == Source::Other && !builtInLook(comparison.name());
    if (ui::menuItem("With a look's file…", {.checked = isFile})) {
        files_.browseForLook("Compare with", [&comparison](const auto& file) { comparison.withOther(file); });
    }
    if (const std::filesystem::path& file = comparison.reference().file(); !file.empty()) {
        const std::string label = "With " + ui::shortened(io::toUtf8(file.filename()), px(200));
        if (ui::menuItem(label, {.checked = comparison.source() == Source::Reference}))
            comparison.with(Source::Reference);
    }
    commands_.menuItem("Compare with a picture…", "With a reference picture…");
    ImGui::Separator();
    commands_.menuItem("Compare by wipe");
    commands_.menuItem("Compare side by side");
    commands_.menuItem("Compare by overlay");
    commands_.menuItem("Flip between A and B");
}

void Viewport::drawSeeMenu() {
    if (ui::menuItem("The finished picture", {.checked = preview_.debugView == DebugView::None})) {
        preview_.debugView = DebugView::None;
    }
    for (const DebugChoice& choice : debugChoices) commands_.menuItem(choice.name);
    ImGui::Separator();
    for (std::size_t index = 0; index < visionLabels.size(); ++index) {
        const auto vision = static_cast<render::ColorVision>(index);
        if (ui::menuItem(visionLabels[index], {.checked = preview_.colorVision == vision}))
            preview_.colorVision = vision;
    }
    ImGui::Separator();
    commands_.menuItem("Histogram");
    commands_.menuItem("Pixel loupe");
}

void Viewport::drawDeviceMenu() {
    if (ui::menuItem("This viewport", {.checked = !preview_.device})) preview_.device.reset();
    for (const Device& device : devices) {
        const std::string size = fmt::format("{} × {} at {}×", device.size.x, device.size.y, device.density);
        if (ui::menuItem(device.name,
                         {.shortcut = size, .checked = preview_.device && preview_.device->name == device.name})) {
            preview_.device = device;
        }
    }
    ImGui::Separator();
    ImGui::Dummy({px(320), 0});
    if (preview_.device) {
        ui::numberRow("Density", preview_.device->density,
                      {.slider = ui::Scale{1, 4},
                       .min = 0.5F,
                       .max = 8,
                       .unit = "×",
                       .help = "Screen pixels for each logical pixel. Outlines and patterns grow with it."});
    } else {
        static constexpr std::string_view labels[] = {"16:9", "21:9", "4:3", "Fill"};
        static const glm::ivec2 proportions[] = {{16, 9}, {21, 9}, {4, 3}, {0, 0}};
        auto chosen = static_cast<int>(std::find(std::begin(proportions), std::end(proportions), preview_.proportions) -
                                       proportions);
        if (ui::choiceRow("Shape", labels, chosen,
                          "The picture keeps it, whichever panels are open. Pixel art keeps its own."))
            preview_.proportions = proportions[chosen];
    }
    ui::numberRow("Render scale", preview_.renderScale,
                  {.slider = ui::Scale{0.25F, 2},
                   .min = 0.1F,
                   .max = 2,
                   .unit = "×",
                   .help = "The frame is drawn at this share of the screen's size, and stretched."});
    if (ui::enumRow("Quality", {"Minimum", "Low", "Medium", "High"}, preview_.quality,
                    "Shadows, anti-aliasing, blur and bloom. The silhouette is the same at every level.")) {
        preferences_.quality = render::qualityNames[static_cast<std::size_t>(preview_.quality)];
    }
    ui::toggleRow("Keep it smooth", preferences_.adaptiveScale,
                  "Lowers the render scale while the picture moves, if it would be slow. At rest it is drawn in full.");
    ui::numberRow("Strength", preview_.strength,
                  {.slider = ui::Scale{0, 1},
                   .min = 0,
                   .max = 1,
                   .help = "What a game passes each frame to ease the silhouette in and out. It is not saved."});
}

void Viewport::drawViewMenus() {
    const auto quiet = [](const char* glyph, bool on, std::string_view caption = {}) {
        return ui::ButtonStyle{.icon = glyph, .emphasis = ui::Emphasis::Quiet, .on = on, .caption = caption};
    };
    const std::string deviceName = preview_.device ? preview_.device->name : "";
    const bool altered = preview_.debugView != DebugView::None || preview_.colorVision != render::ColorVision::Normal;
    const ViewMenu menus[] = {
        {"Compare", "A/B against the saved look, its base, any other look or a reference picture.",
         quiet(icon::split, preview_.comparison.isOn()), &Viewport::drawCompareMenu},
        {"See", "Debug views, colour blindness, the histogram and the pixel loupe.",
         quiet(icon::eye, altered || preview_.loupe || preview_.histogram), &Viewport::drawSeeMenu},
        {"Device", "A player's screen: its size, density, render scale and quality.",
         quiet(preview_.device ? icon::phone : icon::desktop, preview_.device.has_value(), deviceName),
         &Viewport::drawDeviceMenu}};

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
            (this->*menu.contents)();
            ImGui::EndPopup();
        }
        ImGui::SameLine(0, px(2));
    }
    if (hasCapture) commands_.iconButton(icon::capture, "Save the picture…");
}

}  // namespace scrim::editor
