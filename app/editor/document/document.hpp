// The open work: one look preset and one stage, with their edits, files and models. It knows nothing of windows.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "editor/document/arrivals.hpp"
#include "editor/document/asset_store.hpp"
#include "editor/document/autosave.hpp"
#include "editor/document/file_kind.hpp"
#include "editor/document/history.hpp"
#include "editor/document/jobs.hpp"
#include "editor/document/notice.hpp"
#include "editor/document/watch.hpp"
#include "look/preset.hpp"
#include "stage/scene.hpp"

namespace scrim::editor {

/// Use it from one thread. Only saving and exporting throw; all else that fails leaves a Notice, and the work as it
/// was.
class Document {
public:
    struct Options {
        /// Holds assets/demo.json and presets/, which are never saved over. io::dataFolder() in the editor.
        std::filesystem::path dataFolder;
        /// For autosaves; with none there are none. io::stateFolder() in the editor.
        std::filesystem::path stateFolder;
        /// Called on another thread when poll() has something new.
        std::function<void()> wake;
    };

    /// Starts with an empty stage under the look `diorama`.
    explicit Document(Options options);
    /// Unsaved edits stay in the autosave, and are offered back next time, unless discardUnsaved() was called.
    ~Document();

    /// Takes in finished loads and changes on disk, and autosaves. Call it every frame, and at least every
    /// `pollInterval` while idle. Returns whether anything to be seen has changed.
    bool poll(Clock::time_point now = Clock::now());
    static constexpr std::chrono::milliseconds pollInterval{250};
    std::vector<Notice> takeNotices();

    // Opening. Models load on another thread, and the open work stays until they are in.

    /// Whether a stage that is opened without a look brings the one that it names.
    enum class StageLook { Take, Leave };
    /// Any mix of stages, looks, models and sprite images; with none, the demo. A stage or a look takes the place of
    /// the open one, so ask first if wouldLoseWork(). Models are one step of undo: they take the place of the demo's
    /// and are arranged, or else join the stage.
    void open(std::span<const std::filesystem::path> files, StageLook stageLook = StageLook::Take);
    bool wouldLoseWork(std::span<const std::filesystem::path> files) const;
    /// Adds models or sprite images as one step of undo, and removes nothing. Pieces keep their own scale.
    void addModels(const std::vector<std::filesystem::path>& files, stage::Role role);
    /// Asked when models are to join the open stage, if it is set.
    std::function<Landing()> landing;
    /// Those that have just joined it.
    std::vector<stage::ItemRef> takeAddedItems() { return std::exchange(addedItems_, {}); }
    /// An empty stage, and an untitled preset on a built-in look, with smooth edges. Ask first if they are dirty.
    void newStage();
    void newLook(std::string_view builtIn);
    /// The one that is running comes first.
    std::vector<JobStatus> loads() const { return jobs_.status(); }
    void cancelLoads();
    /// Waits for them all and takes them in.
    void finishLoads();
    /// Loads every model again, those that failed or were cancelled too.
    void reloadModels();
    /// Models that are loaded elsewhere, and need not be again. It may be null.
    const AssetStore* lender = nullptr;
    const AssetStore& assets() const { return assets_; }

    // What is open.

    const look::Preset& preset() const { return preset_; }
    /// The preset's values and problems as they stand.
    const look::Resolved& resolved() const { return resolved_; }
    /// What to draw with: where the preset has an error, the last valid value.
    const Look& look() const { return look_; }
    const stage::Stage& stage() const { return scene_->stage(); }
    const stage::Scene& scene() const { return *scene_; }
    /// For work on other threads, and to hold on to across edits.
    std::shared_ptr<const stage::Scene> sharedScene() const { return scene_; }
    /// Of the look, the stage and the models.
    const std::vector<Problem>& problems() const { return problems_; }

    /// Each grows when what it names changes.
    struct Revisions {
        std::uint64_t look = 0;    ///< preset(), resolved() or look().
        std::uint64_t stage = 0;   ///< scene(), for any reason.
        std::uint64_t models = 0;  ///< The scene's assets.
        std::uint64_t opened = 0;  ///< Another stage was opened or arranged: go to its camera and to time 0.

