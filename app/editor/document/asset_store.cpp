#include "editor/document/asset_store.hpp"

#include <algorithm>
#include <utility>

namespace scrim::editor {
namespace {

std::vector<Problem> newWarnings(const stage::Asset& before, const stage::Asset& after) {
    std::vector<Problem> warnings = after.model().warnings;
    const std::vector<Problem>& old = before.model().warnings;
    std::erase_if(warnings, [&](const Problem& each) { return std::find(old.begin(), old.end(), each) != old.end(); });
    return warnings;
}

}  // namespace

LoadedAsset loadWatched(const stage::AssetKey& key, const Jobs::Report& report) {
    const auto start = std::filesystem::file_time_type::clock::now();
    LoadedAsset loaded{.key = key, .watch = Watch(key.file)};
    const std::string label = "Loading " + io::toUtf8(key.file.filename());
    try {
        loaded.asset = stage::loadAsset(key, {.progress = [&](float share) { return report(label, share); }});
        loaded.watch.setFiles(loaded.asset->model().dependencies);
        loaded.watch.distrustSince(start);
    } catch (const Error& error) {
        loaded.problems = error.problems();
    }
    return loaded;
}

bool AssetStore::beginLoading(const stage::AssetKey& key) {
    return !std::exchange(entries_[key].loading, true);
}

std::vector<Problem> AssetStore::take(LoadedAsset loaded) {
    Entry& entry = entries_[loaded.key];
    entry.loading = false;
    entry.problems = std::move(loaded.problems);
    // A half-written texture does not fail the load: it comes as a warning, and a stand-in that nobody wants to see.
    if (std::exchange(entry.dependencyChanged, false) && entry.asset && loaded.asset) {
        entry.problems = newWarnings(*entry.asset, *loaded.asset);
    }
    if (loaded.asset || !entry.asset) entry.watch = std::move(loaded.watch);
    if (entry.problems.empty()) entry.asset = std::move(loaded.asset);
    if (entry.asset) {
        for (Problem& problem : entry.problems) {
            problem.severity = Severity::Warning;
            problem.message += " The version that was loaded before stays.";
        }
    }
    return entry.problems;
}

void AssetStore::cancelLoading(const stage::AssetKey& key) {
    Entry& entry = entries_[key];
    entry.loading = false;
    if (entry.asset || !entry.problems.empty()) return;
    entry.problems = {{.severity = Severity::Warning,
                       .code = "load-cancelled",
                       .message = "Loading was cancelled, so it is not shown.",
                       .file = io::toUtf8(key.file)}};
    entry.watch = Watch(key.file);
}

stage::Assets AssetStore::loaded(const std::vector<stage::AssetKey>& keys) const {
    stage::Assets assets;
    for (const stage::AssetKey& key : keys) {
        const auto entry = entries_.find(key);
        if (entry != entries_.end() && entry->second.asset) assets.emplace(key, entry->second.asset);
    }
    return assets;
}

std::vector<LoadedAsset> AssetStore::lend(const std::vector<stage::AssetKey>& keys) const {
    std::vector<LoadedAsset> lent;
    for (const auto& [key, asset] : loaded(keys)) lent.push_back({key, asset, {}, entries_.at(key).watch});
    return lent;
}

std::vector<Problem> AssetStore::failures(const std::vector<stage::AssetKey>& keys) const {
    std::vector<Problem> problems;
    for (const stage::AssetKey& key : keys) {
        if (const auto entry = entries_.find(key); entry != entries_.end()) {
            problems.insert(problems.end(), entry->second.problems.begin(), entry->second.problems.end());
        }
    }
    return problems;
}

std::vector<stage::AssetKey> AssetStore::changed(const std::vector<stage::AssetKey>& keys) {
    std::vector<stage::AssetKey> result;
    for (const stage::AssetKey& key : keys) {
        const auto entry = entries_.find(key);
        if (entry == entries_.end() || entry->second.loading) continue;
        const std::vector<std::filesystem::path> files = entry->second.watch.settledChanges();
        if (files.empty()) continue;
        entry->second.dependencyChanged = files.size() > 1 || files.front() != key.file;
        result.push_back(key);
    }
    return result;
}

void AssetStore::keepOnly(const std::vector<stage::AssetKey>& keys, std::size_t spare) {
    if (entries_.size() <= keys.size() + spare) return;
    std::erase_if(entries_, [&](const auto& entry) {
        return !entry.second.loading && std::find(keys.begin(), keys.end(), entry.first) == keys.end();
    });
}

}  // namespace scrim::editor
