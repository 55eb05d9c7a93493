#include <GLFW/glfw3.h>

#include <algorithm>

#include "editor/editing/identity.hpp"
#include "editor/editing/lights.hpp"
#include "editor/shell/shell.hpp"
#include "editor/widgets/view_choices.hpp"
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

void addFileCommands(const Category& add, Session& session) {
    using AtRisk = Files::AtRisk;
    using Where = Files::Where;
    Document& document = session.document;
    Files& files = session.files;
    add("New look", {{GLFW_KEY_N, control}},
        [&] { files.guardUnsaved(AtRisk::Look, [&] { document.newLook("diorama"); }); });
    add("New variant…", {}, [&] { files.newVariant(); });
    add("New stage", {{GLFW_KEY_N, controlShift}},
        [&] { files.guardUnsaved(AtRisk::Stage, [&] { document.newStage(); }); });
    add("Open…", {{GLFW_KEY_O, control}}, [&] { files.browseToOpen(); });
    add("Open the demo", {}, [&] { files.open({}); });
    add("Save", {{GLFW_KEY_S, control}}, [&] { files.saveAll(); });
    add("Save look as…", {{GLFW_KEY_S, controlShift}}, [&] { files.save(FileKind::Look, Where::Ask); });
    add("Save stage as…", {}, [&] {
        // A stage names its look, so edits to that are saved first.
        const auto saveStage = [&] { files.save(FileKind::Stage, Where::Ask); };
        document.lookDirty() ? files.save(FileKind::Look, Where::Usual, saveStage) : saveStage();
    });
    Exports& exports = session.exports;
    add("Export…", {{GLFW_KEY_E, control}}, [&] { exports.exportOpenLook(Where::Ask); });
    add("Export again", {{GLFW_KEY_E, controlShift}}, [&] { exports.exportOpenLook(Where::Usual); }).enabled = [&] {
        return !exports.placeOfOpenLook().empty();
    };
    const auto hasOwnLooks = [&] { return std::ranges::any_of(session.family.looks(), &FamilyLook::isUsers); };
    add("Export all", {}, [&] { exports.exportAll(Where::Usual); }).enabled = hasOwnLooks;
    add("Export all to…", {}, [&] { exports.exportAll(Where::Ask); }).enabled = hasOwnLooks;
    add("Live export", {{GLFW_KEY_L, controlShift}}, [&] { exports.toggleLive(); }).checked = [&] {
        return exports.isLive();
    };
    add("Export the grade…", {{GLFW_KEY_G, controlShift}}, [&] { files.exportGrade(); });
    Captures& captures = session.captures;
    add("Save the picture…", {{GLFW_KEY_F12}}, [&] { captures.savePicture(); });
    add("Save before and after…", {}, [&] { captures.saveBeforeAndAfter(); });
    add("Save a contact sheet…", {}, [&] { captures.saveContactSheet(); });
    const Playback& playback = session.preview.playback;
    add("Save a clip…", {{GLFW_KEY_F12, GLFW_MOD_SHIFT}}, [&] {
        session.dialogs.clip = {.to = std::min(static_cast<float>(playback.duration), ClipRange::latest)};
    }).enabled = [&] { return playback.duration > 0; };
    add("Quit", {{GLFW_KEY_Q, control}}, [&] { session.quit(); });
}

void addEditCommands(const Category& add, Session& session) {
    Document& document = session.document;
    Selection& selection = session.selection;
    const auto hasSelection = [&] { return selection.item().has_value(); };
    add("Undo", {{GLFW_KEY_Z, control}}, [&] { document.undo(); }).enabled = [&] {
        return document.undoLabel().has_value();
    };
    add("Redo", {{GLFW_KEY_Z, controlShift}, {GLFW_KEY_Y, control}}, [&] { document.redo(); }).enabled = [&] {
        return document.redoLabel().has_value();
    };
    add("Find a value", {{GLFW_KEY_F, control}}, [&] {
        selection.page = Selection::Page::Look;
        selection.focusSearch = true;
    });
    add("Select all", {{GLFW_KEY_A, control}}, [&] { selection.selectAll(everyItemOf(document.stage())); });
    add("Select every copy", {{GLFW_KEY_A, controlShift}}, [&] { selection.extendToCopies(); }).enabled = hasSelection;
    add("Duplicate", {{GLFW_KEY_D, control}}, [&] { selection.duplicate(); }).enabled = hasSelection;
    add("Duplicate across", {{GLFW_KEY_D, controlShift}}, [&] { selection.duplicate(CopyStep::Across); }).enabled =
        hasSelection;
    add("Turn a quarter", {{GLFW_KEY_E, GLFW_MOD_SHIFT}}, [&] {
        selection.turn(90, session.preview.playback.time);
    }).enabled = hasSelection;
    add("Remove", {{GLFW_KEY_DELETE}}, [&] { selection.remove(); }).enabled = hasSelection;
    bool& snaps = session.preferences.snaps;
    add("Snap", {{GLFW_KEY_S, GLFW_MOD_SHIFT}}, [&] { snaps = !snaps; }).checked = [&] { return snaps; };
    add("Add a character…", {}, [&] { session.files.browseToAdd(stage::Role::Character); });
    add("Add to the level…", {}, [&] { session.files.browseToAdd(stage::Role::Level); });
    add("Add smoke", {}, [&] {
        const glm::vec3 position = session.preview.lookedAt();
        selection.add("Add smoke", stage::Role::Level,
                      {.name = "smoke", .smoke = stage::Smoke{}, .position = position});
    });
    for (const auto& [name, type] :
         {std::pair("Add a point light", stage::LightType::Point), {"Add a spot light", stage::LightType::Spot}}) {
        add(name, {}, [&session, type = type] {
            session.selection.add("Add a light", stage::Role::Level,
                                  lightOn(session.document.scene(), {.position = session.preview.lookedAt()},
                                          newLight(type), session.preview.playback.time));
        });
    }
    add("Attach the lights", {}, [&] { selection.attachLights(session.preview.playback.time); }).enabled = [&] {
        return selection.carrier().has_value();
    };
    add("Find a hidden spot", {}, [&] { document.arrange(); }).enabled = [&] {
        return !document.stage().characters.empty() && !document.stage().level.empty();
    };
    add("Reload models", {{GLFW_KEY_F5}}, [&] { document.reloadModels(); });
}