        bool operator==(const Revisions&) const = default;
    };
    const Revisions& revisions() const { return revisions_; }

    // Editing. Edits in a row with one non-empty `mergeKey` are one step of undo, until endGesture(). An edit that
    // changes nothing is no step. References from stage() and scene() do not outlast an edit or a poll().

    void editLook(std::string label, const std::function<void(look::Preset&)>& edit, std::string_view mergeKey = {});
    /// An edit that would leave a stage which cannot be opened (a scale of 0) is refused, with a notice.
    bool editStage(std::string label, const std::function<void(stage::Stage&)>& edit, std::string_view mergeKey = {});
    void endGesture() { history_.endGesture(); }
    /// Takes the unfinished gesture back, as Escape does during a drag.
    void cancelGesture();
    /// Scales an item by stage::fitFactor(), if it has one.
    void fit(stage::ItemRef item);
    /// Renames a group of the look, and moves the stage's members with it, as one step of undo. False, with nothing
    /// changed, where Preset::renameGroup() refuses.
    bool renameGroup(const std::string& from, std::string_view to);
    /// Runs stage::arrange() on another thread.
    void arrange();

    /// Nothing if there is no such step.
    std::optional<std::string> undoLabel() const { return history_.undoLabel(); }
    std::optional<std::string> redoLabel() const { return history_.redoLabel(); }
    void undo();
    void redo();

    // Saving. These throw scrim::Error, and then the old file is whole and the edits are still here.

    bool lookDirty() const { return lookDirty_; }
    bool stageDirty() const { return stageDirty_; }
    bool dirty() const { return lookDirty_ || stageDirty_; }
    /// Empty if it has never been saved.
    const std::filesystem::path& lookPath() const { return preset_.file(); }
    const std::filesystem::path& stagePath() const { return stagePath_; }
    /// "forest.json", or what to call one that has no file.
    std::string lookName() const;
    std::string stageName() const { return stagePath_.empty() ? "untitled stage" : io::toUtf8(stagePath_.filename()); }
    /// Whether Save must ask where: it is untitled, or one of Scrim's own files.
    bool lookNeedsPath() const { return lookPath().empty() || isShipped(lookPath()); }
    bool stageNeedsPath() const { return stagePath_.empty() || isShipped(stagePath_); }
    /// The preset as it was opened or last saved.
    const look::Preset& savedPreset() const { return savedPreset_; }
    const Look& savedLook() const { return savedLook_; }

    /// What a save does if the open file is no longer as it was last read. Refusing has the code `changedOnDisk`.
    enum class IfChanged { Refuse, Replace };
    static constexpr std::string_view changedOnDisk = "changed-on-disk";
    /// A preset is saved with its invalid values, to be mended later.
    void saveLook() { saveLookAs(lookPath()); }
    void saveLookAs(const std::filesystem::path& file, IfChanged ifChanged = IfChanged::Refuse);
    /// The saved stage names the open look, so save that first. One without a file or edits is saved beside it.
    void saveStage() { saveStageAs(stagePath_); }
    void saveStageAs(const std::filesystem::path& file, IfChanged ifChanged = IfChanged::Refuse);
    /// Refuses a look that has errors, with all of them.
    void exportLook(const std::filesystem::path& file);
    /// For a picture or any other file that is made from the work. It never replaces one that the work is read from.
    void saveOutput(const std::filesystem::path& file, std::string_view bytes);
    /// The checks of saveOutput(), for a file that the caller will write. Returns its full path.
    std::filesystem::path claimOutput(const std::filesystem::path& file);
    /// Where this look was last exported to; empty once another is opened, or it is saved under another name.
    const std::filesystem::path& lastExport() const { return lastExport_; }
    /// For "Don't save" on quitting: removes the autosave, and makes no other.
    void discardUnsaved();

    // Questions for the user.

