// A stage joined to its assets, and what it looks like at any time.
//
//     const Scene scene = loadScene(file, warnings);
//     const View view = cameraAt(scene, time, frameSize);
//     draw(scene.snapshot(time, view));
#pragma once

#include <cstdint>
#include <glm/vec4.hpp>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "scrim/problem.hpp"
#include "stage/assets.hpp"
#include "stage/clip_track.hpp"
#include "stage/lights.hpp"
#include "stage/stage.hpp"
#include "stage/view.hpp"

namespace scrim::stage {

/// Of all items together. A scene leaves out those from the one that passes a limit.
inline constexpr std::uint64_t maxParts = 1'000'000;  ///< A puff of smoke is one.
inline constexpr std::uint64_t maxPosedNodes = 4'000'000;
inline constexpr std::uint64_t maxTriangles = 1'000'000'000;
/// Of items and their models together. Further ones do not shine.
inline constexpr std::size_t maxLights = 4'096;

/// What a stage says about one part of a model.
struct PartMarks {
    bool hidden = false;   ///< Drawn nowhere: no colour, shadow, twin or cover.
    bool blocker = false;  ///< Only ever set in the level.
    bool noDepth = false;

    /// For model::rulesOf().
    std::optional<bool> depthWrite() const { return noDepth ? std::optional(false) : std::nullopt; }
};

/// One model, posed and placed.
struct Instance {
    ItemRef item;
    /// Unique in the snapshot, and the same at every time. But for smoke, it is idOf(item).
    std::uint64_t id = 0;
    std::shared_ptr<const model::Model> model;
    /// Without a clip it is the same pointer for as long as the model is loaded.
    std::shared_ptr<const model::Pose> pose;
    glm::mat4 transform{1};    ///< Model to world. It may mirror.
    model::Bounds bounds;      ///< In the world; holds every part that is not hidden.
    model::Bounds nearBounds;  ///< The same without its backdrop: what to frame.
    /// Whether it may differ at another time or from another view.
    bool moves = false;

    /// A sprite's frame: sample every texture at uvWindow.xy + uv * uvWindow.zw. A negative size flips it.
    glm::vec4 uvWindow{0, 0, 1, 1};
    glm::vec4 tint{1};    ///< Linear; multiplies the base colour and its alpha.
    bool sprite = false;  ///< Or a puff of smoke. Unless it is cut out, its material's depthWrite is false.
    bool additive = false;
    /// Keep where dot(clipPlane, vec4(world, 1)) >= 0, in twins and shadows too. This default keeps everything.
    glm::vec4 clipPlane{0, 0, 0, 1};

    std::shared_ptr<const std::vector<PartMarks>> partMarks;  ///< By part; null if none is marked.
    /// What the pose switches to invisible counts as hidden.
    PartMarks marks(std::size_t part) const {
        PartMarks result = partMarks ? (*partMarks)[part] : PartMarks{};
        result.hidden = result.hidden || !pose->shows(model->parts[part]);
        return result;
    }

    model::Backdrop backdrop(std::size_t part) const {
        return item.role == Role::Level ? model->parts[part].backdrop : model::Backdrop::None;
    }

    std::string name;

    // These three are a scrim::Character's. Smoke and bare lights leave them alone.
    std::string group;
    std::optional<bool> silhouette;
    glm::vec3 silhouetteTint{1};  ///< Linear.
    float opacity = 1;            ///< A character's, with its fade.
};

/// The level's ids lie above every character's, with room after each for its puffs of smoke.
constexpr std::uint64_t idOf(ItemRef item) {
    return (std::uint64_t{item.index} + 1) << (item.role == Role::Level ? 32 : 0);
}

constexpr ItemRef itemOf(std::uint64_t id) {
    if (id >> 32 == 0) return {Role::Character, static_cast<std::size_t>(id - 1)};
    return {Role::Level, static_cast<std::size_t>((id >> 32) - 1)};
}

constexpr std::uint64_t characterId(std::size_t index) {
    return idOf({Role::Character, index});
}

/// Everything to draw. Items that are hidden, or whose asset is not loaded, are left out.
struct Snapshot {
    double time = 0;
    View view;
    std::vector<Instance> level;  ///< Smoke gives an instance for each puff.
    std::vector<Instance> characters;
    std::vector<PlacedLight> lights;
    std::optional<std::uint64_t> viewTarget;  ///< The id of one of `characters`.
    model::Bounds bounds;                     ///< Of all instances.
    model::Bounds nearBounds;

