#pragma once

#include <future>
#include <map>

#include "editor/document/document.hpp"
#include "editor/session/family_files.hpp"
#include "editor/session/preferences.hpp"

namespace scrim::editor {

struct FamilyLook {
    std::filesystem::path file;  ///< Empty for an untitled one.
    std::string name;
    std::optional<look::Preset> preset;  ///< Nothing if it does not open.
    look::Resolved resolved;             ///< With the unsaved edits of the open look, where that is a base.
    bool isOpen = false;
    bool buildsOnOpen = false;
    bool isUsers = true;  ///< As against untitled, or one of Scrim's.
};

struct FamilyStage {
    std::filesystem::path file;  ///< Empty for an untitled one.
    std::string name;
    std::shared_ptr<const stage::Scene> scene;  ///< Null until its models are in, and if there are errors.
    std::vector<Problem> errors;
    bool isOpen = false;
    std::shared_ptr<const FamilyFile> source;  ///< What the scene was made from, unless it is the open one.
};

/// The looks in the open look's folder and the stages in the open stage's, as they stand on disk and in the editor.
/// Where one of the two is untitled or Scrim's own, the other's folder serves for both.
class Family {
public:
    static constexpr std::size_t mostLooks = 64;
    static constexpr std::size_t mostStages = 32;

    Family(Document& document, const Preferences& preferences, std::function<void()> wake);
    ~Family();

    /// Takes in news from the disk. Returns whether there is any.
    bool poll();
    /// Once a frame. The other stages' models are loaded only while `needsScenes`.
    void advance(bool needsScenes);
    /// Brings the looks up to date now, at the cost of a wait for the disk.
    void refresh();

    /// Bases before their variants, and no exports. The open look and the open stage are always among them.
    const std::vector<FamilyLook>& looks() const { return looks_; }
    const std::vector<FamilyStage>& stages() const { return stages_; }
    /// Whether one of the looks is built on another file.
    bool hasVariants() const;
    /// Whether the folders hold more than is listed.
    bool overflows() const { return looksOverflow_ || stagesOverflow_ || files_.size() == mostFamilyFiles; }
    /// Each grows when that list changes.
    std::uint64_t looksRevision() const { return looksRevision_; }
    std::uint64_t stagesRevision() const { return stagesRevision_; }

private:
    std::vector<std::filesystem::path> folders() const;
    void followOpenFiles();
    void listLooks();
    void resolveLooks(bool all);
    void dropExports();
    void listStages(bool needsScenes);
    FamilyStage stageOf(const std::shared_ptr<const FamilyFile>& file, bool needsScene);
    void load(const stage::AssetKey& key);

    Document& document_;
    const Preferences& preferences_;

    // What the lists were made from.
    std::filesystem::path openLook_;
    std::filesystem::path openStage_;
    std::filesystem::path lookFolder_;
    std::filesystem::path stageFolder_;
    Document::Revisions revisions_;
    std::map<std::filesystem::path, std::filesystem::path> exports_;
    std::filesystem::path lastExport_;
    FamilyFiles files_;
    bool looksAreOld_ = true;
    bool stagesAreOld_ = true;
    bool hadScenes_ = false;

    std::vector<FamilyLook> looks_;
    std::vector<FamilyStage> stages_;
    bool looksOverflow_ = false;
    bool stagesOverflow_ = false;
    std::uint64_t looksRevision_ = 0;
    std::uint64_t stagesRevision_ = 0;

    Clock::time_point nextScan_;
    Clock::time_point nextResolving_;
    Watch bases_;
    std::future<FamilyFiles> scan_;
    bool scanIsOutdated_ = false;
    AssetStore assets_;
    std::vector<stage::AssetKey> watchedAssets_;  ///< The document watches its own.
    Jobs loads_;
};

}  // namespace scrim::editor
