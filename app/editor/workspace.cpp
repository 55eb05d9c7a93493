#include "editor/workspace.hpp"

#include <algorithm>

namespace scrim::editor {
namespace {

constexpr std::size_t maxDrawingProblems = 100;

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
            atRisk != AtRisk::Look&& document.stageDirty() ? save(FileKind::Stage, Where::Usual, action) : action();
        };
        look ? save(FileKind::Look, Where::Usual, afterLook) : afterLook();
    };
    std::string edited = look ? "the look (" + lookName() + ")" : "";
    if (stage) edited += (look ? " and the stage (" : "the stage (") + stageName() + ")";
    messages.ask({.title = "Save your changes?",
                  .body = "Your changes to " + edited + " will be lost if you don't save them.",
                  .answers = {{"Save", saveThenAct}, {"Don't save", std::move(action)}, {"Cancel", {}}}});
}

void Workspace::save(FileKind kind, Where where, const std::function<void()>& then) {
    const bool isLook = kind == FileKind::Look;
    const std::string noun = isLook ? "look" : "stage";
    const std::filesystem::path file = isLook ? document.lookPath() : document.stagePath();
    const bool needsPath = isLook ? document.lookNeedsPath() : document.stageNeedsPath();
    if (where == Where::Usual && !needsPath) return write(kind, file, Document::IfChanged::Refuse, then);
    browser.open(
        {"Save the " + noun,
         "Save",
         FileBrowser::Mode::Save,
         {".json"},
         file.empty() ? std::filesystem::path(noun + ".json")
         : needsPath  ? file.filename()
                      : file,
         [this, kind, then](const auto& files) { write(kind, files.front(), Document::IfChanged::Refuse, then); }});
}

void Workspace::write(FileKind kind, const std::filesystem::path& file, Document::IfChanged ifChanged,
                      const std::function<void()>& then) {
    const bool isLook = kind == FileKind::Look;
    const std::string name = io::toUtf8(file.filename());
    try {
        isLook ? document.saveLookAs(file, ifChanged) : document.saveStageAs(file, ifChanged);
    } catch (const Error& error) {
        if (error.problems().front().code != Document::changedOnDisk) {
            return messages.ask(
                {.title = isLook ? "The look was not saved" : "The stage was not saved", .problems = error.problems()});
        }
        return messages.ask(
            {.title = "Save over the changes to " + name + "?",
             .body = "Another program has changed the file since it was read. Replacing it loses those changes.",
             .answers = {{"Save as…", [this, kind, then] { save(kind, Where::Ask, then); }},
                         {"Replace the file", [=, this] { write(kind, file, Document::IfChanged::Replace, then); }},
                         {"Cancel", {}}}});
    }
    preferences.addRecent(file);
    if (isLook && !document.resolved().ok()) {
        messages.notify("Saved " + name + ", with errors still to mend.", Messages::Tone::Warning);
    } else {
        messages.notify("Saved " + name + ".");
    }
    if (then) then();
}

}  // namespace scrim::editor