    /// A file that has changed on disk while it has unsaved edits here. Nothing happens until it is settled.
    std::optional<std::filesystem::path> outsideChange() const;
    enum class Keep { Mine, Theirs };
    /// Taking theirs can be undone.
    void settleOutsideChange(Keep keep);

    /// Edits that an editor which is no longer running never saved; null if there are none.
    const Recovery* recovery() const { return autosave_.recovery(); }
    /// Opens them, unsaved, in place of what is open.
    void restoreRecovery();
    void discardRecovery() { autosave_.discardRecovery(); }

private:
    /// A stage, a look and models that arrive together.
    struct Opening;
    /// How an open file stands to the one on disk.
    struct OnDisk {
        Watch watch;
        std::string fingerprint;  ///< Of the version that was last taken in or written.
        bool conflicts = false;
        /// Why it no longer opens. What is here is then the only good copy, and counts as unsaved.
        std::vector<Problem> problems;

        /// Call it before reading the file, so that a change in between counts as news.
        static OnDisk now(const std::filesystem::path& file) { return {Watch(file), fingerprintOf(file)}; }
    };

    // document.cpp
    void setPreset(look::Preset preset);
    void resolveLook();
    void setStage(stage::Stage stage);
    void apply(std::vector<Step> steps);
    void refresh();
    void notify(Notice notice);
    void notify(Notice::Kind kind, std::string text) { notify(Notice{kind, std::move(text)}); }
    void notifyOf(const std::vector<Problem>& problems) {
        if (!problems.empty()) notify(noticeOf(problems));
    }

    // opening.cpp
    void readFiles(Opening& opening, std::span<const std::filesystem::path> files);
    void startOpening(Opening opening);
    void finishOpening(const Opening& opening);
    void adoptLook(look::Preset preset, OnDisk onDisk);
    void adoptStage(stage::Stage stage, const std::filesystem::path& file, std::vector<Problem> warnings,
                    OnDisk onDisk);
    void loadMissingAssets();
    void loadAsset(const stage::AssetKey& key);
    void prepareRays(const LoadedAsset& loaded);
    std::filesystem::path demoFile() const { return options_.dataFolder / "assets" / "demo.json"; }

    // saving.cpp
    bool isShipped(const std::filesystem::path& file) const;
    std::filesystem::path checkedTarget(const std::filesystem::path& file, FileKind saved) const;
    void write(const std::filesystem::path& file, std::string_view text);
    void refuseIfShipped(const std::filesystem::path& file) const;
    void saveLookBeside(const std::filesystem::path& stageFile);
    std::string lookReference() const;
    std::string stageText(const std::filesystem::path& file) const;
    void autosave();

    // reloading.cpp
    void checkFiles();
    void reloadLook(bool overEdits);
    void reloadStage(bool overEdits);

    Options options_;

    look::Preset preset_;
    look::Resolved resolved_;
    Look look_;
    look::Preset savedPreset_;
    Look savedLook_;
    bool lookDirty_ = false;
    std::filesystem::path lastExport_;

    std::shared_ptr<const stage::Scene> scene_;
    std::filesystem::path stagePath_;
    stage::Stage savedStage_;
    std::vector<Problem> stageWarnings_;
    std::string stageLook_;   ///< The look that the stage's file names.
    bool lookMoved_ = false;  ///< That look has since been saved under another name.
    /// That look could not be opened, and the user has chosen no other, so the stage goes on naming it.
    bool keepsStageLook_ = false;
    bool stageDirty_ = false;

    OnDisk lookOnDisk_;
    OnDisk stageOnDisk_;
    Watch bases_;
    Clock::time_point nextCheck_;
    std::vector<std::filesystem::path> createdFiles_;

    AssetStore assets_;
    History history_;
    Autosave autosave_;
    std::optional<Revisions> autosaved_;
    std::optional<Clock::time_point> autosaveDue_;
    bool autosaveFailed_ = false;

    Revisions revisions_;
    bool changed_ = false;
    std::vector<Problem> problems_;
    std::vector<Notice> notices_;
    std::vector<stage::ItemRef> addedItems_;

    Jobs jobs_;
};

}  // namespace scrim::editor
