#include "editor/session/files.hpp"

#include <algorithm>
#include <utility>

#include "editor/session/folder_listing.hpp"
#include "render/grade_table.hpp"

namespace scrim::editor {
namespace {

std::vector<std::string> extensionsOfAll(std::initializer_list<FileKind> kinds) {
    std::vector<std::string> extensions;
    for (const FileKind kind : kinds) {
        for (std::string& extension : extensionsOf(kind)) extensions.push_back(std::move(extension));
    }
    return extensions;
}

bool isListed(const Notice& notice, const std::vector<Problem>& listed) {
    const auto isSame = [](const Problem& a, const Problem& b) {
        return a.code == b.code && a.file == b.file && a.path == b.path;
    };
    return std::find_first_of(listed.begin(), listed.end(), notice.problems.begin(), notice.problems.end(), isSame) !=
           listed.end();
}

}  // namespace

void Files::follow(bool dragging) {
    for (Notice& notice : document_.takeNotices()) {
        // An error stops the user only if it would otherwise be gone in a moment, and never in the middle of a drag.
        if (notice.kind == Notice::Kind::Error && !isListed(notice, document_.problems()) && !dragging) {
            dialogs_.ask({.title = "That did not work", .body = std::move(notice.text)});
        } else {
            dialogs_.notify(std::move(notice.text), notice.kind == Notice::Kind::Info ? Tone::Plain : Tone::Warning);
        }
    }
    if (dialogs_.isUp()) return;
    if (const std::optional<std::filesystem::path> file = document_.outsideChange()) {
        dialogs_.ask(
            {.title = io::toUtf8(file->filename()) + " has changed on disk",
             .body = "It also has edits here that are not saved. If you load the file, Undo brings your edits back.",
             .answers = {{"Keep my edits", [this] { document_.settleOutsideChange(Document::Keep::Mine); }},
                         {"Load the file", [this] { document_.settleOutsideChange(Document::Keep::Theirs); }}},
             .escapable = false});
    }
    if (document_.recovery() && !std::exchange(offeredRecovery_, true)) offerRecovery(*document_.recovery());
}

void Files::offerRecovery(const Recovery& recovery) {
    const auto name = [](const Recovery::Part& part, const char* untitled) {
        return part.file.empty() ? untitled : io::toUtf8(part.file.filename());
    };
    std::string edited = recovery.look.dirty ? name(recovery.look, "an untitled look") : "";
    if (recovery.stage.dirty) edited += (edited.empty() ? "" : " and ") + name(recovery.stage, "an untitled stage");
    dialogs_.ask({.title = "Restore your unsaved work?",
                  .body = "Scrim stopped before your changes to " + edited + " were saved. They were last kept " +
                          describeAge(recovery.written) + ".",
                  .answers = {{"Restore", [this] { document_.restoreRecovery(); }},
                              {"Discard", [this] { document_.discardRecovery(); }},
                              {"Not now", {}}}});
}

void Files::open(const FileList& files) {
    const auto open = [this, files] {
        document_.open(files);
        for (const std::filesystem::path& file : files) {
            if (io::stampOf(file) && kindOf(file) != FileKind::Unknown) preferences_.addRecent(file);
        }
    };
    if (!document_.wouldLoseWork(files)) return open();
    const auto isStage = [](const std::filesystem::path& file) { return kindOf(file) == FileKind::Stage; };
    guardUnsaved(files.empty() || std::any_of(files.begin(), files.end(), isStage) ? AtRisk::Both : AtRisk::Look, open);
}

void Files::browseToOpen() {
    dialogs_.fileRequest = {.title = "Open a look, a stage or models",
                            .action = "Open",
                            .mode = FileRequest::Mode::OpenMany,
                            .extensions = extensionsOfAll({FileKind::Look, FileKind::Model, FileKind::Image}),
                            .chosen = [this](const FileList& files) { open(files); }};
}

void Files::browseToAdd(stage::Role role) {
    const auto add = [this, role](const FileList& files) {
        document_.addModels(files, role);
        preferences_.leftPanel = "Stage";
    };
    dialogs_.fileRequest = {.title = role == stage::Role::Level ? "Add to the level" : "Add a character",
                            .action = "Add",
                            .mode = FileRequest::Mode::OpenMany,
                            .extensions = extensionsOfAll({FileKind::Model, FileKind::Image}),
                            .chosen = add};
}

void Files::browseToReplace(stage::ItemRef item) {
    const stage::Item& current = document_.stage()[item];
    const auto replace = [this, item](const FileList& files) {
        document_.editStage("Replace the file", [&](stage::Stage& stage) {
            if (!stage.has(item)) return;
            stage[item].name = stage::displayName(stage[item]);  // The view target may go by it.
            (stage[item].sprite ? stage[item].sprite->image : stage[item].model) = files.front();
        });
    };
    dialogs_.fileRequest = {"Choose another file for " + stage::displayName(current),
                            "Choose",
                            FileRequest::Mode::OpenOne,
                            extensionsOf(current.sprite ? FileKind::Image : FileKind::Model),
                            stage::fileOf(current),
                            replace};
}

void Files::browseForLook(std::string title, const std::function<void(const std::filesystem::path&)>& chosen) {
    const auto first = [chosen](const FileList& files) { chosen(files.front()); };
    dialogs_.fileRequest = {std::move(title),     "Choose", FileRequest::Mode::OpenOne, extensionsOf(FileKind::Look),
                            document_.lookPath(), first};
}

void Files::guardUnsaved(AtRisk atRisk, const Then& action) {
    const bool look = atRisk != AtRisk::Stage && document_.lookDirty();
    const bool stage = atRisk != AtRisk::Look && document_.stageDirty();
    if (!look && !stage) return action();

    const auto saveThenAct = [this, look, atRisk, action] {
        // Asked anew, since a look that is saved under a new name leaves its stage to be saved.
        const auto afterLook = [this, atRisk, action] {
            if (atRisk == AtRisk::Look || !document_.stageDirty()) return action();
            save(FileKind::Stage, Where::Usual, action);
        };
        look ? save(FileKind::Look, Where::Usual, afterLook) : afterLook();
    };
    std::string edited = look ? "the look (" + document_.lookName() + ")" : "";
    if (stage) edited += (look ? " and the stage (" : "the stage (") + document_.stageName() + ")";
    dialogs_.ask({.title = "Save your changes?",
                  .body = "Your changes to " + edited + " will be lost if you don't save them.",
                  .answers = {{"Save", saveThenAct}, {"Don't save", action}, {"Cancel", {}}}});
}

void Files::save(FileKind kind, Where where, const Then& then) {
    const bool isLook = kind == FileKind::Look;
    const std::string noun = isLook ? "look" : "stage";
    const std::filesystem::path file = isLook ? document_.lookPath() : document_.stagePath();
    const bool needsPath = isLook ? document_.lookNeedsPath() : document_.stageNeedsPath();
    if (where == Where::Usual && !needsPath) return write(kind, file, Document::IfChanged::Refuse, then);
    const std::filesystem::path suggestion = file.empty() ? (noun + ".json").c_str()
                                             : needsPath  ? file.filename()
                                                          : file;
    const auto chosen = [=, this](const FileList& files) {
        write(kind, files.front(), Document::IfChanged::Refuse, then);
    };
    dialogs_.fileRequest = {"Save the " + noun, "Save", FileRequest::Mode::Save, {".json"}, suggestion, chosen};
}

void Files::write(FileKind kind, const std::filesystem::path& file, Document::IfChanged ifChanged, const Then& then) {
    const bool isLook = kind == FileKind::Look;
    const std::string name = io::toUtf8(file.filename());
    try {
        isLook ? document_.saveLookAs(file, ifChanged) : document_.saveStageAs(file, ifChanged);
    } catch (const Error& error) {
        if (error.problems().front().code != Document::changedOnDisk) {
            return dialogs_.ask(
                {.title = isLook ? "The look was not saved" : "The stage was not saved", .problems = error.problems()});
        }
        return dialogs_.ask(
            {.title = "Save over the changes to " + name + "?",
             .body = "Another program has changed the file since it was read. Replacing it loses those changes.",
             .answers = {{"Save as…", [this, kind, then] { save(kind, Where::Ask, then); }},
                         {"Replace the file", [=, this] { write(kind, file, Document::IfChanged::Replace, then); }},
                         {"Cancel", {}}}});
    }
    preferences_.addRecent(file);
    if (isLook && !document_.resolved().ok()) {
        dialogs_.notify("Saved " + name + ", with errors still to mend.", Tone::Warning);
    } else {
        dialogs_.notify("Saved " + name + ".");
    }
    if (then) then();
}

void Files::saveAll() {
    const auto saveStage = [this] {
        if (document_.stageDirty()) save(FileKind::Stage, Where::Usual);
    };
    if (document_.lookDirty() || (!document_.stageDirty() && document_.lookNeedsPath()))
        return save(FileKind::Look, Where::Usual, saveStage);
    document_.stageDirty() ? saveStage() : dialogs_.notify("Everything is saved.");
}

bool Files::isFitToExport() {
    std::vector<Problem> errors = errorsAmong(document_.resolved().problems);
    if (errors.empty()) return true;
    const auto show = [this, path = errors.front().path] {
        selection_.reveal(path);
        preferences_.bottomPanel = "Problems";
    };
    dialogs_.ask({.title = "The look cannot be exported",
                  .body = "A game would refuse it. Mend these first:",
                  .problems = std::move(errors),
                  .answers = {{"Show me", show}, {"Close", {}}}});
    return false;
}

void Files::newVariant() {
    // Its base must be a file of the user's, as it stands on disk.
    if (document_.lookNeedsPath()) {
        return dialogs_.ask(
            {.title = "Save this look first?",
             .body = "A variant builds on a file of your own, and this look is not one yet.",
             .answers = {{"Save…", [this] { save(FileKind::Look, Where::Ask, [this] { newVariant(); }); }},
                         {"Cancel", {}}}});
    }
    const auto make = [this](const FileList& files) {
        dialogs_.attempt("The variant was not made", [&] {
            look::Preset variant;
            variant.moveTo(files.front());
            variant.setName(io::toUtf8(files.front().stem()));
            variant.setBaseFile(document_.lookPath());
            if (const look::Resolved resolved = variant.resolve(); !resolved.ok())
                throw Error(errorsAmong(resolved.problems));
            document_.saveOutput(files.front(), variant.saveText());
            document_.open(files);
            preferences_.addRecent(files.front());
            dialogs_.notify("Made " + document_.lookName() + ". It follows its base in all that you leave alone.");
        });
    };
    guardUnsaved(AtRisk::Look, [this, make] {
        const std::filesystem::path folder = document_.lookPath().parent_path();
        std::filesystem::path suggestion = folder / lookFileWith("-variant.json");
        for (int number = 2; io::stampOf(suggestion); ++number)
            suggestion = folder / lookFileWith("-variant-" + std::to_string(number) + ".json");
        dialogs_.fileRequest = {"Name the variant of " + document_.lookName(),
                                "Make",
                                FileRequest::Mode::Save,
                                {".json"},
                                suggestion,
                                make};
    });
}

std::filesystem::path Files::lookFileWith(const std::string& ending) const {
    return io::pathFromUtf8(io::toUtf8(io::pathFromUtf8(document_.lookName()).stem()) + ending);
}

void Files::exportGrade() {
    if (!isFitToExport()) return;
    askWhereToSave("grade", ".cube", [this, look = document_.resolved().look](const std::filesystem::path& file) {
        document_.saveOutput(file, render::gradeTable(look));
        dialogs_.notify("Saved " + io::toUtf8(file.filename()) + ".");
    });
}

void Files::askWhereToSave(const std::string& noun, const std::string& ending,
                           const std::function<void(const std::filesystem::path&)>& save) {
    const auto write = [this, noun, save](const FileList& files) {
        dialogs_.attempt("The " + noun + " was not saved", [&] { save(files.front()); });
    };
    const std::filesystem::path suggestion = lookFileWith(ending);
    dialogs_.fileRequest = {"Save the " + noun, "Save", FileRequest::Mode::Save, {io::extensionOf(suggestion)},
                            suggestion,         write};
}

}  // namespace scrim::editor
