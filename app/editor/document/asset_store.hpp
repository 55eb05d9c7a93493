#pragma once

#include <map>
#include <memory>
#include <vector>

#include "editor/document/jobs.hpp"
#include "editor/document/watch.hpp"
#include "stage/assets.hpp"

namespace scrim::editor {

/// What came of loading one asset.
struct LoadedAsset {
    stage::AssetKey key;
    std::shared_ptr<const stage::Asset> asset;  ///< Null if it failed.
    std::vector<Problem> problems;              ///< Why.
    Watch watch;
};

/// For a job's work. It throws only model::Cancelled.
LoadedAsset loadWatched(const stage::AssetKey& key, const Jobs::Report& report);

/// The editor's models: loaded, on their way or failed, and whether their files have changed since.
class AssetStore {
public:
    /// Whether it is any of the three.
    bool knows(const stage::AssetKey& key) const { return entries_.contains(key); }
    /// Returns false if it is on its way already.
    bool beginLoading(const stage::AssetKey& key);
    /// A load that failed leaves the old model, if there is one. Returns the problems, if so.
    std::vector<Problem> take(LoadedAsset loaded);
    void cancelLoading(const stage::AssetKey& key);

    stage::Assets loaded(const std::vector<stage::AssetKey>& keys) const;
    /// The same with their watches, for another store to take.
    std::vector<LoadedAsset> lend(const std::vector<stage::AssetKey>& keys) const;
    std::vector<Problem> failures(const std::vector<stage::AssetKey>& keys) const;
    /// Those whose files have changed on disk.
    std::vector<stage::AssetKey> changed(const std::vector<stage::AssetKey>& keys);
    /// Frees the rest, once more than `spare` have gathered. Until then undo finds its models at once.
    void keepOnly(const std::vector<stage::AssetKey>& keys, std::size_t spare);

private:
    struct Entry {
        std::shared_ptr<const stage::Asset> asset;
        std::vector<Problem> problems;
        Watch watch;
        bool loading = false;
        bool dependencyChanged = false;
    };

    std::map<stage::AssetKey, Entry> entries_;
};

}  // namespace scrim::editor
