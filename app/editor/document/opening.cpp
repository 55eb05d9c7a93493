// Opening stages, looks and models. Small files are read at once; models load, and are arranged, on another thread.
#include <algorithm>
#include <utility>

#include "editor/document/arrivals.hpp"
#include "editor/document/document.hpp"
#include "stage/stage_file.hpp"

namespace scrim::editor {

struct Document::Opening {
    struct Model {
        stage::Item item;
        std::optional<stage::Role> role;
    };

    std::string label;  ///< Of the job, and of its step of undo.
    std::optional<look::Preset> preset;
    OnDisk lookOnDisk;
    bool leavesLook = false;
    std::optional<stage::Stage> stage;
    std::filesystem::path stageFile;
    std::vector<Problem> stageWarnings;
    OnDisk stageOnDisk;
    std::vector<Model> models;
    bool dropped = false;  ///< The models are fitted, and take the place of Scrim's own.
    bool arrange = false;
    std::optional<Landing> landing;

    /// What was open when the user last had a say about losing it.
    look::Preset presetBefore;
    stage::Stage stageBefore;

    // Filled in by run().
    std::vector<LoadedAsset> loaded;
    std::vector<Problem> failures;
    std::optional<Welcome> welcomed;

    void run(stage::Assets assets, const std::filesystem::path& dataFolder, const Jobs::Report& report);
    std::string labelOfModels() const {
        return "Add " + (models.size() == 1 ? stage::displayName(models.front().item)
                                            : std::to_string(models.size()) + " models");
    }
};

namespace {

stage::Item itemFor(const std::filesystem::path& file) {
    if (kindOf(file) != FileKind::Image) return {.model = io::normalPath(file)};
    return {.sprite = stage::Sprite{.image = io::normalPath(file), .billboard = stage::Billboard::Upright}};
}

std::filesystem::path fileOrBuiltIn(const std::filesystem::path& name) {
    return builtInLook(io::toUtf8(name)) ? name : io::normalPath(name);
}

}  // namespace

void Document::Opening::run(stage::Assets assets, const std::filesystem::path& dataFolder, const Jobs::Report& report) {
    const auto load = [&](const stage::AssetKey& key) {
        if (const auto known = assets.find(key); known != assets.end()) return known->second;
        const LoadedAsset& result = loaded.emplace_back(loadWatched(key, report));
        failures.insert(failures.end(), result.problems.begin(), result.problems.end());
        return assets[key] = result.asset;
    };
    stage::Stage result = stage.value_or(stageBefore);
    std::vector<Arrival> arrivals;
    for (const Model& model : models) {
        const std::shared_ptr<const stage::Asset> asset = load(stage::keyOf(model.item));
        if (!asset) continue;
        arrivals.push_back(
            {model.item, model.role.value_or(likelyRole(result, model.item, asset->model(), dataFolder))});
    }
    const bool newPairing = dropped && makeRoom(result, arrivals, dataFolder);
    if (stage || !arrivals.empty() || arrange) {
        for (const stage::AssetKey& key : stage::assetKeys(result)) load(key);
    }
    if (arrivals.empty() && !arrange) return;
    const auto progress = [&](float share) { return report("Finding a place where the level hides", share); };
    welcomed = welcome(std::move(result), arrivals, assets, {dropped, arrange || newPairing, progress, landing});
}

void Document::readFiles(Opening& opening, std::span<const std::filesystem::path> files) {
    const auto readLook = [&](const std::filesystem::path& name) {
        OnDisk onDisk = OnDisk::now(fileOrBuiltIn(name));
        opening.preset = look::Preset::open(fileOrBuiltIn(name));
        opening.lookOnDisk = opening.preset->file().empty() ? OnDisk() : std::move(onDisk);
    };
    const auto readStage = [&](const std::filesystem::path& file) {
        OnDisk onDisk = OnDisk::now(file);
        std::vector<Problem> warnings;
        opening.stage = stage::readStage(file, warnings);
        opening.stageFile = file;
        opening.stageWarnings = std::move(warnings);
        opening.stageOnDisk = std::move(onDisk);
    };
    const auto attempt = [&](const auto& read, const std::filesystem::path& file) {
        try {
            read(file);
        } catch (const Error& error) {
            notifyOf(error.problems());
        }
    };
    for (const std::filesystem::path& file : files) {
        const FileKind kind = kindOf(file);
        if (kind == FileKind::Stage) attempt(readStage, io::normalPath(file));
        if (kind == FileKind::Look) attempt(readLook, file);
        if (kind == FileKind::Model || kind == FileKind::Image) opening.models.push_back({itemFor(file)});
        if (kind == FileKind::Unknown) {
            notifyOf({{.code = "unknown-file-type",
                       .message =
                           "Scrim opens .gltf, .glb and .vrm models, PNG, JPEG and WebP sprites, and .json stages and "
                           "looks. Export other models as glTF.",
                       .file = io::toUtf8(file)}});
        }
    }
    // At the start, the demo stands in for whatever the user did not name.
    const bool nothingIsOpen = revisions_.opened == 0 && stage() == stage::Stage() && loads().empty();
    if (!opening.stage && (files.empty() || (nothingIsOpen && io::stampOf(demoFile())))) {
        attempt(readStage, io::normalPath(demoFile()));
    }
    if (opening.stage && !opening.preset && !opening.leavesLook && !opening.stage->look.empty() &&
        !(nothingIsOpen && lookDirty_)) {
        attempt(readLook, io::pathFromUtf8(opening.stage->look));
    }
}

void Document::open(std::span<const std::filesystem::path> files, StageLook stageLook) {
    Opening opening{.leavesLook = stageLook == StageLook::Leave, .dropped = true};
    readFiles(opening, files);
    if (!opening.stage && opening.preset) {
        adoptLook(*std::exchange(opening.preset, std::nullopt), opening.lookOnDisk);
    }
    if (!opening.stage && opening.models.empty()) return;
    opening.label =
        opening.models.empty() ? "Open " + io::toUtf8(opening.stageFile.filename()) : opening.labelOfModels();
    if (!opening.stage && landing) opening.landing = landing();
    startOpening(std::move(opening));
}

bool Document::wouldLoseWork(std::span<const std::filesystem::path> files) const {
    if (files.empty()) return dirty();
    return std::any_of(files.begin(), files.end(), [&](const std::filesystem::path& file) {
        const FileKind kind = kindOf(file);
        return (kind == FileKind::Stage && dirty()) || (kind == FileKind::Look && lookDirty_);
    });
}

void Document::addModels(const std::vector<std::filesystem::path>& files, stage::Role role) {
    Opening opening;
    for (const std::filesystem::path& file : files) opening.models.push_back({itemFor(file), role});
    opening.label = opening.labelOfModels();
    if (landing) opening.landing = landing();
    startOpening(std::move(opening));
}

void Document::arrange() {
    startOpening({.label = "Arrange", .arrange = true});
}

void Document::startOpening(Opening request) {
    const auto opening = std::make_shared<Opening>(std::move(request));
    opening->presetBefore = preset_;
    opening->stageBefore = stage();
    const auto start = [this, opening]() -> Jobs::Work {
        if (!opening->stage) opening->stageBefore = stage();
        std::vector<stage::AssetKey> keys = stage::assetKeys(opening->stage ? *opening->stage : stage());
        for (const Opening::Model& model : opening->models) keys.push_back(stage::keyOf(model.item));
        stage::Assets assets = assets_.loaded(keys);
        for (LoadedAsset& lent : lender ? lender->lend(keys) : std::vector<LoadedAsset>()) {
            if (assets.emplace(lent.key, lent.asset).second) opening->loaded.push_back(std::move(lent));
        }
        return [this, opening, assets, data = options_.dataFolder](const Jobs::Report& report) {
            opening->run(assets, data, report);
            return [this, opening] { finishOpening(*opening); };
        };
    };
    jobs_.add({opening->label, start, [this](const std::vector<Problem>& problems) { notifyOf(problems); }});
    changed_ = true;
}

void Document::finishOpening(const Opening& opening) {
    for (const LoadedAsset& loaded : opening.loaded) assets_.take(loaded);
    const bool stageEdited = stage() != opening.stageBefore;
    if (!opening.stage && stageEdited && opening.welcomed) {
        // It was worked out for a stage that is no more. The models are in now, so a second time is quick.
        return startOpening({.label = opening.label,
                             .models = opening.models,
                             .dropped = opening.dropped,
                             .arrange = opening.arrange,
                             .landing = opening.landing});
    }
    notifyOf(opening.failures);
    if (opening.stage && stageEdited && stageDirty_) {
        return notify(Notice::Kind::Warning, io::toUtf8(opening.stageFile.filename()) +
                                                 " was not opened, because the stage was edited while it loaded.");
    }
    const bool takesLook = opening.preset && (opening.presetBefore == preset_ || !lookDirty_);
    if (takesLook) {
        adoptLook(*opening.preset, opening.lookOnDisk);
    } else if (opening.preset) {
        notify(Notice::Kind::Warning, "The open look stays, because it was edited while the stage loaded.");
    }

    if (opening.stage) {
        // Where models took the place of the demo's at the start, its own were never loaded: there is no going back.
        const bool isNew = opening.welcomed && opening.welcomed->arranged && isShipped(opening.stageFile);
        adoptStage(isNew ? opening.welcomed->stage : *opening.stage,
                   isNew ? std::filesystem::path() : opening.stageFile, opening.stageWarnings,
                   isNew ? OnDisk() : opening.stageOnDisk);
        keepsStageLook_ = !isNew && !takesLook && !stageLook_.empty();
    }
    if (opening.welcomed) {
        const bool joined = editStage(opening.label, [&](stage::Stage& edited) { edited = opening.welcomed->stage; });
        if (joined && !opening.stage && !opening.welcomed->arranged) addedItems_ = opening.welcomed->added;
        if (opening.welcomed->arranged) ++revisions_.opened;
        notifyOf(opening.welcomed->notes);
    }
    if (assets_.loaded(stage::assetKeys(stage())) != scene_->assets()) setStage(stage());
    for (const LoadedAsset& loaded : opening.loaded) {
        if (loaded.asset) notifyOf(loaded.asset->model().warnings);
        prepareRays(loaded);
    }
}

void Document::adoptLook(look::Preset preset, OnDisk onDisk) {
    history_.forgetLook();
    lookOnDisk_ = std::move(onDisk);
    lookMoved_ = keepsStageLook_ = false;
    lastExport_.clear();
    savedPreset_ = preset;
    look_ = savedLook_ = preset.resolve().look;
    setPreset(std::move(preset));
}

void Document::adoptStage(stage::Stage stage, const std::filesystem::path& file, std::vector<Problem> warnings,
                          OnDisk onDisk) {
    history_.forgetStage();
    stageOnDisk_ = std::move(onDisk);
    stagePath_ = file;
    stageLook_ = stage.look;
    lookMoved_ = keepsStageLook_ = false;
    stageWarnings_ = std::move(warnings);
    savedStage_ = stage;
    ++revisions_.opened;
    setStage(std::move(stage));
}

void Document::newStage() {
    cancelLoads();
    adoptStage({}, {}, {}, {});
}

void Document::newLook(std::string_view builtIn) {
    try {
        look::Preset preset = look::Preset::open(io::pathFromUtf8(builtIn));
        // Off in the built-in looks only so that the saved looks which build on them keep their pixels.
        const look::Section& section = look::silhouetteSection();
        if (preset.resolve().look.characterSilhouette) preset.set({&section, section.find("smoothEdges"), ""}, true);
        adoptLook(std::move(preset), {});
    } catch (const Error& error) {
        notifyOf(error.problems());
    }
}

void Document::loadMissingAssets() {
    for (const stage::AssetKey& key : stage::assetKeys(stage())) {
        if (!assets_.knows(key)) loadAsset(key);
    }
}

void Document::loadAsset(const stage::AssetKey& key) {
    if (!assets_.beginLoading(key)) return;
    const Jobs::Work work = [this, key](const Jobs::Report& report) {
        return [this, loaded = loadWatched(key, report)] {
            notifyOf(assets_.take(loaded));
            setStage(stage());
            prepareRays(loaded);
        };
    };
    const auto failed = [this, key](const std::vector<Problem>& problems) {
        assets_.cancelLoading(key);
        notifyOf(problems);
        refresh();
    };
    jobs_.add({"Loading " + io::toUtf8(key.file.filename()), [work] { return work; }, failed});
    changed_ = true;
}

void Document::prepareRays(const LoadedAsset& loaded) {
    // Below this, the first click builds them in a frame or two.
    constexpr std::size_t manyTriangles = 150000;
    if (!loaded.asset || loaded.asset->model().triangleCount() < manyTriangles) return;
    const Jobs::Work work = [asset = loaded.asset](const Jobs::Report&) {
        asset->bvh();
        return [] {};
    };
    jobs_.add({"Indexing " + io::toUtf8(loaded.key.file.filename()), [work] { return work; }});
}

void Document::reloadModels() {
    for (const stage::AssetKey& key : stage::assetKeys(stage())) loadAsset(key);
}

void Document::cancelLoads() {
    jobs_.cancelAll();
    changed_ = true;
}

void Document::finishLoads() {
    jobs_.finishAll();
}

}  // namespace scrim::editor
