#include "stage/arrange.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>
#include <utility>

#include "io/file.hpp"
#include "stage/motion.hpp"
#include "stage/part_names.hpp"
#include "stage/spot_search.hpp"

namespace scrim::stage {
namespace {

/// When the walk passes the spot: the time that a picture is taken at unless another is asked for.
constexpr float showTime = 0.5f;

bool standsOnOrigin(const Body& body) {
    return body.feet.x == 0 && body.feet.z == 0;
}

/// To and fro across the view, through the spot at `showTime`. Empty if there is no room.
std::vector<PathKey> walkThrough(const Spot& spot, const Ground& ground, const Body& body, float speed) {
    const float reach = 0.55f * spot.view.heightAt(spot.view.target);
    const std::vector<glm::vec3> ahead = ground.walk(spot.feet, directionOf(spot.heading), reach);
    std::vector<glm::vec3> behind = ground.walk(spot.feet, -directionOf(spot.heading), reach);
    behind.insert(behind.begin(), spot.feet);
    constexpr std::size_t leastStrides = 5;
    const float leadStrides = speed * showTime / ground.stride();
    const auto lead = static_cast<std::size_t>(leadStrides);
    if (ahead.size() + behind.size() <= leastStrides || lead + 1 >= behind.size()) return {};

    const glm::vec3 start = glm::mix(behind[lead], behind[lead + 1], glm::fract(leadStrides));
    std::vector<glm::vec3> line(behind.rbegin(), behind.rend());
    line.insert(line.end(), ahead.begin(), ahead.end());
    const auto afterStart = line.begin() + static_cast<std::ptrdiff_t>(behind.size() - 1 - lead);
    std::vector<glm::vec3> round{start};
    round.insert(round.end(), afterStart, line.end());
    round.insert(round.end(), line.rbegin() + 1, line.rend());
    round.insert(round.end(), line.begin() + 1, afterStart);
    round.push_back(start);

    std::vector<PathKey> path;
    for (const glm::vec3& point : simplified(round, 0.015f * body.height)) path.push_back({0, tidy(point - body.feet)});
    retime(path, speed);
    return path;
}

Camera cameraOn(const Spot& spot, const LevelRays& level, const Body& body) {
    // A camera that follows would pass through the walls of a room, or from low down into a slope.
    const bool hasRoom =
        spot.view.forward().y < -0.15f && !level.cast({spot.view.position, {0, 1, 0}}, Surfaces::Solid);
    Camera camera{.rig = hasRoom && standsOnOrigin(body) ? Rig::Diorama : Rig::Fixed,
                  .fov = spot.view.fov,
                  .position = tidy(spot.view.position),
                  .target = tidy(spot.view.target),
                  .nearPlane = std::max(tidy(spot.view.nearPlane), 0.001f)};
    model::Bounds all;
    for (const Instance& instance : level.instances()) all.add(instance.bounds);
    const float levelReach = glm::distance(camera.position, all.center()) + glm::length(all.size());
    camera.farPlane = std::ceil(std::max(std::min(levelReach, 1e6f), 500 * camera.nearPlane));
    return camera;
}

/// Returns the turn, which is in whole degrees.
glm::mat3 turnBy(Item& item, float heading) {
    const glm::mat3 turn = rotationMatrix({0, std::round(glm::degrees(heading)), 0});
    item.rotation = tidy(rotationDegrees(turn * rotationMatrix(item.rotation)));
    return turn;
}

const model::Travel* travelOf(const Item& item, const Assets& assets) {
    return Scene({.characters = {item}}, assets).travelOf({Role::Character, 0});
}

/// Metres a second over the ground, by its clip's root motion.
glm::vec3 strideOf(const Item& item, const Assets& assets) {
    const model::Travel* travel = travelOf(item, assets);
    if (!travel) return glm::vec3(0);
    return rotationMatrix(item.rotation) * (item.scale * travel->velocity() * item.clipSpeed) * glm::vec3(1, 0, 1);
}

void stand(Item& item, const Assets& assets, const Body& body, const glm::vec3& feet, float heading) {
    item.position = tidy(feet - turnBy(item, heading) * body.feet);
    // A path of one key holds a clip that travels on the spot.
    if (travelOf(item, assets)) item.path = {{0, std::exchange(item.position, glm::vec3(0))}};
}

enum class Aside { Never, IfTaken, Always };

Item standingAbout(const Scene& scene, std::size_t character, const glm::vec3& start, Aside aside) {
    constexpr float goldenAngle = 2.39996f;
    constexpr int mostTries = 24;
    const Stage& stage = scene.stage();
    Item item = stage.characters.at(character);
    if (const Asset* asset = scene.assetOf({Role::Character, character}); asset && item.clip.empty()) {
        item.clip = idleClip(asset->model());
    }
    const Body body = measureBody(Scene({.characters = {item}}, scene.assets()), {Role::Character, 0});
    const LevelRays level(scene);
    const Ground ground(level, body);
    const glm::vec3 toCamera = stage.camera.position - stage.camera.target;
    const float facing = std::atan2(toCamera.x, toCamera.z);
    const float apart = std::max(body.height, 3 * body.radius);
    const float side = facing + glm::half_pi<float>() + goldenAngle * (static_cast<float>(character) - 1);

    const glm::vec3 middle = ground.below(start, unlimited).value_or(start);
    const auto beside = [&](float distance, float heading) {
        return ground.placeNear(middle, distance, heading).value_or(middle + directionOf(heading) * distance);
    };
    const auto isTaken = [&](const glm::vec3& feet) {
        const auto isThere = [&](const Item& other) {
            return glm::distance(positionAt(other, 0), feet) < 0.65f * apart;
        };
        const auto earlier = std::span(stage.characters).first(character);
        return std::any_of(earlier.begin(), earlier.end(), isThere) || !ground.hasRoom(feet);
    };
    glm::vec3 feet = aside == Aside::Always ? beside(apart, side) : middle;
    for (int tries = 0; aside == Aside::IfTaken && tries < mostTries && isTaken(feet); ++tries) {
        const auto turns = static_cast<float>(tries);
        feet = beside(apart * (0.7f + 0.05f * turns), side + goldenAngle * turns);
    }
    stand(item, scene.assets(), body, feet, item.sprite ? 0 : facing);
    return item;
}

}  // namespace

Arrangement arrange(const Scene& scene, const Progress& progress) {
    Stage stage = scene.stage();
    const std::optional<std::size_t> target = viewTargetIndex(stage);
    const Asset* asset = target ? scene.assetOf({Role::Character, *target}) : nullptr;
    if (!target || !asset) return {std::move(stage)};

    Item& item = stage.characters[*target];
    const std::string walk = walkClip(asset->model());
    const std::string idle = idleClip(asset->model());
    item.path.clear();
    item.facePath = item.loopPath = false;
    item.rotation.y = 0;
    if (!walk.empty() || item.clip.empty()) item.clip = walk.empty() ? idle : walk;
    // Root motion says which way the model walks and how fast, so that its feet do not slide.
    const glm::vec3 stride = strideOf(item, scene.assets());
    const bool strides = glm::length(stride) > 0.1f * scene.sizeOf({Role::Character, *target}).y;
    if (strides) turnBy(item, -std::atan2(stride.x, stride.z));
    const Body body = measureBody(Scene(stage, scene.assets()), {Role::Character, *target}, showTime);
    const float pace = strides ? glm::length(stride) : walkSpeed(asset->model(), body.height);
    const float speed = (strides || !walk.empty()) && standsOnOrigin(body) ? std::min(pace, 10 * body.height) : 0;

    const LevelRays level(scene);
    const Spot spot = findSpot(level, body, speed * showTime, progress);
    if (spot.walks) item.path = walkThrough(spot, Ground(level, body, spot.imaginedFloor), body, speed);
    if (item.path.empty()) {
        if (!walk.empty() && !idle.empty()) item.clip = idle;
        stand(item, scene.assets(), body, spot.feet, spot.heading);
    } else {
        item.position = glm::vec3(0);
        item.facePath = item.loopPath = true;
    }
    stage.camera = cameraOn(spot, level, body);
    return {std::move(stage), spot.hiddenShare};
}

Item besideViewTarget(const Scene& scene, std::size_t character) {
    const Stage& stage = scene.stage();
    const std::optional<std::size_t> target = viewTargetIndex(stage);
    if (!target || *target == character) return standingAbout(scene, character, stage.camera.target, Aside::Never);
    const glm::vec3 start =
        positionAt(stage.characters[*target], 0) + measureBody(scene, {Role::Character, *target}).feet;
    return standingAbout(scene, character, start, Aside::Always);
}

Item standingNear(const Scene& scene, std::size_t character, const glm::vec3& point) {
    return standingAbout(scene, character, point, Aside::IfTaken);
}

std::optional<Problem> fit(Stage& stage, const Assets& assets, ItemRef item) {
    const Scene scene(stage, assets);
    const std::optional<float> factor = fitFactor(scene, item);
    if (!factor) return std::nullopt;
    const glm::vec3 size = scene.sizeOf(item);
    const std::string depth = stage[item].sprite ? "" : fmt::format(" x {:.4g}", size.z);
    stage[item].scale *= *factor;
    return Problem{.severity = Severity::Warning,
                   .code = "scale-fitted",
                   .message = fmt::format("At {:.4g} x {:.4g}{} m it is too {} for a {}, so it is scaled by {}.",
                                          size.x, size.y, depth, *factor > 1 ? "small" : "large",
                                          item.role == Role::Level ? "level" : "character", *factor),
                   .file = io::toUtf8(fileOf(stage[item]))};
}

void hideHelpers(Stage& stage, const Assets& assets, ItemRef item, std::vector<Problem>& warnings) {
    const auto asset = assets.find(keyOf(stage[item]));
    if (asset == assets.end() || !asset->second) return;
    const model::Model& model = asset->second->model();
    if (const std::vector<int> helpers = helperParts(model); !helpers.empty()) {
        for (const int part : helpers) stage[item].hiddenParts.push_back(model.parts[part].name);
        warnings.push_back({.severity = Severity::Warning,
                            .code = "parts-left-out",
                            .message = fmt::format("Hidden, since by their names they are for collision, navigation or "
                                                   "a coarser level of detail: {}.",
                                                   namesOfParts(model, helpers)),
                            .file = io::toUtf8(model.file)});
    }
}

void adopt(Stage& stage, const Assets& assets, ItemRef item, std::vector<Problem>& warnings) {
    hideHelpers(stage, assets, item, warnings);
    if (std::optional<Problem> fitted = fit(stage, assets, item)) warnings.push_back(std::move(*fitted));
}

std::optional<Problem> warningOf(const Arrangement& arrangement) {
    const Stage& stage = arrangement.stage;
    if (arrangement.hiddenShare > 0 || stage.level.empty() || stage.characters.empty()) return std::nullopt;
    return Problem{.severity = Severity::Warning,
                   .code = "nothing-hides",
                   .message = "No place was found where this level hides the character, so it stands in plain sight.",
                   .file = io::toUtf8(fileOf(stage.level.front()))};
}

Scene arrangeFiles(const std::filesystem::path& level, const std::filesystem::path& character,
                   std::vector<Problem>& warnings) {
    Stage stage;
    addItem(stage, Role::Level, {.model = io::normalPath(level)});
    addItem(stage, Role::Character, {.model = io::normalPath(character)});
    const Assets assets = loadAssets(stage);
    for (const Role role : {Role::Level, Role::Character}) adopt(stage, assets, {role, 0}, warnings);
    Arrangement arrangement = arrange(Scene(std::move(stage), assets));
    if (std::optional<Problem> warning = warningOf(arrangement)) warnings.push_back(std::move(*warning));
    Scene scene(std::move(arrangement.stage), assets);
    for (Problem& warning : warningsOf(scene, {})) warnings.push_back(std::move(warning));
    return scene;
}

}  // namespace scrim::stage
