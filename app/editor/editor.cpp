// The frame loop. It sleeps until there is input, news from the document or a frame that something has asked for.
#include "editor/editor.hpp"

#include <GLFW/glfw3.h>
#include <fmt/core.h>

#include <algorithm>

#include "editor/session/comparison.hpp"
#include "editor/session/files.hpp"
#include "editor/shell/command_list.hpp"
#include "editor/shell/document_link.hpp"
#include "editor/shell/layout.hpp"
#include "editor/shell/report.hpp"
#include "editor/widgets/probe.hpp"
#include "editor/widgets/widgets.hpp"

namespace scrim::editor {
namespace {

/// A stall longer than this does not make the stage jump.
constexpr double longestStepSeconds = 0.25;
/// ImGui places a new popup, and a command runs, one pass after it was asked for.
constexpr int settlingPasses = 2;

std::filesystem::path preferenceFile() {
    return io::stateFolder() / "editor.json";
}

class Application {
public:
    Application(Window& window, Preferences& preferences)
        : window_(window),
          workspace_(window, preferences),
          link_(workspace_),
          layout_(workspace_),
          remembered_(preferences) {
        addCommands(workspace_);
    }

    void run(std::span<const std::filesystem::path> files) {
        openFiles(workspace_, {files.begin(), files.end()});
        const double pollSeconds = std::chrono::duration<double>(Document::pollInterval).count();
        double due = 0;
        while (!workspace_.quitting) {
            Window::wait(std::min(due - glfwGetTime(), pollSeconds));
            bool changed = workspace_.document.poll();
            changed |= followComparedFiles(workspace_);
            if (!changed && !window_.hasNews() && glfwGetTime() < due) continue;
            if (window_.isMinimized() && !window_.hasNews()) {
                due = glfwGetTime() + pollSeconds;
                continue;
            }
            const bool drew = frame();
            // What has just changed may change something else, so one more frame looks; it draws only if so.
            const double wait = ui::takeRequestedWait();
            due = glfwGetTime() + (drew || workspace_.commands.hasRequests() ? 0 : wait);
            rested_ = !drew && wait > 0;
            if (workspace_.preferences.recentFiles != remembered_.recentFiles) remember();
        }
        remember();
    }

private:
    void remember() {
        Preferences& preferences = workspace_.preferences;
        const Window::Placement placement = window_.placement();
        preferences.maximized = placement.maximized;
        if (!placement.maximized) {
            preferences.windowWidth = placement.width;
            preferences.windowHeight = placement.height;
        }
        if (std::exchange(remembered_, preferences) == preferences) return;
        try {
            preferences.save(preferenceFile());
        } catch (const Error& error) {
            fmt::print(stderr, "The layout and the recent files are not remembered: {}\n", error.what());
        }
    }

    bool frame() {
        const double now = glfwGetTime();
        const double wallSeconds = now - lastFrame_;
        const double elapsed = rested_ ? 0 : std::min(wallSeconds, longestStepSeconds);
        lastFrame_ = now;

        takeWindowRequests();
        if (!workspace_.hasDialog()) workspace_.preview.playback.advance(elapsed);
        while (window_.hasInput()) pass();
        for (int settling = 0; settling < settlingPasses; ++settling) pass();
        if (workspace_.quitting) return false;

        const std::size_t copiesBefore = Picture::copiesMade();
        try {
            layout_.update(elapsed);
            link_.update();
            workspace_.preview.render(workspace_.preview.liveRails ? elapsed : wallSeconds);
        } catch (const Error& error) {
            for (const Problem& problem : error.problems()) workspace_.reportDrawingProblem(problem);
        }
        if (workspace_.preview.playback.playing && !workspace_.hasDialog()) ui::requestFrameIn(0);

        pass();
        const bool drew = window_.present(Picture::copiesMade() != copiesBefore);
        framesShown_ += drew ? 1 : 0;
        if (probe::enabled()) {
            reportState(workspace_);
            probe::state("marks", marks_);
            probe::state("frames shown", framesShown_);
            probe::write();
        }
        return drew;
    }

    void takeWindowRequests() {
        if (window_.takeCloseRequest() && !workspace_.messages.isAsking()) quit(workspace_);
        for (std::filesystem::path& file : window_.takeDroppedFiles()) dropped_.push_back(std::move(file));
        if (!dropped_.empty() && !workspace_.hasDialog()) openFiles(workspace_, std::exchange(dropped_, {}));
    }

    void pass() {
        link_.update();
        probe::beginFrame();
        window_.beginPass(workspace_.preferences.zoom);
        if (wasPressed(window_.keyPresses(), GLFW_KEY_PAUSE)) ++marks_;
        if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) workspace_.document.endGesture();
        layout_.draw();
        if (ImGui::IsMouseReleased(ImGuiMouseButton_Left)) workspace_.document.endGesture();
        link_.update();
        workspace_.commands.runDue();
        Window::endPass();
    }

    Window& window_;
    Workspace workspace_;
    DocumentLink link_;
    Layout layout_;
    Preferences remembered_;
    std::vector<std::filesystem::path> dropped_;  ///< They wait while a dialog is up.
    double lastFrame_ = 0;
    bool rested_ = true;
    int marks_ = 0;  ///< Presses of Pause, by which a program that drives the editor learns that it has caught up.
    int framesShown_ = 0;
};

}  // namespace

void runEditor(std::span<const std::filesystem::path> files) {
    Preferences preferences = Preferences::load(preferenceFile());
    Window window({preferences.windowWidth, preferences.windowHeight, preferences.maximized});
    Application(window, preferences).run(files);
}

}  // namespace scrim::editor