    /// An item's first instance, or null.
    const Instance* find(ItemRef item) const;
};

/// It never changes, so any thread may use it. Making another after each edit is cheap: assets are shared.
class Scene {
public:
    Scene() = default;
    Scene(Stage stage, Assets assets);

    const Stage& stage() const { return stage_; }
    const Assets& assets() const { return assets_; }
    /// Null if it is not loaded.
    const Asset* assetOf(ItemRef item) const;
    /// Warnings about clips, parts and cameras that the models do not have and about walls that hide nothing, and an
    /// error for a limit that is passed. They name no file.
    const std::vector<Problem>& problems() const { return problems_; }

    /// A function of its arguments alone. Billboards turn to `view`.
    Snapshot snapshot(double time, const View& view) const;
    /// One item as snapshot() would give it; nothing for smoke, and for what snapshot() leaves out.
    std::optional<Instance> instanceAt(ItemRef item, double time, const View& view) const;
    /// The same without its clip or billboard: far cheaper, and its bounds do not sway.
    std::optional<Instance> instanceAtRest(ItemRef item, double time) const;

    /// The root motion of a character's first clip; null if it has none. A path takes its place, and the clip then
    /// plays on the spot.
    const model::Travel* travelOf(ItemRef item) const;

    /// From the space of an item's own lights to the world. It follows root motion, and not a sprite's billboard.
    glm::mat4 spaceOf(ItemRef item, double time) const;

    /// Metres along the model's own axes, at rest and at the item's scale, without hidden parts and backdrop.
    glm::vec3 sizeOf(ItemRef item) const;

    /// A length for the timeline: that of the paths, else of the longest clip, else 0.
    float duration() const;

private:
    /// What an item's names stand for in its model.
    struct Binding {
        std::shared_ptr<const Asset> asset;
        ClipTrack clips;
        std::shared_ptr<const std::vector<PartMarks>> partMarks;
        model::Bounds restBounds;
        std::optional<model::Bounds> nearBounds;  ///< If it has a backdrop.
    };

    void bindItems();
    void warnOfSolidBlends();
    void warnOfTooManyLights();
    Binding bind(ItemRef item, std::shared_ptr<const Asset> asset);
    ClipTrack bindClips(ItemRef item, const Asset& asset);
    const Binding& bindingOf(ItemRef item) const;
    bool shows(ItemRef item) const;
    /// Without a view, at rest.
    Instance placed(ItemRef item, double time, const View* view) const;
    void addLights(std::vector<PlacedLight>& lights, const Instance& carrier, double time) const;

    Stage stage_;
    Assets assets_;
    std::vector<Binding> level_;
    std::vector<Binding> characters_;
    std::vector<Problem> problems_;
};

/// Scene::problems(), as problems of that file, and the warnings of its models.
std::vector<Problem> warningsOf(const Scene& scene, const std::filesystem::path& stageFile);

/// Reads a stage file, and all that it uses and is not `loaded`. Throws scrim::Error; appends the stage's and the
/// models' warnings.
Scene loadScene(const std::filesystem::path& file, std::vector<Problem>& warnings, Assets loaded = {});

struct LevelCamera {
    ItemRef item;
    const model::Camera* camera = nullptr;
};

/// The glTF cameras of the level's models, and the one of them that the stage's camera names.
std::vector<LevelCamera> levelCameras(const Scene& scene);
std::optional<LevelCamera> chosenCamera(const Scene& scene);

/// The game's camera. `frameSize` is in buffer pixels.
View cameraAt(const Scene& scene, double time, glm::ivec2 frameSize);

/// `camera`, moved so that at `time` it sees what `view` does, as far as its rig allows: "use this view in the game".
Camera cameraFromView(Camera camera, const View& view);

}  // namespace scrim::stage
