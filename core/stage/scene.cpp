#include "stage/scene.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <glm/ext/matrix_transform.hpp>
#include <glm/geometric.hpp>
#include <set>

#include "io/file.hpp"
#include "json/keys.hpp"
#include "look/preset.hpp"
#include "stage/motion.hpp"
#include "stage/part_names.hpp"
#include "stage/sprites.hpp"
#include "stage/stage_file.hpp"

namespace scrim::stage {
namespace {

model::Bounds shownBounds(const model::Pose& pose, const std::vector<PartMarks>* marks, bool withBackdrop = true) {
    model::Bounds bounds;
    const std::vector<model::Part>& parts = pose.model().parts;
    for (std::size_t part = 0; part < parts.size(); ++part) {
        if (!withBackdrop && parts[part].backdrop != model::Backdrop::None) continue;
        if (pose.shows(parts[part]) && (!marks || !(*marks)[part].hidden)) bounds.add(pose.bounds(parts[part]));
    }
    return bounds;
}

glm::vec4 planeFor(const std::optional<ClippingPlane>& plane, Role role) {
    if (!plane || plane->cuts == (role == Role::Level ? Clipped::Characters : Clipped::Level)) return {0, 0, 0, 1};
    const glm::vec3 normal = glm::normalize(plane->normal);
    return {-normal, glm::dot(normal, plane->position)};
}

/// Each such warning searches the model for the nearest name.
constexpr std::size_t mostUnknownNames = 100;

/// A warning that a name in the stage is none of those that a model has.
template <class Named>
Problem unknownName(std::string path, std::string_view kind, std::string_view name, const std::string& owner,
                    const std::vector<Named>& known) {
    std::vector<std::string_view> names;
    names.reserve(known.size());
    for (const Named& named : known) names.push_back(named.name);
    const std::string hint =
        names.empty() ? "It has none." : fmt::format(R"(The nearest is "{}".)", json::nearestKey(name, names));
    return {Severity::Warning, fmt::format("unknown-{}", kind),
            fmt::format(R"({} has no {} called "{}". {})", owner, kind, name, hint), std::move(path)};
}

/// What a stage's items add up to.
class Load {
public:
    /// Returns the limit that has been passed, in words, or nothing.
    std::string add(const Item& item, const model::Model& model) {
        parts_ += item.smoke ? item.smoke->count : model.parts.size();
        if (parts_ > maxParts) return fmt::format("{} parts", maxParts);
        if (playsClips(item)) posedNodes_ += model.nodes.size();
        if (posedNodes_ > maxPosedNodes) return fmt::format("{} nodes in models that play a clip", maxPosedNodes);
        triangles_ += model.triangleCount();
        return triangles_ > maxTriangles ? fmt::format("{} triangles", maxTriangles) : "";
    }

private:
    std::uint64_t parts_ = 0;
    std::uint64_t posedNodes_ = 0;
    std::uint64_t triangles_ = 0;
};

std::string pathOfItem(ItemRef item) {
    return fmt::format("{}[{}]", item.role == Role::Level ? "level" : "characters", item.index);
}

/// A pose that keeps its model alive.
struct OwnedPose {
    std::shared_ptr<const Asset> asset;
    model::Pose pose;
};

}  // namespace

const Instance* Snapshot::find(ItemRef item) const {
    const std::vector<Instance>& instances = item.role == Role::Level ? level : characters;
    const auto found =
        std::lower_bound(instances.begin(), instances.end(), item.index,
                         [](const Instance& each, std::size_t index) { return each.item.index < index; });
    return found != instances.end() && found->item == item ? &*found : nullptr;
}

Scene::Scene(Stage stage, Assets assets) : stage_(std::move(stage)), assets_(std::move(assets)) {
    bindItems();
    warnOfSolidBlends();
    warnOfTooManyLights();
    const bool levelLoaded = std::all_of(level_.begin(), level_.end(), [](const Binding& each) { return each.asset; });
    if (stage_.camera.rig == Rig::Gltf && levelLoaded) {
        std::vector<model::Camera> cameras;
        for (const LevelCamera& each : levelCameras(*this)) cameras.push_back(*each.camera);
        if (!chosenCamera(*this)) {
            problems_.push_back(unknownName("camera.name", "camera", stage_.camera.name, "The level", cameras));
        }
    }
}

void Scene::bindItems() {
    level_.resize(stage_.level.size());
    characters_.resize(stage_.characters.size());
    Load load;
    for (const Role role : {Role::Level, Role::Character}) {
        for (ItemRef item{role, 0}; stage_.has(item); ++item.index) {
            const auto found = assets_.find(keyOf(stage_[item]));
            if (found == assets_.end() || !found->second) continue;
            if (const std::string limit = load.add(stage_[item], found->second->model()); !limit.empty()) {
                problems_.push_back({Severity::Error, "too-large",
                                     fmt::format("From this item on, the stage is over the limit of {}.", limit),
                                     pathOfItem(item)});
                return;
            }
            (role == Role::Level ? level_ : characters_)[item.index] = bind(item, found->second);
        }
    }
}

void Scene::warnOfSolidBlends() {
    std::set<const Asset*> told;
    for (ItemRef item{Role::Level, 0}; stage_.has(item); ++item.index) {
        if (!shows(item) || told.contains(assetOf(item))) continue;
        const Binding& binding = bindingOf(item);
        const model::Model& model = binding.asset->model();
        std::vector<int> parts;
        for (int index = 0; index < static_cast<int>(model.parts.size()); ++index) {
            if (!model.parts[index].solidBlend || model.materialOf(model.parts[index]).depthWrite) continue;
            const PartMarks marks = binding.partMarks ? (*binding.partMarks)[index] : PartMarks{};
            if (!marks.hidden && !marks.blocker && !marks.noDepth) parts.push_back(index);
        }
        if (parts.empty()) continue;
        told.insert(assetOf(item));
        problems_.push_back(
            {Severity::Warning, "solid-blend",
             fmt::format("Solid all over but exported as BLEND, and so hiding nothing, here or in a game: "
                         "{} in {}. Make the material opaque, or give it extras.depthWrite.",
                         namesOfParts(model, parts), io::toUtf8(model.file.filename())),
             pathOfItem(item)});
    }
}

void Scene::warnOfTooManyLights() {
    std::size_t count = 0;
    for (const Role role : {Role::Level, Role::Character}) {
        for (ItemRef item{role, 0}; stage_.has(item); ++item.index) {
            if (!shows(item)) continue;
            count += stage_[item].lights.size() + (stage_[item].modelLights ? assetOf(item)->model().lamps.size() : 0);
            if (count <= maxLights) continue;
            problems_.push_back({Severity::Warning, "too-many-lights",
                                 fmt::format("From this item on, lights past the limit of {} do not shine.", maxLights),
                                 pathOfItem(item)});
            return;
        }
    }
}

Scene::Binding Scene::bind(ItemRef reference, std::shared_ptr<const Asset> asset) {
    const Item& item = stage_[reference];
    Binding binding{.asset = std::move(asset)};
    const model::Model& model = binding.asset->model();
    const auto pathOf = [&](std::string_view key) { return json::joinPath(pathOfItem(reference), key); };
    const std::string owner = io::toUtf8(model.file.filename());

    binding.clips = bindClips(reference, *binding.asset);
    if (item.sprite) {
        const model::Image& sheet = *model.images.front();
        if (sheet.width % item.sprite->columns != 0 || sheet.height % item.sprite->rows != 0) {
            problems_.push_back({Severity::Warning, "uneven-grid",
                                 fmt::format("{} is {}x{} pixels, which {} columns and {} rows do not divide evenly.",
                                             owner, sheet.width, sheet.height, item.sprite->columns, item.sprite->rows),
                                 pathOf("sprite")});
        }
    }

    std::vector<PartMarks> marks;
    const auto mark = [&](std::string_view key, const std::vector<std::string>& names, bool PartMarks::*flag) {
        if (names.empty()) return;
        const model::PartMatch exact = model.matchParts({names.begin(), names.end()});
        std::vector<std::string_view> padded = exact.unknown;
        for (std::string_view& name : padded) name = json::trim(name);
        const model::PartMatch trimmed = padded.empty() ? model::PartMatch() : model.matchParts(std::move(padded));
        marks.resize(model.parts.size());
        for (const int part : exact.parts) marks[part].*flag = true;
        for (const int part : trimmed.parts) marks[part].*flag = true;
        for (const std::string_view name : trimmed.unknown) {
            if (problems_.size() >= mostUnknownNames) break;
            problems_.push_back(unknownName(pathOf(key), "part", name, owner, model.parts));
        }
    };
    if (reference.role == Role::Level) {
        if (item.blocksSilhouette) marks.assign(model.parts.size(), {.blocker = true});
        mark("blockerParts", item.blockerParts, &PartMarks::blocker);
    }
    mark("hiddenParts", item.hiddenParts, &PartMarks::hidden);
    mark("noDepthParts", item.noDepthParts, &PartMarks::noDepth);

    binding.restBounds = item.hiddenParts.empty() ? model.bounds : shownBounds(binding.asset->restPose(), &marks);
    if (!marks.empty()) binding.partMarks = std::make_shared<const std::vector<PartMarks>>(std::move(marks));
    const auto isBackdrop = [](const model::Part& part) { return part.backdrop != model::Backdrop::None; };
    if (reference.role == Role::Level && std::any_of(model.parts.begin(), model.parts.end(), isBackdrop)) {
        binding.nearBounds = shownBounds(binding.asset->restPose(), binding.partMarks.get(), false);
    }
    return binding;
}

ClipTrack Scene::bindClips(ItemRef reference, const Asset& asset) {
    const Item& item = stage_[reference];
    const model::Model& model = asset.model();
    const auto find = [&](const std::string& name, std::optional<std::size_t> key) {
        if (name.empty()) return model::none;
        int clip = model.findClip(name);
        if (clip == model::none) clip = model.findClip(json::trim(name));
        if (clip == model::none && (!key || problems_.size() < mostUnknownNames)) {
            const std::string path = pathOfItem(reference) + (key ? fmt::format(".path[{}]", *key) : "") + ".clip";
            problems_.push_back(unknownName(path, "clip", name, io::toUtf8(model.file.filename()), model.clips));
        }
        return clip;
    };
    const int ownClip = find(item.clip, std::nullopt);
    std::vector<int> keyClips(item.path.size());
    for (std::size_t key = 0; key < item.path.size(); ++key) keyClips[key] = find(item.path[key].clip, key);
    return {item, reference.role, asset, ownClip, keyClips};
}

const Scene::Binding& Scene::bindingOf(ItemRef item) const {
    return (item.role == Role::Level ? level_ : characters_)[item.index];
}

const Asset* Scene::assetOf(ItemRef item) const {
    return stage_.has(item) ? bindingOf(item).asset.get() : nullptr;
}

bool Scene::shows(ItemRef item) const {
    return assetOf(item) && !stage_[item].hidden;
}

Instance Scene::placed(ItemRef reference, double time, const View* view) const {
    const Item& item = stage_[reference];
    const Binding& binding = bindingOf(reference);
    Instance instance{.item = reference,
                      .id = idOf(reference),
                      .model = {binding.asset, &binding.asset->model()},
                      .pose = {binding.asset, &binding.asset->restPose()},
                      .transform = transformAt(item, time),
                      .moves = item.path.size() > 1 || !binding.clips.empty(),
                      .clipPlane = planeFor(stage_.clippingPlane, reference.role),
                      .partMarks = binding.partMarks,
                      .name = displayName(item)};
    if (reference.role == Role::Character) instance.opacity = opacityAt(item, time);
    if (hasBody(item)) {
        instance.group = item.group;
        instance.silhouette = item.silhouette;
        instance.silhouetteTint = linearTint(item);
    }
    if (item.sprite) showSprite(instance, item, *item.sprite, time, view);
    if (view && view->pixelScale > 0 && (item.sprite || item.path.size() > 1)) {
        instance.transform[3] = glm::vec4(snapToTexels(instance.transform[3], *view), 1);
    }

    model::Bounds bounds = binding.restBounds;
    if (view && !binding.clips.empty()) {
        const auto posed = std::make_shared<OwnedPose>(OwnedPose{binding.asset, binding.asset->restPose()});
        const PlayingClips playing = binding.clips.at(time);
        playing.pose(posed->pose);
        if (!item.path.empty()) instance.transform = glm::translate(instance.transform, -playing.travel());
        instance.pose = {posed, &posed->pose};
        bounds = shownBounds(posed->pose, binding.partMarks.get());
    }
    instance.bounds = bounds.transformed(instance.transform);
    instance.nearBounds = binding.nearBounds ? binding.nearBounds->transformed(instance.transform) : instance.bounds;
    return instance;
}

glm::mat4 Scene::spaceOf(ItemRef reference, double time) const {
    const Item& item = stage_[reference];
    const model::Travel* travel = item.path.empty() ? travelOf(reference) : nullptr;
    return glm::translate(transformAt(item, time), travel ? travel->at(clipTimeAt(item, time)) : glm::vec3(0));
}

void Scene::addLights(std::vector<PlacedLight>& lights, const Instance& carrier, double time) const {
    const Item& item = stage_[carrier.item];
    const std::size_t first = lights.size();
    if (first == maxLights || carrier.opacity == 0) return;
    if (!item.lights.empty()) {
        const glm::mat4 toWorld = spaceOf(carrier.item, time);
        for (const Light& light : item.lights) lights.push_back(placeLight(light, carrier.item, toWorld));
    }
    if (item.modelLights) addLamps(lights, *carrier.pose, carrier.item, carrier.transform);
    lights.resize(std::min(lights.size(), maxLights));
    for (std::size_t index = first; index < lights.size(); ++index) lights[index].color *= carrier.opacity;
}

std::optional<Instance> Scene::instanceAt(ItemRef item, double time, const View& view) const {
    if (!shows(item) || stage_[item].smoke) return std::nullopt;
    return placed(item, time, &view);
}

std::optional<Instance> Scene::instanceAtRest(ItemRef item, double time) const {
    if (!shows(item) || stage_[item].smoke) return std::nullopt;
    return placed(item, time, nullptr);
}

Snapshot Scene::snapshot(double time, const View& view) const {
    Snapshot snapshot{.time = time, .view = view};
    for (const Role role : {Role::Level, Role::Character}) {
        std::vector<Instance>& instances = role == Role::Level ? snapshot.level : snapshot.characters;
        instances.reserve(stage_.items(role).size());
        for (ItemRef item{role, 0}; stage_.has(item); ++item.index) {
            if (!shows(item)) continue;
            const std::optional<Smoke>& smoke = stage_[item].smoke;
            Instance instance = placed(item, time, smoke ? nullptr : &view);
            addLights(snapshot.lights, instance, time);
            if (smoke) {
                addPuffs(instances, instance, *smoke, time, view);
            } else {
                instances.push_back(std::move(instance));
            }
        }
        for (const Instance& instance : instances) {
            snapshot.bounds.add(instance.bounds);
            snapshot.nearBounds.add(instance.nearBounds);
        }
    }
    const std::optional<std::size_t> target = viewTargetIndex(stage_);
    if (target && shows({Role::Character, *target})) snapshot.viewTarget = characterId(*target);
    return snapshot;
}

const model::Travel* Scene::travelOf(ItemRef item) const {
    return stage_.has(item) ? bindingOf(item).clips.at(0).latest.travel : nullptr;
}

glm::vec3 Scene::sizeOf(ItemRef reference) const {
    if (!assetOf(reference)) return glm::vec3(0);
    const Item& item = stage_[reference];
    const Binding& binding = bindingOf(reference);
    const glm::vec3 size = item.sprite ? glm::vec3(frameMetres(*item.sprite, binding.asset->model()), 0)
                                       : binding.nearBounds.value_or(binding.restBounds).size();
    return size * glm::abs(item.scale);
}

float Scene::duration() const {
    if (const float length = pathsLength(stage_); length > 0) return length;
    float longest = 0;
    for (const Role role : {Role::Level, Role::Character}) {
        for (ItemRef item{role, 0}; stage_.has(item); ++item.index) {
            const Binding& binding = bindingOf(item);
            const float speed = std::abs(stage_[item].clipSpeed);
            if (const std::optional<Smoke>& smoke = stage_[item].smoke) longest = std::max(longest, smoke->lifetime);
            if (speed == 0) continue;
            if (const int clip = binding.clips.at(0).latest.clip; clip != model::none) {
                longest = std::max(longest, binding.asset->model().clips[clip].duration / speed);
            }
            const std::optional<Sprite>& sprite = stage_[item].sprite;
            if (sprite && sprite->rate > 0 && framesOf(*sprite) > 1) {
                longest = std::max(longest, static_cast<float>(framesOf(*sprite)) / (sprite->rate * speed));
            }
        }
    }
    return longest;
}

std::vector<Problem> warningsOf(const Scene& scene, const std::filesystem::path& stageFile) {
    std::vector<Problem> warnings = scene.problems();
    for (Problem& warning : warnings) warning.file = io::toUtf8(stageFile);
    for (const auto& [key, asset] : scene.assets()) {
        warnings.insert(warnings.end(), asset->model().warnings.begin(), asset->model().warnings.end());
    }
    return warnings;
}

Scene loadScene(const std::filesystem::path& file, std::vector<Problem>& warnings, Assets loaded) {
    Stage stage = readStage(file, warnings);
    Assets assets = loadAssets(stage, std::move(loaded));
    Scene scene(std::move(stage), std::move(assets));
    std::vector<Problem> problems = warningsOf(scene, file);
    if (look::hasErrors(problems)) throw Error(std::move(problems));
    warnings.insert(warnings.end(), problems.begin(), problems.end());
    return scene;
}

}  // namespace scrim::stage
