// Makes the editor's parts, hands each what it needs, and runs the frame loop. That sleeps until there is input, news
// from the session or a frame that something has asked for.
#include "editor.hpp"

#include <GLFW/glfw3.h>
#include <fmt/core.h>

#include <algorithm>

#include "editor/panels/panels.hpp"
#include "editor/shell/layout.hpp"
#include "editor/tools/tools.hpp"
#include "editor/widgets/probe.hpp"

namespace scrim::editor {
namespace {

/// A stall longer than this does not make the stage jump.
constexpr double longestStepSeconds = 0.25;
/// ImGui places a new popup, and a command runs, one pass after it was asked for.
constexpr int settlingPasses = 2;

std::filesystem::path preferenceFile() {
    return io::stateFolder() / "editor.json";
}

/// In the order of their icons and tabs.
std::vector<std::unique_ptr<Panel>> makePanels(Session& session, Commands& commands) {
    Document& document = session.document;
    Selection& selection = session.selection;
    Preview& preview = session.preview;
    std::vector<std::unique_ptr<Panel>> panels;
    panels.push_back(makeStagePanel(document, selection, preview, commands));
    panels.push_back(makeLooksPanel(document, selection, preview, session.rails, session.family, session.files));
    panels.push_back(makeFamilyPanel(session.family, session.grid, session.exports, preview.gl, commands));
    panels.push_back(makeMapPanel(document, preview, session.map));
    panels.push_back(makeJsonPanel(document, session.dialogs));
    panels.push_back(makeTimelinePanel(document, selection, preview.playback, session.rails));
    panels.push_back(makeReadabilityPanel(document, selection, preview, session.readability, session.grid, commands));
    panels.push_back(makeProblemsPanel(document, selection, preview.problems));
    return panels;
}

/// In the order of their buttons.
std::vector<std::unique_ptr<Tool>> makeTools(Session& session, const Window& window) {
    const ToolParts parts{session.document, session.selection, session.preview, session.preferences};
    std::vector<std::unique_ptr<Tool>> tools;
    tools.push_back(makeSelectTool(parts, session.map));
    for (const HandleMode handles : {HandleMode::Move, HandleMode::Rotate, HandleMode::Scale})
        tools.push_back(makeSelectTool(parts, session.map, handles));
    tools.push_back(makePathTool(parts));
    tools.push_back(makeWalkTool(parts, window, session.dialogs));
    tools.push_back(makeCrowdTool(parts, session.dialogs));
    tools.push_back(makeLightTool(parts));
    tools.push_back(makeWhyTool(parts));
    return tools;
}

class Application {
public:
    Application(Window& window, Session& session)
        : window_(window),
          session_(session),
          viewport_(session.document, session.selection, session.preview, session.files, session.preferences, commands_,
                    makeTools(session, window)),
          inspector_(session.document, session.selection, session.preview, session.dialogs, session.files, commands_),
          layout_(session, commands_, viewport_, inspector_, makePanels(session, commands_)),
          remembered_(session.preferences) {
        addCommands(commands_, session);
    }

