// The document's state and its edits. Its files are in opening.cpp, saving.cpp and reloading.cpp.
#include "editor/document/document.hpp"

#include <algorithm>
#include <utility>

#include "json/keys.hpp"
#include "stage/arrange.hpp"
#include "stage/stage_file.hpp"

namespace scrim::editor {
namespace {

constexpr std::chrono::seconds autosaveDelay{1};
/// Models that the stage no longer uses, kept for undo.
constexpr std::size_t spareAssets = 6;

/// `resolved.look`, but with the values of `last` where the preset has an error.
Look withLastValid(const look::Preset& preset, const look::Resolved& resolved, const Look& last) {
    const auto isOfBase = [&](const Problem& problem) {
        return problem.severity == Severity::Error &&
               (problem.path == "base" || (!problem.file.empty() && problem.file != io::toUtf8(preset.file())));
    };
    const bool baseIsBroken = std::any_of(resolved.problems.begin(), resolved.problems.end(), isOfBase);
    Look result = baseIsBroken ? last : resolved.look;
    for (const look::Section& section : baseIsBroken ? look::sections() : std::span<const look::Section>()) {
        for (const look::Field& field : section.fields) {
            const look::Key key{&section, &field};
            if (preset.isOverridden(key)) look::setValue(result, key, look::valueOf(resolved.look, key));
        }
    }
    for (const Problem& problem : resolved.problems) {
        const auto key = problem.severity == Severity::Error ? look::findKey(problem.path) : std::nullopt;
        if (key) look::setValue(result, *key, look::valueOf(last, *key));
    }
    return result;
}

}  // namespace

Document::Document(Options options)
    : options_(std::move(options)),
      scene_(std::make_shared<const stage::Scene>()),
      autosave_(options_.stateFolder.empty() ? std::filesystem::path() : options_.stateFolder / "autosave"),
      jobs_(options_.wake) {
    adoptLook(look::Preset::open("diorama"), {});  // As `scrim render` draws a stage that names no look.
}

Document::~Document() {
    autosave();
}

bool Document::poll(Clock::time_point now) {
    changed_ |= jobs_.poll();
    if (now >= nextCheck_) {
        // A little early, so that a caller who waits one interval never just misses it.
        nextCheck_ = now + pollInterval * 4 / 5;
        checkFiles();
    }
    if (revisions_ != autosaved_ && !autosaveDue_) autosaveDue_ = now + autosaveDelay;
    if (autosaveDue_ && now >= *autosaveDue_) autosave();
    return std::exchange(changed_, false);
}

std::vector<Notice> Document::takeNotices() {
    return std::exchange(notices_, {});
}

void Document::notify(Notice notice) {
    if (notices_.empty() || notices_.back().text != notice.text) notices_.push_back(std::move(notice));
    changed_ = true;
}

std::string Document::lookName() const {
    if (!lookPath().empty()) return io::toUtf8(lookPath().filename());
    const std::string base = io::toUtf8(io::pathFromUtf8(preset_.base()).stem());
    return base.empty() ? "neutral" : base;
}

void Document::setPreset(look::Preset preset) {
    preset_ = std::move(preset);
    resolveLook();
}

void Document::resolveLook() {
    resolved_ = preset_.resolve();
    look_ = withLastValid(preset_, resolved_, look_);
    bases_.setFiles(resolved_.baseFiles);
    ++revisions_.look;
    refresh();
}

void Document::setStage(stage::Stage stage) {
    const std::vector<stage::AssetKey> keys = stage::assetKeys(stage);
    stage::Assets assets = assets_.loaded(keys);
    assets_.keepOnly(keys, spareAssets);
    if (assets != scene_->assets()) ++revisions_.models;
    scene_ = std::make_shared<const stage::Scene>(std::move(stage), std::move(assets));
    ++revisions_.stage;
    refresh();
    loadMissingAssets();
}

void Document::refresh() {
    const std::pair wereDirty(lookDirty_, stageDirty_);
    lookDirty_ = !(preset_ == savedPreset_) || !lookOnDisk_.problems.empty();
    stageDirty_ = stage() != savedStage_ || lookMoved_ || !stageOnDisk_.problems.empty();
    // A file that is lost from the disk makes work unsaved without any edit.
    if (wereDirty != std::pair(lookDirty_, stageDirty_)) autosaved_.reset();
    problems_ = resolved_.problems;
    for (const std::vector<Problem>& more :
         {lookOnDisk_.problems, stageOnDisk_.problems, stageWarnings_, assets_.failures(stage::assetKeys(stage())),
          warningsOf(*scene_, stagePath_)}) {
        problems_.insert(problems_.end(), more.begin(), more.end());
    }
    changed_ = true;
}

void Document::editLook(std::string label, const std::function<void(look::Preset&)>& edit, std::string_view mergeKey) {
    look::Preset edited = preset_;
    edit(edited);
    if (edited == preset_) return;
    history_.record({std::move(label), preset_}, edited, mergeKey);
    setPreset(std::move(edited));
}

bool Document::editStage(std::string label, const std::function<void(stage::Stage&)>& edit, std::string_view mergeKey) {
    stage::Stage edited = stage();
    edit(edited);
    if (edited == stage()) return true;
    if (const std::vector<Problem> errors = stage::errorsOf(edited); !errors.empty()) {
        notifyOf(errors);
        return false;
    }
    history_.record({std::move(label), stage()}, edited, mergeKey);
    setStage(std::move(edited));
    return true;
}

void Document::fit(stage::ItemRef item) {
    editStage("Fit scale", [&](stage::Stage& edited) {
        if (const std::optional<Problem> note = stage::fit(edited, scene_->assets(), item)) {
            notify(Notice::Kind::Info, stage::displayName(edited[item]) + ": " + note->message);
        }
    });
}

bool Document::renameGroup(const std::string& from, std::string_view to) {
    const std::string label = "Rename a group";
    look::Preset renamed = preset_;
    if (!renamed.renameGroup(from, to)) return false;
    if (renamed == preset_) return true;
    stage::Stage moved = stage();
    for (const stage::Role role : {stage::Role::Character, stage::Role::Level}) {
        for (stage::Item& item : moved.items(role)) {
            if (json::sameKey(item.group, from)) item.group = json::trim(to);
        }
    }
    editLook(label, [&](look::Preset& preset) { preset = renamed; });
    if (moved != stage() && editStage(label, [&](stage::Stage& edited) { edited = moved; })) history_.pairLastSteps();
    return true;
}

void Document::apply(std::vector<Step> steps) {
    for (Step& step : steps) {
        if (auto* preset = std::get_if<look::Preset>(&step.state)) {
            setPreset(std::move(*preset));
        } else {
            setStage(std::get<stage::Stage>(std::move(step.state)));
        }
    }
}

void Document::cancelGesture() {
    if (std::optional<Step> step = history_.takeGesture()) apply({std::move(*step)});
}

void Document::undo() {
    apply(history_.undo(preset_, stage()));
}

void Document::redo() {
    apply(history_.redo(preset_, stage()));
}

}  // namespace scrim::editor
