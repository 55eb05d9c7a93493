// Saving, exporting, and the autosave that outlives a crash.
#include <algorithm>
#include <utility>

#include "editor/document/document.hpp"
#include "io/outputs.hpp"
#include "stage/stage_file.hpp"

namespace scrim::editor {
namespace {

[[noreturn]] void refuseToSave(const std::filesystem::path& file, const std::string& why) {
    throw Error({{.code = "file-unwritable", .message = "Could not save: " + why, .file = io::toUtf8(file)}});
}

void refuseIfChanged(const std::filesystem::path& file, const std::filesystem::path& open, const std::string& asRead) {
    if (open.empty() || !io::stampOf(file) || !io::sameFile(file, open) || fingerprintOf(file) == asRead) return;
    throw Error({{.code = std::string(Document::changedOnDisk),
                  .message = "Another program has changed this file since it was read.",
                  .file = io::toUtf8(file)}});
}

/// Where an untitled preset is taken to be while it is in the autosave, since the current folder may differ next time.
std::filesystem::path restingPlace(const std::filesystem::path& file, const std::filesystem::path& stateFolder) {
    return file.empty() ? stateFolder / "untitled.json" : file;
}

}  // namespace

bool Document::isShipped(const std::filesystem::path& file) const {
    return isShippedIn(options_.dataFolder, file) &&
           std::find(createdFiles_.begin(), createdFiles_.end(), file) == createdFiles_.end();
}

/// `saved` is the kind of open file that is being saved, and may go over itself. No other input may be replaced.
std::filesystem::path Document::checkedTarget(const std::filesystem::path& file, FileKind saved) const {
    if (file.empty()) refuseToSave(file, "it has no name yet.");
    std::vector<io::UsedFile> inputs;
    if (saved != FileKind::Look) inputs.push_back({lookPath(), "the open look"});
    if (saved != FileKind::Look && keepsStageLook_)
        inputs.push_back({io::pathFromUtf8(stageLook_), "the stage's look"});
    if (saved != FileKind::Stage) inputs.push_back({stagePath_, "the open stage"});
    for (const std::filesystem::path& base : resolved_.baseFiles) inputs.push_back({base, "a base of the look"});
    for (const stage::AssetKey& key : stage::assetKeys(stage()))
        inputs.push_back({key.file, "a model or a sprite of the stage"});
    for (const auto& [key, asset] : scene_->assets()) {
        for (const std::filesystem::path& part : asset->model().dependencies) {
            inputs.push_back({part, "part of " + io::toUtf8(key.file.filename())});
        }
    }
    for (const io::UsedFile& input : inputs) {
        if (!input.path.empty() && io::sameFile(file, input.path))
            refuseToSave(file, "this is " + input.role + ". Choose another name.");
    }
    return io::normalPath(file);
}

void Document::refuseIfShipped(const std::filesystem::path& file) const {
    if (io::stampOf(file) && isShipped(file))
        refuseToSave(file, "this file is part of Scrim. Save a copy in another folder.");
}

void Document::write(const std::filesystem::path& file, std::string_view text) {
    refuseIfShipped(file);
    const bool isNew = !io::stampOf(file);
    try {
        io::saveFile(file, text);
    } catch (const Error&) {
        autosave();
        throw;
    }
    if (isNew) createdFiles_.push_back(file);
}

void Document::saveLookAs(const std::filesystem::path& file, IfChanged ifChanged) {
    const std::filesystem::path target = checkedTarget(file, FileKind::Look);
    if (ifChanged == IfChanged::Refuse) refuseIfChanged(target, lookPath(), lookOnDisk_.fingerprint);
    look::Preset moved = preset_;
    moved.moveTo(target);
    const std::string text = moved.saveText();
    write(target, text);

    lookMoved_ = !stageNeedsPath() && (lookMoved_ || target != lookPath()) && stageLook_ != io::toUtf8(target);
    if (target != lookPath()) keepsStageLook_ = false;
    if (target != lookPath() && !lookNeedsPath()) lastExport_.clear();
    history_.endGesture();
    history_.moveLookTo(target);
    lookOnDisk_ = {Watch(target), fingerprintOfText(text)};
    savedPreset_ = moved;
    setPreset(std::move(moved));
    savedLook_ = look_;
    autosave();
}

std::string Document::lookReference() const {
    if (keepsStageLook_) return stageLook_;
    // Most stages start from the demo, and should open wherever Scrim is installed.
    const bool isDemos = isShipped(lookPath()) && lookPath().parent_path() == io::normalPath(demoFile()).parent_path();
    if (!lookPath().empty() && !isDemos) return io::toUtf8(lookPath());
    return builtInLook(preset_.base()) ? preset_.base() : stageLook_;
}

std::string Document::stageText(const std::filesystem::path& file) const {
    stage::Stage saved = stage();
    saved.look = lookReference();
    return stage::formatStage(saved, file);
}

/// The demo's look and a new one have no file that a stage could name, and are not quite the built-in look that it
/// would name in their place. One with edits is left for the user to save.
void Document::saveLookBeside(const std::filesystem::path& stageFile) {
    const std::optional<Look> builtIn = builtInLook(lookReference());
    if (!builtIn || *builtIn == look_ || keepsStageLook_ || lookDirty_) return;
    refuseIfShipped(stageFile);
    io::checkWritable(stageFile);
    const std::string stem = io::toUtf8(stageFile.stem()) + ".look";
    std::filesystem::path file = stageFile.parent_path() / io::pathFromUtf8(stem + ".json");
    std::error_code ignored;
    for (int number = 2; std::filesystem::exists(std::filesystem::symlink_status(file, ignored)); ++number)
        file.replace_filename(io::pathFromUtf8(stem + std::to_string(number) + ".json"));
    saveLookAs(file);
    notify(Notice::Kind::Info, "The stage's look is saved beside it, as " + lookName() + ".");
}

void Document::saveStageAs(const std::filesystem::path& file, IfChanged ifChanged) {
    const std::filesystem::path target = checkedTarget(file, FileKind::Stage);
    if (ifChanged == IfChanged::Refuse) refuseIfChanged(target, stagePath_, stageOnDisk_.fingerprint);
    saveLookBeside(target);
    const std::string text = stageText(target);
    write(target, text);

    history_.endGesture();
    stagePath_ = target;
    stageOnDisk_ = {Watch(target), fingerprintOfText(text)};
    savedStage_ = stage();
    stageLook_ = lookReference();
    lookMoved_ = false;
    stageWarnings_.clear();
    stage::parseStage(text, target, stageWarnings_);
    refresh();
    autosave();
}

void Document::exportLook(const std::filesystem::path& file) {
    if (!resolved_.ok()) throw Error(errorsAmong(resolved_.problems));
    saveOutput(file, scrim::exportLook(resolved_.look));
    lastExport_ = io::normalPath(file);
}

void Document::saveOutput(const std::filesystem::path& file, std::string_view bytes) {
    write(checkedTarget(file, FileKind::Unknown), bytes);
}

std::filesystem::path Document::claimOutput(const std::filesystem::path& file) {
    std::filesystem::path target = checkedTarget(file, FileKind::Unknown);
    refuseIfShipped(target);
    io::checkWritable(target);
    if (!io::stampOf(target)) createdFiles_.push_back(target);
    return target;
}

void Document::autosave() {
    autosaved_ = revisions_;
    autosaveDue_.reset();
    if (options_.stateFolder.empty()) return;
    if (!dirty()) return autosave_.clear();
    look::Preset resting = preset_;
    resting.moveTo(restingPlace(lookPath(), options_.stateFolder));
    try {
        autosave_.write({{lookPath(), resting.saveText(), lookDirty_, lookOnDisk_.fingerprint},
                         {stagePath_, stageText({}), stageDirty_, stageOnDisk_.fingerprint}});
        autosaveFailed_ = false;
    } catch (const Error& error) {
        if (std::exchange(autosaveFailed_, true)) return;
        notify(Notice::Kind::Warning,
               std::string("Autosave is not working, so a crash would lose your edits.\n") + error.what());
    }
}

void Document::discardUnsaved() {
    autosave_.stop();
}

void Document::restoreRecovery() {
    if (!recovery()) return;
    const Recovery work = *recovery();
    look::Preset preset;
    std::vector<Problem> problems;
    stage::Stage recovered = stage::parseStage(work.stage.text, work.stage.file, problems);
    try {
        if (look::hasErrors(problems)) throw Error(problems);
        preset = look::Preset::parse(work.look.text, restingPlace(work.look.file, options_.stateFolder));
        preset.moveTo(work.look.file);
    } catch (const Error& error) {
        return notifyOf(error.problems());
    }

    // First what was saved, so that the edits are unsaved again and one step of undo.
    cancelLoads();
    look::Preset savedPreset = work.look.dirty ? look::Preset() : preset;
    savedPreset.moveTo(work.look.file);
    stage::Stage savedStage = work.stage.dirty ? stage::Stage() : recovered;
    problems.clear();
    try {
        if (work.look.dirty) savedPreset.setBase(preset.base());
        if (!work.look.file.empty()) savedPreset = look::Preset::open(work.look.file);
    } catch (const Error& error) {
        notifyOf(error.problems());
    }
    try {
        if (!work.stage.file.empty()) savedStage = stage::readStage(work.stage.file, problems);
    } catch (const Error& error) {
        notifyOf(error.problems());
    }
    const std::string namedLook = std::exchange(recovered.look, savedStage.look);
    adoptLook(savedPreset, {Watch(work.look.file), work.look.fingerprint});
    adoptStage(work.stage.dirty ? recovered : savedStage, work.stage.file, problems,
               {Watch(work.stage.file), work.stage.fingerprint});
    if (work.stage.dirty && recovered != savedStage) history_.record({"Recover the stage", savedStage}, recovered, {});
    savedStage_ = savedStage;
    if (work.look.dirty) editLook("Recover the look", [&](look::Preset& edited) { edited = preset; });
    keepsStageLook_ = !namedLook.empty() && namedLook == stageLook_ && namedLook != lookReference();
    lookMoved_ = work.stage.dirty && !stageNeedsPath() && stageLook_ != lookReference();
    // What was pulled in since the crash is an outside change like any other.
    if (fingerprintOf(work.look.file) != work.look.fingerprint) reloadLook(false);
    if (fingerprintOf(work.stage.file) != work.stage.fingerprint) reloadStage(false);
    refresh();
    autosave_.adoptRecovery();
}

}  // namespace scrim::editor
