#pragma once

#include <deque>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "editor/platform/input.hpp"
#include "scrim/problem.hpp"

namespace scrim::editor {

/// A question or a refusal, in a dialog.
struct Prompt {
    struct Answer {
        std::string label;
        std::function<void()> act;
    };

    std::string title;
    std::string body;
    std::vector<Problem> problems;
    /// Enter gives the first.
    std::vector<Answer> answers = {{"OK", {}}};
    /// Whether Escape gives the last.
    bool escapable = true;
};

/// What the editor has to say: notices that fade by themselves, and prompts that wait, one at a time.
class Messages {
public:
    enum class Tone { Done, Plain, Warning };

    void notify(std::string text, Tone tone = Tone::Done);
    void ask(Prompt prompt) { prompts_.push_back(std::move(prompt)); }
    /// Runs `action`. If it throws scrim::Error, this shows the problems under `failure` and returns false.
    bool attempt(std::string failure, const std::function<void()>& action);
    bool isAsking() const { return !prompts_.empty(); }

    /// Stacked above a point.
    void drawNotices(ImVec2 bottomCentre, float maxWidth);
    void drawPrompt(std::span<const KeyPress> presses);

private:
    struct Notice {
        std::string text;
        Tone tone = Tone::Done;
        double until = 0;  ///< By ImGui's clock; 0 until it has been seen.
    };

    std::deque<Notice> notices_;
    std::deque<Prompt> prompts_;
    std::string latestNotice_;
};

/// A key that is held down answers one question only, so its repeats count only where they are asked for.
enum class Repeats { Ignored, Count };
bool wasPressed(std::span<const KeyPress> presses, int key, Repeats repeats = Repeats::Ignored);

}  // namespace scrim::editor
