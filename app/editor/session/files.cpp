#include "editor/session/files.hpp"

#include <algorithm>

namespace scrim::editor {
namespace {

using Files = std::vector<std::filesystem::path>;

std::vector<std::string> extensionsOfAll(std::initializer_list<FileKind> kinds) {
    std::vector<std::string> extensions;
    for (const FileKind kind : kinds) {
        for (std::string& extension : extensionsOf(kind)) extensions.push_back(std::move(extension));
    }
    return extensions;
}

std::filesystem::path lookFileWith(const Workspace& workspace, const char* ending) {
    return io::pathFromUtf8(io::toUtf8(io::pathFromUtf8(workspace.lookName()).stem()) + ending);
}

void refuseExport(Workspace& workspace) {
    std::vector<Problem> errors = workspace.document.resolved().problems;
    std::erase_if(errors, [](const Problem& problem) { return problem.severity != Severity::Error; });
    const auto show = [&workspace, path = errors.front().path] {
        workspace.reveal(path);
        workspace.preferences.bottomPanel = "Problems";
    };
    workspace.messages.ask({.title = "The look cannot be exported",
                            .body = "A game would refuse it. Mend these first:",
                            .problems = std::move(errors),
                            .answers = {{"Show me", show}, {"Close", {}}}});
}

}  // namespace

void openFiles(Workspace& workspace, const Files& files) {
    const auto open = [&workspace, files] {
        workspace.document.open(files);
        for (const std::filesystem::path& file : files) {
            if (io::stampOf(file) && kindOf(file) != FileKind::Unknown) workspace.preferences.addRecent(file);
        }
    };
    if (!workspace.document.wouldLoseWork(files)) return open();
    const bool replacesStage = files.empty() || std::any_of(files.begin(), files.end(), [](const auto& file) {
                                   return kindOf(file) == FileKind::Stage;
                               });
    workspace.guardUnsaved(replacesStage ? Workspace::AtRisk::Both : Workspace::AtRisk::Look, open);
}

void browseToOpen(Workspace& workspace) {
    workspace.browser.open({"Open a look, a stage or models",
                            "Open",
                            FileBrowser::Mode::OpenMany,
                            extensionsOfAll({FileKind::Look, FileKind::Model, FileKind::Image}),
                            {},
                            [&workspace](const Files& files) { openFiles(workspace, files); }});
}

void browseToAdd(Workspace& workspace, stage::Role role) {
    workspace.browser.open({role == stage::Role::Level ? "Add to the level" : "Add a character",
                            "Add",
                            FileBrowser::Mode::OpenMany,
                            extensionsOfAll({FileKind::Model, FileKind::Image}),
                            {},
                            [&workspace, role](const Files& files) {
                                for (const auto& file : files) workspace.document.addModel(file, role);
                                workspace.preferences.leftPanel = "Stage";
                            }});
}

void browseToReplace(Workspace& workspace, stage::ItemRef item) {
    const stage::Item& current = workspace.document.stage()[item];
    const auto replace = [&workspace, item](const Files& files) {
        workspace.document.editStage("Replace the file", [&](stage::Stage& stage) {
            if (!stage.has(item)) return;
            stage[item].name = stage::displayName(stage[item]);  // The view target may go by it.
            (stage[item].sprite ? stage[item].sprite->image : stage[item].model) = files.front();
        });
    };
    workspace.browser.open(
        {"Choose another file for " + stage::displayName(current), "Choose", FileBrowser::Mode::OpenOne,
         extensionsOf(current.sprite ? FileKind::Image : FileKind::Model), stage::fileOf(current), replace});
}

void browseForLook(Workspace& workspace, std::string title,
                   const std::function<void(const std::filesystem::path&)>& chosen) {
    workspace.browser.open({std::move(title), "Choose", FileBrowser::Mode::OpenOne, extensionsOf(FileKind::Look),
                            workspace.document.lookPath(), [chosen](const Files& files) { chosen(files.front()); }});
}

void saveAll(Workspace& workspace) {
    const Document& document = workspace.document;
    const auto saveStage = [&workspace] {
        if (workspace.document.stageDirty()) workspace.save(FileKind::Stage, Workspace::Where::Usual);
    };
    if (document.lookDirty() || (!document.stageDirty() && document.lookNeedsPath())) {
        workspace.save(FileKind::Look, Workspace::Where::Usual, saveStage);
    } else if (document.stageDirty()) {
        saveStage();
    } else {
        workspace.messages.notify("Everything is saved.");
    }
}

void exportLook(Workspace& workspace, Workspace::Where where) {
    if (!workspace.document.resolved().ok()) return refuseExport(workspace);
    const auto write = [&workspace](const Files& files) {
        const std::filesystem::path& file = files.front();
        if (!workspace.messages.attempt("The look was not exported", [&] { workspace.document.exportLook(file); })) {
            return;
        }
        workspace.messages.notify("Exported " + io::toUtf8(file.filename()) + ", ready for scrim::loadLook().");
    };
    const std::filesystem::path last = workspace.document.lastExport();
    if (where == Workspace::Where::Usual && !last.empty()) return write({last});
    workspace.browser.open({"Export the look for a game",
                            "Export",
                            FileBrowser::Mode::Save,
                            {".json"},
                            last.empty() ? lookFileWith(workspace, ".export.json") : last,
                            write});
}

void capturePicture(Workspace& workspace) {
    // The stage may play on behind the dialog, so the picture is taken first.
    model::Image image;
    if (!workspace.messages.attempt("The picture was not taken", [&] { image = workspace.preview.capture(); })) return;
    const auto write = [&workspace, image = std::move(image)](const Files& files) {
        workspace.messages.attempt("The picture was not saved", [&] {
            workspace.document.saveOutput(files.front(), model::encodePng(image));
            workspace.messages.notify("Saved " + io::toUtf8(files.front().filename()) + ".");
        });
    };
    workspace.browser.open(
        {"Save the picture", "Save", FileBrowser::Mode::Save, {".png"}, lookFileWith(workspace, ".png"), write});
}

void quit(Workspace& workspace) {
    workspace.guardUnsaved(Workspace::AtRisk::Both, [&workspace] {
        workspace.document.discardUnsaved();
        workspace.quitting = true;
    });
}

}  // namespace scrim::editor
