#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <typeindex>

#include "editor/document/document.hpp"
#include "editor/platform/window.hpp"
#include "editor/session/preferences.hpp"
#include "editor/session/preview.hpp"
#include "editor/shell/file_browser.hpp"
#include "editor/shell/messages.hpp"
#include "editor/widgets/commands.hpp"

namespace scrim::editor {

/// Everything that panels and tools share. It knows none of them.
class Workspace {
public:
    Workspace(Window& window, Preferences& preferences);
    Workspace(const Workspace&) = delete;
    Workspace& operator=(const Workspace&) = delete;

    Window& window;
    Preferences& preferences;
    Messages messages;
    Commands commands;
    FileBrowser browser;
    Document document;
    /// What the renderer and the pass have warned of since the stage was opened.
    std::vector<Problem> drawingProblems;
    render::Renderer renderer;
    /// The shell gives it the document's scene and look before every pass and every frame.
    Preview preview;

    /// Check it with Stage::has() after an edit of your own; the shell does so before every pass.
    std::optional<stage::ItemRef> selection;
    /// Tool::Info::name; empty for the first.
    std::string tool;
    /// While it is set, the next click on the picture gives it that pixel's colour.
    std::function<void(Color)> eyedropper;

    enum class Page { Look, Item, Camera };
    Page inspectorPage = Page::Look;
    /// A Key::path() that the inspector is about to unfold and scroll to.
    std::string valueToReveal;

    bool loupe = false;
    bool showsShortcuts = false;
    bool focusSearch = false;
    bool quitting = false;

    bool hasDialog() const { return browser.isOpen() || messages.isAsking() || showsShortcuts; }
    /// Lists it in `drawingProblems`, once.
    void reportDrawingProblem(const Problem& problem);

    /// Selects it, and turns the inspector to it. Nothing turns the inspector back to the look.
    void select(std::optional<stage::ItemRef> item);
    /// Shows a look's value in the inspector.
    void reveal(std::string path);
    /// The selected character, else the view target: whom a panel speaks of.
    std::optional<std::size_t> subject() const;

    /// Runs `action` at once, or after asking about the unsaved edits that it would lose.
    enum class AtRisk { Look, Stage, Both };
    void guardUnsaved(AtRisk atRisk, std::function<void()> action);

    /// Each asks where if it must, or if told to, and runs `then` once the file is written.
    enum class Where { Usual, Ask };
    void save(FileKind kind, Where where, const std::function<void()>& then = {});

    /// "forest.json", or what to call one that has no file.
    std::string lookName() const;
    std::string stageName() const;

    /// The one T of this workspace, made from the workspace on first use: for what several panels show.
    template <class T>
    T& shared() {
        std::shared_ptr<void>& slot = shared_[typeid(T)];
        if (!slot) slot = std::make_shared<T>(*this);
        return *static_cast<T*>(slot.get());
    }

private:
    void write(FileKind kind, const std::filesystem::path& file, Document::IfChanged ifChanged,
               const std::function<void()>& then);

    std::map<std::type_index, std::shared_ptr<void>> shared_;
};

}  // namespace scrim::editor
