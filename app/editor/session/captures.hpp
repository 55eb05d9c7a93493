#pragma once

#include <array>

#include "capture/clip.hpp"
#include "capture/page.hpp"
#include "editor/document/jobs.hpp"
#include "editor/session/files.hpp"
#include "editor/session/preview.hpp"
#include "headless/context.hpp"

namespace scrim::editor {

/// Pictures, contact sheets and clips for sign-off. Each is of the work as it was when it was asked for, and is drawn
/// on a thread and an OpenGL context of its own.
class Captures {
public:
    Captures(Document& document, Preview& preview, Files& files, Dialogs& dialogs, const Preferences& preferences,
             std::function<void()> wake);

    static const std::array<Device, 3> sizes;
    /// Without one, captures have usualScreen().
    std::optional<Device> chosenScreen;
    /// The preview's device, or 1080p.
    Device usualScreen() const;
    Device screen() const { return chosenScreen.value_or(usualScreen()); }

    /// These ask where, and then work in the background.
    void savePicture();
    /// Before is the look that is being compared with, and else the saved one; or, if nothing is unsaved, its base.
    void saveBeforeAndAfter();
    void saveContactSheet();
    void saveClip(const ClipRange& range);

    /// The one that is being drawn comes first.
    std::vector<JobStatus> status() const { return jobs_.status(); }
    /// No file is left of those that have not been finished.
    void cancel() { jobs_.cancelAll(); }
    void finish() { jobs_.finishAll(); }
    bool poll() { return jobs_.poll(); }
    /// Runs `quit` at once, or after asking about the captures that it would lose.
    void guardUnfinished(const Files::Then& quit);

private:
    /// Runs on the other thread, so it may touch only what it has captured.
    using Save =
        std::function<void(render::Renderer& renderer, const std::filesystem::path& file, const Jobs::Report& report)>;

    render::Settings settings() const;
    std::optional<stage::View> freeView();
    capture::Subject subject() const;
    /// Now, in the capture's frame.
    stage::Snapshot snapshot();
    void askWhere(const std::string& noun, const std::string& ending, Save save);
    void start(const std::string& noun, const std::filesystem::path& file, const Save& save);

    Document& document_;
    Preview& preview_;
    Files& files_;
    Dialogs& dialogs_;
    const Preferences& preferences_;
    std::optional<headless::Context> context_;
    Jobs jobs_;  ///< Last, since its thread uses the context.
};

}  // namespace scrim::editor
