#include <GLFW/glfw3.h>

#include <algorithm>
#include <cmath>
#include <optional>

#include "editor/document/notice.hpp"
#include "editor/shell/shell.hpp"
#include "editor/widgets/probe.hpp"

namespace scrim::editor {
namespace {

constexpr std::size_t maxProblemsInPrompt = 5;

double readingSeconds(const std::string& text) {
    return 2 + static_cast<double>(text.size()) / 20;
}

void drawPromptProblems(const std::vector<Problem>& problems) {
    for (std::size_t index = 0; index < std::min(problems.size(), maxProblemsInPrompt); ++index) {
        ui::gap(2);
        if (const std::string place = placeOf(problems[index]); !place.empty()) ui::paragraph(place, color::text);
        ui::note(problems[index].severity, problems[index].message);
        probe::state("dialog problem", toString(problems[index]));
    }
    if (problems.size() > maxProblemsInPrompt) {
        ui::text("And " + std::to_string(problems.size() - maxProblemsInPrompt) + " more.", color::faint);
    }
}

std::optional<std::size_t> drawAnswers(const std::vector<Prompt::Answer>& answers) {
    const auto widthOf = [](const Prompt::Answer& answer) { return std::max(ui::buttonWidth(answer.label), px(84)); };
    float total = -ImGui::GetStyle().ItemSpacing.x;
    for (const Prompt::Answer& answer : answers) total += widthOf(answer) + ImGui::GetStyle().ItemSpacing.x;
    ui::gap(10);
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(ImGui::GetContentRegionAvail().x - total, 0.0F));

    std::optional<std::size_t> chosen;
    ScopedStyle style;
    style.variable(ImGuiStyleVar_FramePadding, px(8, 6));
    for (std::size_t index = 0; index < answers.size(); ++index) {
        if (index > 0) ImGui::SameLine();
        const ui::Emphasis emphasis = index == 0 ? ui::Emphasis::Primary : ui::Emphasis::Normal;
        if (ui::button(answers[index].label, {.emphasis = emphasis, .width = widthOf(answers[index])})) chosen = index;
    }
    return chosen;
}

}  // namespace

void drawToasts(Dialogs& dialogs, ImVec2 bottomCentre, float maxWidth) {
    probe::state("notice", dialogs.latestToast);
    const double now = ImGui::GetTime();
    std::erase_if(dialogs.toasts, [now](const Toast& toast) { return toast.until > 0 && toast.until <= now; });
    ImDrawList& list = *ImGui::GetForegroundDrawList();
    const float wrapWidth = std::min(maxWidth - px(72), px(560));
    for (auto toast = dialogs.toasts.rbegin(); toast != dialogs.toasts.rend(); ++toast) {
        if (toast->until == 0) toast->until = now + readingSeconds(toast->text);
        requestFrameIn(toast->until - now);

        const ImVec2 size = ui::textSize(toast->text, wrapWidth) + px(48, 16);
        const ImVec2 min(std::round(bottomCentre.x - size.x / 2), bottomCentre.y - size.y);
        list.AddRectFilled(min, min + size, color::popup, px(7));
        list.AddRect(min, min + size, color::hovered, px(7), 0, px(1));
        static constexpr const char* glyphs[] = {icon::success, icon::info, icon::warning};
        static constexpr ImU32 tints[] = {color::good, color::accent, color::warning};
        list.AddText(min + px(11, 8), tints[static_cast<int>(toast->tone)], glyphs[static_cast<int>(toast->tone)]);
        list.AddText(nullptr, 0, min + px(34, 8), color::text, toast->text.c_str(), nullptr, wrapWidth);
        bottomCentre.y = min.y - px(6);
    }
}

void drawPrompt(Dialogs& dialogs, std::span<const KeyPress> presses) {
    if (dialogs.prompts.empty() || !ui::beginDialog("prompt", dialogs.prompts.front().title, px(500, 0))) return;
    const Prompt& prompt = dialogs.prompts.front();
    if (!prompt.body.empty()) ui::paragraph(prompt.body);
    probe::state("dialog body", prompt.body);
    drawPromptProblems(prompt.problems);
    std::optional<std::size_t> chosen = drawAnswers(prompt.answers);
    // The key that brought the prompt up does not also answer it.
    if (!ImGui::IsWindowAppearing()) {
        if (wasPressed(presses, GLFW_KEY_ENTER)) chosen = 0;
        if (prompt.escapable && wasPressed(presses, GLFW_KEY_ESCAPE)) chosen = prompt.answers.size() - 1;
    }
    if (chosen) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    if (chosen) dialogs.answer(*chosen);
}

}  // namespace scrim::editor
