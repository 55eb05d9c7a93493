// What the editor has to say or to ask. The shell draws it; a test can answer it as well.
#pragma once

#include <deque>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "editor/session/clip_range.hpp"
#include "editor/session/pacing.hpp"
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

using FileList = std::vector<std::filesystem::path>;

struct FileRequest {
    enum class Mode { OpenOne, OpenMany, Save, Folder };

    std::string title;
    std::string action;  ///< The main button: "Open".
    Mode mode = Mode::OpenOne;
    std::vector<std::string> extensions;  ///< ".json". A name that is saved without one gets the first.
    /// A file or a bare name to start from. Without a folder in it, the browser starts where it last was.
    std::filesystem::path suggestion;
    std::function<void(const FileList& files)> chosen;
};

enum class Tone { Done, Plain, Warning };

/// A line over the picture that fades by itself.
struct Toast {
    std::string text;
    Tone tone = Tone::Done;
    double until = 0;  ///< By the shell's clock; 0 until it has been seen.
};

struct Dialogs {
    std::deque<Toast> toasts;
    std::deque<Prompt> prompts;  ///< They wait, and are shown one at a time.
    std::optional<FileRequest> fileRequest;
    std::optional<ClipRange> clip;  ///< While the user is asked about one.
    bool showsShortcuts = false;
    std::string latestToast;

    bool isUp() const { return fileRequest || clip || !prompts.empty() || showsShortcuts; }
    void ask(Prompt prompt) { prompts.push_back(std::move(prompt)); }

    void notify(std::string text, Tone tone = Tone::Done) {
        constexpr std::size_t mostToasts = 3;
        latestToast = text;
        std::erase_if(toasts, [&](const Toast& toast) { return toast.text == text; });
        toasts.push_back({std::move(text), tone});
        if (toasts.size() > mostToasts) toasts.pop_front();
        requestFrameIn(0);
    }

    /// Runs `action`. If it throws scrim::Error, this shows the problems under `failure`.
    void attempt(std::string failure, const std::function<void()>& action) {
        try {
            action();
        } catch (const Error& error) {
            ask({.title = std::move(failure), .problems = error.problems()});
        }
    }

    /// Ends the first prompt.
    void answer(std::size_t index) {
        const std::function<void()> act = prompts.front().answers.at(index).act;
        prompts.pop_front();
        if (act) act();
    }
};

}  // namespace scrim::editor