void addPlaybackCommands(const Category& add, Playback& playback) {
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

void addViewCommands(const Category& add, Session& session) {
    Preview& preview = session.preview;
    add("Game camera", {{GLFW_KEY_0}}, [&] { preview.freeView.reset(); }).checked = [&] { return !preview.freeView; };
    add("Frame the selection", {{GLFW_KEY_F}}, [&] {
        const stage::Snapshot& snapshot = preview.snapshot();
        model::Bounds box;
        for (const stage::ItemRef item : session.selection.items()) {
            const stage::Instance* shown = snapshot.find(item);
            const glm::vec3 position = stage::positionAt(session.document.stage()[item], snapshot.time);
            box.add(shown && !shown->nearBounds.empty() ? shown->nearBounds
                                                        : model::Bounds{position - 1.0F, position + 1.0F});
        }
        preview.frame(box.empty() ? snapshot.nearBounds : box);
    });
    Comparison& comparison = preview.comparison;
    add("Compare with a picture…", {{GLFW_KEY_R, control}}, [&] {
        session.dialogs.fileRequest = {.title = "Choose a reference picture",
                                       .action = "Compare",
                                       .extensions = extensionsOf(FileKind::Image),
                                       .suggestion = comparison.reference().file(),
                                       .chosen = [&](const FileList& files) { comparison.withPicture(files.front()); }};
    });
    const auto addArrangement = [&](const char* name, KeyChord shortcut, Comparison::Arrangement arrangement) {
        add(name, {shortcut}, [&comparison, arrangement] { comparison.toggle(arrangement); }).checked =
            [&comparison, arrangement] { return comparison.shows(arrangement); };
    };
    addArrangement("Compare by wipe", {GLFW_KEY_C}, Comparison::Arrangement::Wipe);
    addArrangement("Compare side by side", {GLFW_KEY_C, GLFW_MOD_SHIFT}, Comparison::Arrangement::SideBySide);
    addArrangement("Compare by overlay", {GLFW_KEY_O}, Comparison::Arrangement::Overlay);
    add("Flip between A and B", {{GLFW_KEY_B}}, [&] { preview.comparison.flip(); });
    add("Histogram", {{GLFW_KEY_H}}, [&] { preview.histogram = !preview.histogram; }).checked = [&] {
        return preview.histogram;
    };
    add("Pixel loupe", {{GLFW_KEY_L}}, [&] { preview.loupe = !preview.loupe; }).checked = [&] { return preview.loupe; };
    int key = GLFW_KEY_1;
    for (const DebugChoice& choice : debugChoices) {
        const auto toggle = [&] {
            preview.debugView = preview.debugView == choice.view ? DebugView::None : choice.view;
        };
        add(choice.name, {{key++}}, toggle).checked = [&] { return preview.debugView == choice.view; };
    }

    float& zoom = session.preferences.zoom;
    add("Larger interface", {{GLFW_KEY_EQUAL, control}, {GLFW_KEY_EQUAL, controlShift}},
        [&] { zoom = std::min(zoom + zoomStep, largestZoom); });
    add("Smaller interface", {{GLFW_KEY_MINUS, control}}, [&] { zoom = std::max(zoom - zoomStep, smallestZoom); });
    add("Reset the layout", {}, [&] { session.preferences.resetLayout(); });
    add("Shortcuts", {{GLFW_KEY_F1}}, [&] { session.dialogs.showsShortcuts = true; });
}

}  // namespace

void addCommands(Commands& commands, Session& session) {
    addFileCommands({commands, "File"}, session);
    addEditCommands({commands, "Edit"}, session);
    addPlaybackCommands({commands, "Playback"}, session.preview.playback);
    addViewCommands({commands, "View"}, session);
}

}  // namespace scrim::editor
