#include "editor/shell/command_list.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>

#include "editor/session/comparison.hpp"
#include "editor/session/files.hpp"
#include "editor/viewport/view_choices.hpp"
#include "stage/motion.hpp"

namespace scrim::editor {
namespace {

constexpr int control = GLFW_MOD_CONTROL;
constexpr int controlShift = GLFW_MOD_CONTROL | GLFW_MOD_SHIFT;
constexpr float zoomStep = 0.25F;

/// Adds commands to one category.
struct Category {
    Commands& commands;
    const char* name;

    Command& operator()(std::string command, std::vector<KeyChord> shortcuts, std::function<void()> run) const {
        return commands.add({std::move(command), name, std::move(shortcuts), std::move(run)});
    }
};

void addFileCommands(Workspace& workspace) {
    using AtRisk = Workspace::AtRisk;
    using Where = Workspace::Where;
    const Category add{workspace.commands, "File"};
    add("New look", {{GLFW_KEY_N, control}},
        [&] { workspace.guardUnsaved(AtRisk::Look, [&] { workspace.document.newLook("diorama"); }); });
    add("New stage", {{GLFW_KEY_N, controlShift}},
        [&] { workspace.guardUnsaved(AtRisk::Stage, [&] { workspace.document.newStage(); }); });
    add("Open…", {{GLFW_KEY_O, control}}, [&] { browseToOpen(workspace); });
    add("Open the demo", {}, [&] { openFiles(workspace, {}); });
    add("Save", {{GLFW_KEY_S, control}}, [&] { saveAll(workspace); });
    add("Save look as…", {{GLFW_KEY_S, controlShift}}, [&] { workspace.save(FileKind::Look, Where::Ask); });
    add("Save stage as…", {}, [&] {
        // A stage names its look, so edits to that are saved first.
        const auto saveStage = [&] { workspace.save(FileKind::Stage, Where::Ask); };
        workspace.document.lookDirty() ? workspace.save(FileKind::Look, Where::Usual, saveStage) : saveStage();
    });
    add("Export…", {{GLFW_KEY_E, control}}, [&] { exportLook(workspace, Where::Ask); });
    add("Export again", {{GLFW_KEY_E, controlShift}}, [&] { exportLook(workspace, Where::Usual); }).enabled = [&] {
        return !workspace.document.lastExport().empty();
    };
    add("Save the picture…", {{GLFW_KEY_F12}}, [&] { capturePicture(workspace); });
    add("Quit", {{GLFW_KEY_Q, control}}, [&] { quit(workspace); });
}

void duplicateSelection(Workspace& workspace) {
    if (!workspace.selection) return;
    stage::ItemRef item = *workspace.selection;
    const std::optional<stage::Instance> placed = workspace.document.scene().instanceAtRest(item, 0);
    const float width = placed ? placed->bounds.size().x : 1;
    const bool added = workspace.document.editStage("Duplicate", [&](stage::Stage& stage) {
        stage::Item copy = stage[item];
        stage::translate(copy, {stage::tidy(width), 0, 0});
        item = stage::addItem(stage, item.role, std::move(copy));
    });
    if (added) workspace.select(item);
}

void removeSelection(Workspace& workspace) {
    if (!workspace.selection) return;
    const stage::ItemRef item = *workspace.selection;
    workspace.select(std::nullopt);
    workspace.document.editStage("Remove " + stage::displayName(workspace.document.stage()[item]),
                                 [&](stage::Stage& stage) { stage::removeItem(stage, item); });
}

void addSmoke(Workspace& workspace) {
    stage::ItemRef item;
    const stage::Item smoke{
        .name = "smoke", .smoke = stage::Smoke{}, .position = stage::tidy(workspace.preview.view().target)};
    const auto add = [&](stage::Stage& stage) { item = stage::addItem(stage, stage::Role::Level, smoke); };
    if (workspace.document.editStage("Add smoke", add)) workspace.select(item);
}

void addEditCommands(Workspace& workspace) {
    const Category add{workspace.commands, "Edit"};
    Document& document = workspace.document;
    const auto hasSelection = [&] { return workspace.selection.has_value(); };
    add("Undo", {{GLFW_KEY_Z, control}}, [&] { document.undo(); }).enabled = [&] {
        return document.undoLabel().has_value();
    };
    add("Redo", {{GLFW_KEY_Z, controlShift}, {GLFW_KEY_Y, control}}, [&] { document.redo(); }).enabled = [&] {
        return document.redoLabel().has_value();
    };
    add("Find a value", {{GLFW_KEY_F, control}}, [&] {
        workspace.inspectorPage = Workspace::Page::Look;
        workspace.focusSearch = true;
    });
    add("Duplicate", {{GLFW_KEY_D, control}}, [&] { duplicateSelection(workspace); }).enabled = hasSelection;
    add("Remove", {{GLFW_KEY_DELETE}}, [&] { removeSelection(workspace); }).enabled = hasSelection;
    add("Add a character…", {}, [&] { browseToAdd(workspace, stage::Role::Character); });
    add("Add to the level…", {}, [&] { browseToAdd(workspace, stage::Role::Level); });
    add("Add smoke", {}, [&] { addSmoke(workspace); });
    add("Find a hidden spot", {}, [&] { document.arrange(); }).enabled = [&] {
        return !document.stage().characters.empty() && !document.stage().level.empty();
    };
    add("Reload models", {{GLFW_KEY_F5}}, [&] { document.reloadModels(); });
}

void addPlaybackCommands(Workspace& workspace) {
    const Category add{workspace.commands, "Playback"};
    Playback& playback = workspace.preview.playback;
    const auto step = [&playback](int frames) {
        playback.playing = false;
        playback.seek(playback.time + frames / Playback::framesPerSecond);
    };
    add("Play or pause", {{GLFW_KEY_SPACE}}, [&] { playback.toggle(); }).enabled = [&] {
        return playback.duration > 0;
    };
    add("Back to the start", {{GLFW_KEY_HOME}}, [&] { playback.seek(0); });
    add("Back a frame", {{GLFW_KEY_LEFT}}, [step] { step(-1); }).repeats = true;
    add("On a frame", {{GLFW_KEY_RIGHT}}, [step] { step(1); }).repeats = true;
    add("Back a second", {{GLFW_KEY_LEFT, GLFW_MOD_SHIFT}}, [step] { step(-60); }).repeats = true;
    add("On a second", {{GLFW_KEY_RIGHT, GLFW_MOD_SHIFT}}, [step] { step(60); }).repeats = true;
}

void addViewCommands(Workspace& workspace) {
    const Category add{workspace.commands, "View"};
    Preview& preview = workspace.preview;
    add("Game camera", {{GLFW_KEY_0}}, [&] { preview.freeView.reset(); }).checked = [&] { return !preview.freeView; };
    add("Frame the selection", {{GLFW_KEY_F}}, [&] {
        const stage::Snapshot& snapshot = preview.snapshot();
        const stage::Instance* selected = workspace.selection ? snapshot.find(*workspace.selection) : nullptr;
        preview.frame(selected ? selected->nearBounds : snapshot.nearBounds);
    });
    add("Compare by wipe", {{GLFW_KEY_C}}, [&] { toggleWipe(workspace); }).checked = [&] {
        return preview.comparison.has_value();
    };
    add("Flip between A and B", {{GLFW_KEY_B}}, [&] { flipComparison(workspace); });
    add("Pixel loupe", {{GLFW_KEY_L}}, [&] { workspace.loupe = !workspace.loupe; }).checked = [&] {
        return workspace.loupe;
    };
    int key = GLFW_KEY_1;
    for (const DebugChoice& choice : debugChoices) {
        const auto toggle = [&] {
            preview.debugView = preview.debugView == choice.view ? DebugView::None : choice.view;
        };
        add(choice.name, {{key++}}, toggle).checked = [&] { return preview.debugView == choice.view; };
    }

    float& zoom = workspace.preferences.zoom;
    add("Larger interface", {{GLFW_KEY_EQUAL, control}, {GLFW_KEY_EQUAL, controlShift}},
        [&] { zoom = std::min(zoom + zoomStep, largestZoom); });
    add("Smaller interface", {{GLFW_KEY_MINUS, control}}, [&] { zoom = std::max(zoom - zoomStep, smallestZoom); });
    add("Reset the layout", {}, [&] { workspace.preferences.resetLayout(); });
    add("Shortcuts", {{GLFW_KEY_F1}}, [&] { workspace.showsShortcuts = true; });
}

}  // namespace

void addCommands(Workspace& workspace) {
    addFileCommands(workspace);
    addEditCommands(workspace);
    addPlaybackCommands(workspace);
    addViewCommands(workspace);
}

}  // namespace scrim::editor
