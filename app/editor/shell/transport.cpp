#include <fmt/core.h>

#include "editor/shell/shell.hpp"
#include "editor/widgets/fields.hpp"

namespace scrim::editor {
namespace {

void drawPlaybackOptions(Playback& playback) {
    const std::string speed = fmt::format("{}×", playback.speed);
    if (ui::button("Speed", {.emphasis = ui::Emphasis::Quiet, .width = px(44), .caption = speed})) {
        ui::openPopupBelow("playback");
    }
    ui::tooltip("Speed and looping");
    if (!ui::beginPopup("playback")) return;
    for (const double each : {0.1, 0.25, 0.5, 1.0, 2.0}) {
        if (ui::menuItem(fmt::format("{}× speed", each), {.checked = playback.speed == each})) playback.speed = each;
    }
    ImGui::Separator();
    if (ui::menuItem("Loop", {.checked = playback.loops})) playback.loops = !playback.loops;
    ImGui::EndPopup();
}

}  // namespace

void drawTransport(Playback& playback, Commands& commands, float width) {
    const float right = ImGui::GetCursorScreenPos().x + width;
    const bool roomy = width > px(300);
    if (roomy) {
        commands.iconButton(icon::rewind, "Back to the start");
        ImGui::SameLine(0, px(2));
    }
    commands.iconButton(playback.playing ? icon::pause : icon::play, "Play or pause");

    if (width < px(120)) return;  // The time would lie under the tabs.
    ImGui::BeginDisabled(playback.duration <= 0);
    ImGui::SameLine(0, px(4));
    // From the right, so that the unit stands still while the digits run.
    const std::string time = fmt::format("{:.2f} s", playback.time);
    ImGui::Dummy({px(48), ImGui::GetFrameHeight()});
    ui::drawText(ImGui::GetItemRectMax() - ui::textSize(time) - px(0, 4), color::dim, time);
    ImGui::SameLine(0, px(10));
    auto seconds = static_cast<float>(playback.time);
    const float length = right - ImGui::GetCursorScreenPos().x - (roomy ? px(50) : 0);
    const ui::Scale scale{0, std::max(static_cast<float>(playback.duration), 0.01F)};
    if (ui::slider("Time", seconds, scale, length)) playback.seek(seconds);
    if (ImGui::IsItemActivated() && playback.playing) playback.toggle();
    if (roomy) {
        ImGui::SameLine();
        drawPlaybackOptions(playback);
    }
    ImGui::EndDisabled();
}

}  // namespace scrim::editor
