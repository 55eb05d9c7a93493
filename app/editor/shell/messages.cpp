#include "editor/shell/messages.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <cmath>
#include <optional>

#include "editor/document/notice.hpp"
#include "editor/widgets/probe.hpp"
#include "editor/widgets/widgets.hpp"

namespace scrim::editor {
namespace {

constexpr std::size_t maxNotices = 3;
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

bool wasPressed(std::span<const KeyPress> presses, int key, Repeats repeats) {
    return std::any_of(presses.begin(), presses.end(), [=](const KeyPress& press) {
        return press.chord.key == key && (!press.repeat || repeats == Repeats::Count);
    });
}

void Messages::notify(std::string text, Tone tone) {
    latestNotice_ = text;
    std::erase_if(notices_, [&](const Notice& notice) { return notice.text == text; });
    notices_.push_back({std::move(text), tone});
    if (notices_.size() > maxNotices) notices_.pop_front();
    ui::requestFrameIn(0);
}

bool Messages::attempt(std::string failure, const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const Error& error) {
        ask({.title = std::move(failure), .problems = error.problems()});
        return false;
    }
}

void Messages::drawNotices(ImVec2 bottomCentre, float maxWidth) {
    probe::state("notice", latestNotice_);
    const double now = ImGui::GetTime();
    std::erase_if(notices_, [now](const Notice& notice) { return notice.until > 0 && notice.until <= now; });
    ImDrawList& list = *ImGui::GetForegroundDrawList();
    const float wrapWidth = std::min(maxWidth - px(72), px(560));
    for (auto notice = notices_.rbegin(); notice != notices_.rend(); ++notice) {
        if (notice->until == 0) notice->until = now + readingSeconds(notice->text);
        ui::requestFrameIn(notice->until - now);

        const ImVec2 size = ui::textSize(notice->text, wrapWidth) + px(48, 16);
        const ImVec2 min(std::round(bottomCentre.x - size.x / 2), bottomCentre.y - size.y);
        list.AddRectFilled(min, min + size, color::popup, px(7));
        list.AddRect(min, min + size, color::hovered, px(7), 0, px(1));
        static constexpr const char* glyphs[] = {icon::success, icon::info, icon::warning};
        static constexpr ImU32 tints[] = {color::good, color::accent, color::warning};
        list.AddText(min + px(11, 8), tints[static_cast<int>(notice->tone)], glyphs[static_cast<int>(notice->tone)]);
        list.AddText(nullptr, 0, min + px(34, 8), color::text, notice->text.c_str(), nullptr, wrapWidth);
        bottomCentre.y = min.y - px(6);
    }
}

void Messages::drawPrompt(std::span<const KeyPress> presses) {
    if (prompts_.empty() || !ui::beginDialog("prompt", prompts_.front().title, px(500, 0))) return;
    const Prompt& prompt = prompts_.front();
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
    if (!chosen) return;

    const std::function<void()> act = prompt.answers[*chosen].act;
    prompts_.pop_front();
    if (act) act();
}

}  // namespace scrim::editor
