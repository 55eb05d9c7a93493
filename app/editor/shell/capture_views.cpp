// The menus, the dialog and the progress of captures.
#include <GLFW/glfw3.h>
#include <fmt/core.h>

#include "editor/shell/shell.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/probe.hpp"

namespace scrim::editor {
namespace {

std::string pixelsOf(const Device& screen) {
    return fmt::format("{} × {}", screen.size.x, screen.size.y);
}

void drawSizeChoices(Captures& captures) {
    const std::string usual = pixelsOf(captures.usualScreen());
    if (ui::menuItem("The device's, or 1080p", {.shortcut = usual, .checked = !captures.chosenScreen}))
        captures.chosenScreen.reset();
    for (const Device& screen : Captures::sizes) {
        const bool chosen = captures.chosenScreen && captures.chosenScreen->name == screen.name;
        if (ui::menuItem(screen.name, {.shortcut = pixelsOf(screen), .checked = chosen}))
            captures.chosenScreen = screen;
    }
}

void drawRange(ClipRange& range, float duration) {
    const auto timeRow = [duration](std::string_view label, float& seconds, std::string_view help) {
        return ui::numberRow(
            label, seconds,
            {.slider = ui::Scale{0, duration}, .min = 0, .max = ClipRange::latest, .unit = "s", .help = help});
    };
    if (timeRow("From", range.from, "The stage's time at the first frame")) range.to = std::max(range.to, range.from);
    if (timeRow("To", range.to, "The stage's time at the last frame")) range.from = std::min(range.from, range.to);
    static constexpr std::string_view rates[] = {"15", "30", "60"};
    int rate = range.framesPerSecond / 30;
    if (ui::choiceRow("Frames a second", rates, rate, "More are smoother, and make a larger file."))
        range.framesPerSecond = 15 << rate;
}

}  // namespace

void drawCaptureMenu(Captures& captures, Commands& commands) {
    for (const char* name : {"Save the picture…", "Save before and after…", "Save a contact sheet…", "Save a clip…"})
        commands.menuItem(name);
    if (!ui::beginSubmenu("Size of captures")) return;
    drawSizeChoices(captures);
    ImGui::EndMenu();
}

void drawClipDialog(Session& session, std::span<const KeyPress> presses) {
    if (!ui::beginDialog("clip", "Save a clip", px(460, 0))) return;
    ClipRange& range = *session.dialogs.clip;
    ui::paragraph(
        fmt::format("An animated WebP from {}, which any browser plays. You can go on working while it is saved.",
                    session.preview.freeView ? "this view" : "the game's camera"));
    ui::gap(6);
    drawRange(range, std::min(static_cast<float>(session.preview.playback.duration), ClipRange::latest));
    const float width = ui::rowLabel("Size", "Of every capture");
    const bool listsSizes = ui::beginDropDown("Size", {.width = width, .caption = pixelsOf(session.captures.screen())});
    if (listsSizes) {
        drawSizeChoices(session.captures);
        if (wasPressed(presses, GLFW_KEY_ESCAPE)) ImGui::CloseCurrentPopup();
        ImGui::EndPopup();
    }

    ui::gap(10);
    ImGui::AlignTextToFramePadding();
    ui::text(range.count() == 1 ? "1 frame" : fmt::format("{} frames", range.count()), color::dim);
    const bool takesKeys = !ImGui::GetIO().WantTextInput && !ImGui::IsWindowAppearing() && !listsSizes;
    ui::alignRight(px(2 * 84) + ImGui::GetStyle().ItemSpacing.x);
    const bool saves = ui::button("Save…", {.emphasis = ui::Emphasis::Primary, .width = px(84)}) ||
                       (takesKeys && wasPressed(presses, GLFW_KEY_ENTER));
    ImGui::SameLine();
    const bool closes =
        ui::button("Cancel", {.width = px(84)}) || saves || (takesKeys && wasPressed(presses, GLFW_KEY_ESCAPE));
    if (closes) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    if (saves) session.captures.saveClip(range);
    if (closes) session.dialogs.clip.reset();
}

float drawCaptureProgress(Captures& captures, ImVec2 bottomCentre) {
    const std::vector<JobStatus> jobs = captures.status();
    if (jobs.empty()) return 0;
    ui::beginCard("capture", bottomCentre, {0.5F, 1}, px(340), FLT_MAX);
    const std::string more = jobs.size() > 1 ? fmt::format(", and {} more", jobs.size() - 1) : "";
    ui::text(ui::shortened(jobs.front().label, ImGui::GetContentRegionAvail().x - ui::textSize(more).x) + more);
    probe::state("capturing", jobs.front().label);
    ui::progressBar(jobs.front().progress, ImGui::GetContentRegionAvail().x - px(82));
    ImGui::SameLine(0, px(10));
    if (ui::button("Cancel the capture", {.width = px(72), .caption = "Cancel"})) captures.cancel();
    const float height = ImGui::GetWindowHeight();
    ImGui::End();
    return height + px(6);
}

}  // namespace scrim::editor
