#include "editor/shell/document_link.hpp"

#include <algorithm>

#include "editor/editing/identity.hpp"
#include "editor/session/comparison.hpp"
#include "editor/widgets/rail_meter.hpp"

namespace scrim::editor {

void DocumentLink::update() {
    const Document& document = workspace_.document;
    if (!seen_ || seen_->look != document.revisions().look) followLook();
    if (!seen_ || seen_->stage != document.revisions().stage || seen_->opened != document.revisions().opened) {
        followStage();
    }
    seen_ = document.revisions();
    scene_ = document.sharedScene();
    selection_ = workspace_.selection;

    // Saving is no edit, yet it changes what "saved" is.
    std::optional<Comparison>& comparison = workspace_.preview.comparison;
    if (comparison && comparison->source == Comparison::Source::Saved) comparison->look = document.savedLook();
    workspace_.preview.adaptsScale = workspace_.preferences.adaptiveScale;
    workspace_.window.setTitle((document.dirty() ? "*" : "") + workspace_.lookName() + " on " + workspace_.stageName() +
                               " - Scrim");
    showNotices();
    if (workspace_.hasDialog()) return;
    askAboutOutsideChange();
    offerRecovery();
}

void DocumentLink::followLook() {
    const Document& document = workspace_.document;
    workspace_.preview.setLook(document.look());
    // Every rail starts off, so at the very start an edit would show nothing.
    Playback& playback = workspace_.preview.playback;
    if (const std::optional<float> wait = secondsUntilShown(workspace_); wait && playback.time == 0) {
        playback.seek(*wait + 1 / Playback::framesPerSecond);
    }
    const std::optional<Comparison>& comparison = workspace_.preview.comparison;
    if (comparison && comparison->source == Comparison::Source::Base) compareWithBase(workspace_);
}

void DocumentLink::followStage() {
    const Document& document = workspace_.document;
    Preview& preview = workspace_.preview;
    preview.setScene(document.sharedScene());
    // Whoever edits the stage and then selects has the new stage in mind already.
    if (selection_ && selection_ == workspace_.selection && scene_->stage().has(*selection_)) {
        const std::optional<stage::ItemRef> same = sameItemIn(document.stage(), scene_->stage(), *selection_);
        workspace_.selection = same;
        if (!same) workspace_.select(std::nullopt);
    }
    if (workspace_.selection && !document.stage().has(*workspace_.selection)) workspace_.select(std::nullopt);
    if (seen_ && seen_->opened == document.revisions().opened) return;

    workspace_.select(std::nullopt);
    workspace_.drawingProblems.clear();
    preview.freeView.reset();
    preview.playback.time = 0;
    preview.playback.playing = preview.playback.duration > 0;
}

void DocumentLink::showNotices() {
    const std::vector<Problem>& problems = workspace_.document.problems();
    for (Notice& notice : workspace_.document.takeNotices()) {
        // An error stops the user only if it would otherwise be gone in a moment, and never in the middle of a drag.
        const bool staysListed = std::any_of(problems.begin(), problems.end(), [&](const Problem& problem) {
            return notice.text.find(problem.message) != std::string::npos;
        });
        if (notice.kind == Notice::Kind::Error && !staysListed && !ImGui::IsAnyMouseDown()) {
            workspace_.messages.ask({.title = "That did not work", .body = std::move(notice.text)});
        } else {
            const bool plain = notice.kind == Notice::Kind::Info;
            workspace_.messages.notify(std::move(notice.text), plain ? Messages::Tone::Plain : Messages::Tone::Warning);
        }
    }
}

void DocumentLink::askAboutOutsideChange() {
    Document& document = workspace_.document;
    const std::optional<std::filesystem::path> file = document.outsideChange();
    if (!file) return;
    workspace_.messages.ask(
        {.title = io::toUtf8(file->filename()) + " has changed on disk",
         .body = "It also has edits here that are not saved. If you load the file, Undo brings your edits back.",
         .answers = {{"Keep my edits", [&document] { document.settleOutsideChange(Document::Keep::Mine); }},
                     {"Load the file", [&document] { document.settleOutsideChange(Document::Keep::Theirs); }}},
         .escapable = false});
}

void DocumentLink::offerRecovery() {
    Document& document = workspace_.document;
    const Recovery* recovery = document.recovery();
    if (!recovery || std::exchange(offeredRecovery_, true)) return;
    const auto name = [](const Recovery::Part& part, const char* untitled) {
        return part.file.empty() ? untitled : io::toUtf8(part.file.filename());
    };
    std::string edited = recovery->look.dirty ? name(recovery->look, "an untitled look") : "";
    if (recovery->stage.dirty) edited += (edited.empty() ? "" : " and ") + name(recovery->stage, "an untitled stage");
    workspace_.messages.ask({.title = "Restore your unsaved work?",
                             .body = "Scrim stopped before your changes to " + edited +
                                     " were saved. They were last kept " + describeAge(recovery->written) + ".",
                             .answers = {{"Restore", [&document] { document.restoreRecovery(); }},
                                         {"Discard", [&document] { document.discardRecovery(); }},
                                         {"Not now", {}}}});
}

}  // namespace scrim::editor
