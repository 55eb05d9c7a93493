#include "editor/session/family.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "editor/session/pacing.hpp"
#include "io/outputs.hpp"
#include "look/files.hpp"

namespace scrim::editor {
namespace {

constexpr std::chrono::milliseconds scanInterval{500};
/// During a drag, between two readings of the open look's variants.
constexpr std::chrono::milliseconds resolvingInterval{80};

std::string nameOfFile(const std::filesystem::path& file) {
    return io::toUtf8(file.stem());
}

}  // namespace

Family::Family(Document& document, const Preferences& preferences, std::function<void()> wake)
    : document_(document), preferences_(preferences), loads_(std::move(wake)) {
    document_.lender = &assets_;
}

Family::~Family() {
    document_.lender = nullptr;
}

std::vector<std::filesystem::path> Family::folders() const {
    if (lookFolder_.empty()) return {};
    return lookFolder_ == stageFolder_ ? std::vector{lookFolder_} : std::vector{lookFolder_, stageFolder_};
}

bool Family::poll() {
    bool news = loads_.poll();
    if (scan_.valid() && scan_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        FamilyFiles found = scan_.get();
        if (!std::exchange(scanIsOutdated_, false) && found != files_) {
            files_ = std::move(found);
            news = looksAreOld_ = stagesAreOld_ = true;
        }
    }
    if (scan_.valid() || Clock::now() < nextScan_) return news;
    nextScan_ = Clock::now() + scanInterval;
    if (!lookFolder_.empty()) scan_ = std::async(std::launch::async, readFamilyFiles, folders(), files_);
    if (!bases_.settledChanges().empty()) news = looksAreOld_ = true;
    for (const stage::AssetKey& key : assets_.changed(watchedAssets_)) load(key);
    return news;
}

void Family::followOpenFiles() {
    const std::filesystem::path lookFolder = document_.lookNeedsPath() ? "" : document_.lookPath().parent_path();
    const std::filesystem::path stageFolder = document_.stageNeedsPath() ? "" : document_.stagePath().parent_path();
    lookFolder_ = lookFolder.empty() ? stageFolder : lookFolder;
    stageFolder_ = stageFolder.empty() ? lookFolder : stageFolder;
    const std::vector<std::filesystem::path> wanted = folders();
    std::erase_if(files_, [&](const auto& file) { return std::ranges::count(wanted, file->path.parent_path()) == 0; });
    // What was open may have been saved since the last scan, and would show its old values for a moment.
    for (std::shared_ptr<const FamilyFile>& file : files_) {
        if ((file->path == openLook_ || file->path == openStage_) && file->stamp != io::stampOf(file->path))
            file = std::make_shared<const FamilyFile>(readFamilyFile(file->path));
    }
    openLook_ = document_.lookPath();
    openStage_ = document_.stagePath();
    scanIsOutdated_ = scan_.valid();
    nextScan_ = {};
    looksAreOld_ = stagesAreOld_ = true;
}

void Family::advance(bool needsScenes) {
    if (openLook_ != document_.lookPath() || openStage_ != document_.stagePath()) followOpenFiles();
    if (exports_ != preferences_.exports || lastExport_ != document_.lastExport()) {
        exports_ = preferences_.exports;
        lastExport_ = document_.lastExport();
        looksAreOld_ = true;
    }
    if (std::exchange(looksAreOld_, false)) {
        listLooks();
    } else if (revisions_.look != document_.revisions().look) {
        const std::chrono::duration<double> wait = nextResolving_ - Clock::now();
        wait.count() > 0 ? requestFrameIn(wait.count()) : resolveLooks(false);
    }
    // What the document is loading may be the very models that the other stages need.
    needsScenes = needsScenes && document_.loads().empty();
    stagesAreOld_ |= needsScenes != std::exchange(hadScenes_, needsScenes);
    if (std::exchange(stagesAreOld_, false) || revisions_.stage != document_.revisions().stage) listStages(needsScenes);
}

void Family::refresh() {
    followOpenFiles();
    files_ = readFamilyFiles(folders(), files_);
    advance(hadScenes_);
}

bool Family::hasVariants() const {
    return looks_.size() > 1 &&
           std::ranges::any_of(looks_, [](const FamilyLook& each) { return !each.resolved.baseFiles.empty(); });
}

void Family::listLooks() {
    looks_.clear();
    const FamilyLook open{.file = openLook_, .isOpen = true, .isUsers = !document_.lookNeedsPath()};
    for (const auto& file : files_) {
        if (file->path == openLook_) {
            looks_.push_back(open);
        } else if (file->kind == FileKind::Look && file->path.parent_path() == lookFolder_) {
            looks_.push_back({file->path, nameOfFile(file->path), file->preset, {.problems = file->errors}});
        }
    }
    if (std::ranges::none_of(looks_, &FamilyLook::isOpen)) looks_.push_back(open);
    // Each may have its export beside it.
    const auto keepFirst = [this](std::size_t count) {
        std::size_t seen = 0;
        return std::erase_if(looks_, [&](const FamilyLook& each) { return !each.isOpen && ++seen >= count; }) > 0;
    };
    looksOverflow_ = keepFirst(2 * mostLooks);
    resolveLooks(true);
    dropExports();
    looksOverflow_ |= keepFirst(mostLooks);
    std::ranges::stable_sort(looks_, {}, [](const FamilyLook& each) { return each.resolved.baseFiles.size(); });
}

void Family::resolveLooks(bool all) {
    std::optional<std::string> openText;
    bool readOpen = false;
    const FileReader reader = [&](const std::string& name) -> std::optional<std::string> {
        const std::filesystem::path file = io::pathFromUtf8(name);
        if (openLook_.empty() || !io::sameFile(file, openLook_)) return look::readPresetFile(file, {});
        readOpen = true;
        try {
            if (!openText) openText = document_.preset().saveText();
            return openText;
        } catch (const Error&) {
            return std::nullopt;
        }
    };
    std::set<std::filesystem::path> bases;
    for (FamilyLook& each : looks_) {
        if (each.isOpen) {
            each.name = nameOfFile(io::pathFromUtf8(document_.lookName()));
            each.preset = document_.preset();
            each.resolved = document_.resolved();
        } else if (each.preset && (all || each.buildsOnOpen)) {
            each.resolved = each.preset->resolve(reader);
            each.buildsOnOpen = std::exchange(readOpen, false);
        }
        bases.insert(each.resolved.baseFiles.begin(), each.resolved.baseFiles.end());
    }
    bases_.setFiles(std::vector(bases.begin(), bases.end()));
    revisions_.look = document_.revisions().look;
    nextResolving_ = Clock::now() + resolvingInterval;
    ++looksRevision_;
}

/// An export bears no mark. It is known by its form, and by where it is, what it is called, or whose name or values it
/// has.
void Family::dropExports() {
    std::set<std::filesystem::path> places{lastExport_}, bases;
    std::set<std::string> sourceNames;
    std::vector<Look> sources;
    for (const auto& entry : exports_) places.insert(entry.second);
    for (const FamilyLook& each : looks_) {
        for (const std::filesystem::path& base : each.resolved.baseFiles) bases.insert(io::normalPath(base));
        if (!each.preset || hasFormOfExport(*each.preset)) continue;
        if (!each.preset->name().empty()) sourceNames.insert(each.preset->name());
        sources.push_back(each.resolved.look);
    }
    std::erase_if(looks_, [&](const FamilyLook& each) {
        if (each.isOpen || bases.contains(each.file) || !each.preset || !hasFormOfExport(*each.preset)) return false;
        return places.contains(each.file) || io::extensionOf(each.file.stem()) == ".export" ||
               sourceNames.contains(each.resolved.look.name) || std::ranges::count(sources, each.resolved.look) > 0;
    });
}

void Family::listStages(bool needsScenes) {
    revisions_.stage = document_.revisions().stage;
    const std::vector<stage::AssetKey> openKeys = stage::assetKeys(document_.stage());
    for (LoadedAsset& loaded : document_.assets().lend(openKeys)) assets_.take(std::move(loaded));
    FamilyStage open{.file = openStage_,
                     .name = nameOfFile(io::pathFromUtf8(document_.stageName())),
                     .errors = errorsAmong(document_.assets().failures(openKeys)),
                     .isOpen = true};
    if (open.errors.empty()) open.errors = errorsAmong(document_.scene().problems());
    if (open.errors.empty()) open.scene = document_.sharedScene();

    std::vector<FamilyStage> stages;
    std::set<stage::AssetKey> keys;
    stagesOverflow_ = false;
    for (const auto& file : files_) {
        if (file->path == openStage_) {
            stages.push_back(open);
        } else if (file->kind != FileKind::Stage || file->path.parent_path() != stageFolder_) {
            continue;
        } else if (stages.size() >= mostStages) {
            stagesOverflow_ = true;
        } else if (!file->stage) {
            stages.push_back({file->path, nameOfFile(file->path), nullptr, errorsAmong(file->errors)});
        } else {
            stages.push_back(stageOf(file, needsScenes));
            for (const stage::AssetKey& key : stage::assetKeys(*file->stage)) keys.insert(key);
        }
    }
    if (std::ranges::none_of(stages, &FamilyStage::isOpen)) stages.insert(stages.begin(), open);
    stages_ = std::move(stages);
    ++stagesRevision_;

    assets_.keepOnly({keys.begin(), keys.end()}, openKeys.size());
    for (const stage::AssetKey& key : openKeys) keys.erase(key);
    watchedAssets_.assign(keys.begin(), keys.end());
}

FamilyStage Family::stageOf(const std::shared_ptr<const FamilyFile>& file, bool needsScene) {
    const std::vector<stage::AssetKey> keys = stage::assetKeys(*file->stage);
    for (const stage::AssetKey& key : keys) {
        if (needsScene && !assets_.knows(key)) load(key);
    }
    FamilyStage result{file->path, nameOfFile(file->path), nullptr, errorsAmong(assets_.failures(keys)), false, file};
    stage::Assets assets = assets_.loaded(keys);
    if (assets.size() < keys.size()) return result;
    const auto old = std::ranges::find(stages_, file, &FamilyStage::source);
    const bool isSame = old != stages_.end() && old->scene && old->scene->assets() == assets;
    result.scene = isSame ? old->scene : std::make_shared<const stage::Scene>(*file->stage, std::move(assets));
    result.errors = errorsAmong(result.scene->problems());
    if (!result.errors.empty()) result.scene.reset();
    return result;
}

void Family::load(const stage::AssetKey& key) {
    if (!assets_.beginLoading(key)) return;
    const auto take = [this](const LoadedAsset& loaded) {
        assets_.take(loaded);
        stagesAreOld_ = true;
    };
    const Jobs::Work work = [key, take](const Jobs::Report& report) {
        return [take, loaded = loadWatched(key, report)] { take(loaded); };
    };
    loads_.add({"Loading " + io::toUtf8(key.file.filename()), [work] { return work; },
                [key, take](const std::vector<Problem>& problems) { take({.key = key, .problems = problems}); }});
}

}  // namespace scrim::editor
