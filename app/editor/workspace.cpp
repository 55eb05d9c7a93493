#include "editor/workspace.hpp"

#include <algorithm>

namespace scrim::editor {
namespace {

constexpr std::size_t maxDrawingProblems = 100;

/// Where a dialog starts: at the file, unless that is one of Scrim's own or there is none.
std::filesystem::path suggestedFile(const std::filesystem::path& file, bool needsPath, const char* untitled) {
    if (file.empty()) return untitled;
    return needsPath ? file.filename() : file;
}

}  // namespace

Workspace::Workspace(Window& window, Preferences& preferences)
    : window(window),
      preferences(preferences),
      browser(preferences),
      document({io::dataFolder(), io::stateFolder(), Window::wake}),
      renderer(Window::loader(), [this](const Problem& problem) { reportDrawingProblem(problem); }),
      preview(window.gl(), renderer) {
    const auto* named = std::find(render::qualityNames.begin(), render::qualityNames.end(), preferences.quality);
    if (named != render::qualityNames.end()) {
        preview.quality = static_cast<render::Quality>(named - render::qualityNames.begin());
    } else if (renderer.isSoftware()) {
        preview.quality = render::Quality::Low;
    }
}

void Workspace::reportDrawingProblem(const Problem& problem) {
    if (drawingProblems.size() >= maxDrawingProblems) return;
    if (std::find(drawingProblems.begin(), drawingProblems.end(), problem) != drawingProblems.end()) return;
    drawingProblems.push_back(problem);
    if (problem.severity == Severity::Error) messages.notify(problem.message, Messages::Tone::Warning);
}

void Workspace::select(std::optional<stage::ItemRef> item) {
    selection = item;
    if (item) {
        inspectorPage = Page::Item;
    } else if (inspectorPage == Page::Item) {
        inspectorPage = Page::Look;
    }
}

void Workspace::reveal(std::string path) {
    inspectorPage = Page::Look;
    valueToReveal = std::move(path);
}

std::optional<std::size_t> Workspace::subject() const {
    if (selection && selection->role == stage::Role::Character && document.stage().has(*selection)) {
        return selection->index;
    }
    return stage::viewTargetIndex(document.stage());
}

std::string Workspace::lookName() const {
    if (!document.lookPath().empty()) return io::toUtf8(document.lookPath().filename());
    const std::string base = io::toUtf8(io::pathFromUtf8(document.preset().base()).stem());
    return base.empty() ? "neutral" : base;
}

std::string Workspace::stageName() const {
    return document.stagePath().empty() ? "untitled stage" : io::toUtf8(document.stagePath().filename());
}

void Workspace::guardUnsaved(AtRisk atRisk, std::function<void()> action) {
    const bool look = atRisk != AtRisk::Stage && document.lookDirty();
    const bool stage = atRisk != AtRisk::Look && document.stageDirty();
    if (!look && !stage) return action();

    const auto saveThenAct = [this, look, atRisk, action] {
        // Asked anew, since a look that is saved under a new name leaves its stage to be saved.
        const auto afterLook = [this, atRisk, action] {
            atRisk != AtRisk::Look&& document.stageDirty() ? saveStage(Where::Usual, action) : action();
        };
        look ? saveLook(Where::Usual, afterLook) : afterLook();
    };
    std::string edited = look ? "the look (" + lookName() + ")" : "";
    if (stage) edited += (look ? " and the stage (" : "the stage (") + stageName() + ")";
    messages.ask({.title = "Save your changes?",
                  .body = "Your changes to " + edited + " will be lost if you don't save them.",
                  .answers = {{"Save", saveThenAct}, {"Don't save", std::move(action)}, {"Cancel", {}}}});
}

void Workspace::saveLook(Where where, const std::function<void()>& then) {
    const auto write = [this, then](const std::vector<std::filesystem::path>& files) {
        if (!messages.attempt("The look was not saved", [&] { document.saveLookAs(files.front()); })) return;
        preferences.addRecent(files.front());
        if (document.resolved().ok()) {
            messages.notify("Saved " + lookName() + ".");
        } else {
            messages.notify("Saved " + lookName() + ", with errors still to mend.", Messages::Tone::Warning);
        }
        if (then) then();
    };
    if (where == Where::Usual && !document.lookNeedsPath()) return write({document.lookPath()});
    browser.open({"Save the look",
                  "Save",
                  FileBrowser::Mode::Save,
                  {".json"},
                  suggestedFile(document.lookPath(), document.lookNeedsPath(), "look.json"),
                  write});
}

void Workspace::saveStage(Where where, const std::function<void()>& then) {
    const auto write = [this, then](const std::vector<std::filesystem::path>& files) {
        if (!messages.attempt("The stage was not saved", [&] { document.saveStageAs(files.front()); })) return;
        preferences.addRecent(files.front());
        messages.notify("Saved " + stageName() + ".");
        if (then) then();
    };
    if (where == Where::Usual && !document.stageNeedsPath()) return write({document.stagePath()});
    browser.open({"Save the stage",
                  "Save",
                  FileBrowser::Mode::Save,
                  {".json"},
                  suggestedFile(document.stagePath(), document.stageNeedsPath(), "stage.json"),
                  write});
}

}  // namespace scrim::editor