    void run(std::span<const std::filesystem::path> files) {
        session_.files.open({files.begin(), files.end()});
        const double pollSeconds = std::chrono::duration<double>(Document::pollInterval).count();
        double due = 0;
        while (!session_.quitting) {
            Window::wait(std::min(due - glfwGetTime(), pollSeconds));
            const bool changed = session_.poll();
            if (!changed && !window_.hasNews() && glfwGetTime() < due) continue;
            if (window_.isMinimized() && !window_.hasNews()) {
                due = glfwGetTime() + pollSeconds;
                continue;
            }
            const bool drew = frame();
            // What has just changed may change something else, so one more frame looks; it draws only if so.
            const double wait = std::exchange(requestedWait, std::numeric_limits<double>::infinity());
            due = glfwGetTime() + (drew || commands_.hasRequests() ? 0 : wait);
            rested_ = !drew && wait > 0;
            const Preferences& preferences = session_.preferences;
            if (preferences.recentFiles != remembered_.recentFiles || preferences.exports != remembered_.exports)
                remember();
        }
        remember();
    }

private:
    void remember() {
        Preferences& preferences = session_.preferences;
        const Window::Placement placement = window_.placement();
        preferences.maximized = placement.maximized;
        if (!placement.maximized) {
            preferences.windowWidth = placement.width;
            preferences.windowHeight = placement.height;
        }
        remembered_ = preferences;
        if (saved_ == preferences) return;
        try {
            preferences.save(preferenceFile(), saved_);
            saved_ = preferences;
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
        if (!session_.dialogs.isUp()) session_.preview.playback.advance(elapsed);
        while (window_.hasInput()) pass();
        for (int settling = 0; settling < settlingPasses; ++settling) pass();
        if (session_.quitting) return false;

        const std::size_t copiesBefore = Picture::copiesMade();
        try {
            advance(elapsed, wallSeconds);
        } catch (const Error& error) {
            for (const Problem& problem : error.problems()) session_.preview.report(problem);
        }
        if (session_.preview.playback.playing && !session_.dialogs.isUp()) requestFrameIn(0);

        pass();
        const bool drew = window_.present(Picture::copiesMade() != copiesBefore, color::panel);
        framesShown_ += drew ? 1 : 0;
        if (probe::enabled()) {
            reportState(session_);
            probe::state("tool", viewport_.tool().info.name);
            probe::state("marks", marks_);
            probe::state("frames shown", framesShown_);
            probe::write();
        }
        return drew;
    }

    /// Each reads what those before it have left in this same frame.
    void advance(double elapsed, double wallSeconds) {
        const bool dragging = ImGui::IsAnyMouseDown();
        viewport_.update(elapsed);
        session_.follow(dragging);
        session_.rails.advance(dragging);
        session_.readability.advance(layout_.shows("Readability"));
        session_.grid.advance(layout_.shows("Family"));
        session_.audits.commit(dragging || session_.preview.realTime);
        session_.exports.advance(dragging);
        session_.map.advance(dragging, layout_.shows("Map"));
        layout_.update();
        const Document& document = session_.document;
        // A picture of the empty stage would hold up the first one with programs of its own.
        if (document.revisions().opened > 0 || document.loads().empty())
            session_.preview.render(session_.preview.realTime ? elapsed : wallSeconds, dragging);
        window_.setTitle((document.dirty() ? "*" : "") + document.lookName() + " on " + document.stageName() +
                         " - Scrim");
    }

    void takeWindowRequests() {
        if (window_.takeCloseRequest() && session_.dialogs.prompts.empty()) session_.quit();
        for (std::filesystem::path& file : window_.takeDroppedFiles()) dropped_.push_back(std::move(file));
        if (!dropped_.empty() && !session_.dialogs.isUp()) session_.drop(std::exchange(dropped_, {}));
    }

    void pass() {
        session_.follow(ImGui::IsAnyMouseDown());
        probe::beginFrame();
        applyTheme(window_.scale().pixelsPerLogicalPixel * session_.preferences.zoom);
        window_.beginPass();
        if (wasPressed(window_.keyPresses(), GLFW_KEY_PAUSE)) ++marks_;
        if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) session_.document.endGesture();
        layout_.draw(window_.keyPresses());
        if (ImGui::IsMouseReleased(ImGuiMouseButton_Left)) session_.document.endGesture();
        session_.follow(ImGui::IsAnyMouseDown());
        commands_.runDue();
        Window::endPass();
    }

    Window& window_;
    Session& session_;
    Commands commands_;
    Viewport viewport_;
    Inspector inspector_;
    Layout layout_;
    Preferences remembered_;  ///< At the last try, so that a save that fails is not tried in every frame.
    Preferences saved_ = remembered_;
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
    Session session({io::dataFolder(), io::stateFolder(), Window::wake}, preferences, Window::loader());
    Application(window, session).run(files);
}

}  // namespace scrim::editor
