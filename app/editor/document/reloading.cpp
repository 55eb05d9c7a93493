// Following files that other programs change.
#include <utility>

#include "editor/document/document.hpp"
#include "stage/stage_file.hpp"

namespace scrim::editor {
namespace {

std::vector<Problem> asWarningsOfDisk(const Error& error) {
    std::vector<Problem> problems = error.problems();
    for (Problem& problem : problems) {
        problem.severity = Severity::Warning;
        problem.message += " The version that is open stays.";
    }
    return problems;
}

std::string reloadedText(const std::filesystem::path& file) {
    return "Reloaded " + io::toUtf8(file.filename()) + ".";
}

}  // namespace

void Document::checkFiles() {
    if (!lookOnDisk_.watch.settledChanges().empty()) reloadLook(false);
    if (!stageOnDisk_.watch.settledChanges().empty()) reloadStage(false);
    if (const std::vector<std::filesystem::path> bases = bases_.settledChanges(); !bases.empty()) {
        resolveLook();
        savedLook_ = lookDirty_ ? savedPreset_.resolve().look : look_;
        resolved_.ok() ? notify(Notice::Kind::Info, reloadedText(bases.front())) : notifyOf(resolved_.problems);
    }
    for (const stage::AssetKey& key : assets_.changed(stage::assetKeys(stage()))) loadAsset(key);
}

void Document::reloadLook(bool overEdits) {
    lookOnDisk_.conflicts = false;
    lookOnDisk_.problems.clear();
    try {
        const std::string fingerprint = fingerprintOf(lookPath());
        look::Preset theirs = look::Preset::open(lookPath());
        const bool isNews = fingerprint != lookOnDisk_.fingerprint || overEdits;
        const bool differs = !(theirs == preset_);
        lookOnDisk_.conflicts = isNews && differs && !overEdits && !(preset_ == savedPreset_);
        if (isNews && !lookOnDisk_.conflicts) {
            if (differs) history_.record({"Reload the look", preset_}, theirs, {});
            if (differs && !overEdits) notify(Notice::Kind::Info, reloadedText(lookPath()));
            lookOnDisk_.fingerprint = fingerprint;
            savedPreset_ = theirs;
            setPreset(std::move(theirs));
            savedLook_ = look_;
        }
    } catch (const Error& error) {
        lookOnDisk_.problems = asWarningsOfDisk(error);
        notifyOf(lookOnDisk_.problems);
    }
    refresh();
}

void Document::reloadStage(bool overEdits) {
    stageOnDisk_.conflicts = false;
    stageOnDisk_.problems.clear();
    try {
        const std::string fingerprint = fingerprintOf(stagePath_);
        std::vector<Problem> warnings;
        stage::Stage theirs = stage::readStage(stagePath_, warnings);
        // Which look it names is kept apart from the edits, as the open look may be another.
        const std::string theirLook = std::exchange(theirs.look, stage().look);
        const bool isNews = fingerprint != stageOnDisk_.fingerprint || overEdits;
        const bool differs = theirs != stage();
        stageOnDisk_.conflicts = isNews && differs && !overEdits && stage() != savedStage_;
        if (isNews && !stageOnDisk_.conflicts) {
            if (differs) history_.record({"Reload the stage", stage()}, theirs, {});
            if (differs && !overEdits) notify(Notice::Kind::Info, reloadedText(stagePath_));
            stageOnDisk_.fingerprint = fingerprint;
            savedStage_ = theirs;
            setStage(std::move(theirs));
        }
        stageWarnings_ = std::move(warnings);
        if (std::exchange(stageLook_, theirLook) != theirLook && !theirLook.empty()) {
            keepsStageLook_ = true;  // Until it has opened.
            const std::filesystem::path named = io::pathFromUtf8(theirLook);
            if (!lookDirty_) open({&named, 1});
        }
    } catch (const Error& error) {
        stageOnDisk_.problems = asWarningsOfDisk(error);
        notifyOf(stageOnDisk_.problems);
    }
    refresh();
}

std::optional<std::filesystem::path> Document::outsideChange() const {
    if (lookOnDisk_.conflicts) return lookPath();
    return stageOnDisk_.conflicts ? std::optional(stagePath_) : std::nullopt;
}

void Document::settleOutsideChange(Keep keep) {
    // Keeping mine is taking theirs as what is saved, and then going back.
    if (lookOnDisk_.conflicts) {
        const look::Preset mine = preset_;
        reloadLook(true);
        if (keep == Keep::Mine && !(mine == preset_)) undo();
    } else if (stageOnDisk_.conflicts) {
        const stage::Stage mine = stage();
        reloadStage(true);
        if (keep == Keep::Mine && mine != stage()) undo();
    }
}

}  // namespace scrim::editor
