// The camera rigs.
#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>

#include "json/keys.hpp"
#include "stage/motion.hpp"
#include "stage/rays.hpp"
#include "stage/scene.hpp"
#include "stage/sprites.hpp"

namespace scrim::stage {
namespace {

View lensOf(const Camera& camera) {
    return {.position = camera.position,
            .target = camera.target,
            .orthographic = isOrthographic(camera),
            .fov = camera.fov,
            .height = camera.height,
            .nearPlane = camera.nearPlane,
            .farPlane = camera.farPlane};
}

/// The mean of a value over a window round `time`. Looking ahead as far as back smooths without lagging.
template <class Sample>
auto smoothed(double time, float seconds, Sample sample) {
    constexpr int samples = 16;
    const auto now = sample(time);
    decltype(sample(time)) sum(0);
    for (int index = 0; index < samples; ++index) sum += sample(time + seconds * ((index + 0.5) / samples - 0.5)) - now;
    return now + sum / static_cast<float>(samples);
}

std::optional<Instance> viewTargetAt(const Scene& scene, double time) {
    const std::optional<std::size_t> index = viewTargetIndex(scene.stage());
    return index ? scene.instanceAtRest({Role::Character, *index}, time) : std::nullopt;
}

/// From its position at that time.
glm::vec3 toMiddleOf(const Scene& scene, const Instance& subject, double time) {
    const glm::vec3 middle = subject.bounds.center() - positionAt(scene.stage()[subject.item], time);
    // A box that is a little off the model's origin would swing the camera at each turn.
    const glm::vec3 size = subject.bounds.size();
    return std::hypot(middle.x, middle.z) < std::max(size.x, size.z) ? glm::vec3(0, middle.y, 0) : middle;
}

/// How far its clip has carried one that has no path.
glm::vec3 carriedBy(const Scene& scene, const Instance& subject, double time) {
    const Item& item = scene.stage()[subject.item];
    const model::Travel* travel = item.path.empty() ? scene.travelOf(subject.item) : nullptr;
    return travel ? glm::mat3(subject.transform) * travel->at(clipTimeAt(item, time)) : glm::vec3(0);
}

/// Moves the view, without turning it, to the middle of the view target.
void centreOn(View& view, const Scene& scene, const Instance& subject, double time) {
    const Item& item = scene.stage()[subject.item];
    const glm::vec3 offset = view.position - view.target;
    view.target = toMiddleOf(scene, subject, time) +
                  smoothed(time, scene.stage().camera.smoothing, [&](double when) { return positionAt(item, when); });
    // Not smoothed: where the clip loops the character is back at its start at once.
    view.target += carriedBy(scene, subject, time);
    view.position = view.target + offset;
}

/// The characters that a camera keeps in the picture, each as an upright box that is as wide as it is deep, so that its
/// turning does not move the camera.
class Party {
public:
    Party(const Scene& scene, double time) : scene_(scene) {
        for (ItemRef item{Role::Character, 0}; scene.stage().has(item); ++item.index) {
            std::optional<Instance> body =
                scene.stage()[item].inParty ? scene.instanceAtRest(item, time) : std::nullopt;
            if (!body || body->bounds.empty()) continue;
            const glm::vec3 size = scene.sizeOf(item);
            const float width = std::max(size.x, size.z);
            const glm::vec3 half = glm::vec3(width, body->bounds.size().y, width) / 2.0f;
            const glm::vec3 middle = toMiddleOf(scene, *body, time);
            members_.emplace_back(std::move(*body), model::Bounds{middle - half, middle + half});
        }
    }

    bool empty() const { return members_.empty(); }

    /// Each member's box along a camera's right, up and back.
    std::vector<model::Bounds> boxesAt(double time, const glm::mat3& axes) const {
        std::vector<model::Bounds> boxes;
        boxes.reserve(members_.size());
        for (const auto& [body, box] : members_) {
            const glm::vec3 place = positionAt(scene_.stage()[body.item], time) + carriedBy(scene_, body, time);
            boxes.push_back(model::Bounds{box.min + place, box.max + place}.transformed(glm::transpose(axes)));
        }
        return boxes;
    }

private:
    const Scene& scene_;
    std::vector<std::pair<Instance, model::Bounds>> members_;
};

/// Moves the view, without turning it, to the party's middle, and draws it back as far as it takes to hold them all.
void frameParty(View& view, const Party& party, double time, float smoothing, float aspect) {
    constexpr float usualMargin = 1.15f;
    const glm::mat3 axes = view.axes();
    const float distance = glm::distance(view.position, view.target);
    const float halfHeight = view.heightAt(view.target) / 2;
    const auto middleAt = [&](double when) {
        model::Bounds all;
        for (const model::Bounds& box : party.boxesAt(when, axes)) all.add(box);
        return all.center();
    };
    // As a factor on the view's distance and its height.
    const auto zoomFor = [&](double when, const glm::vec3& middle, float margin) {
        float zoom = 1;
        for (const model::Bounds& box : party.boxesAt(when, axes)) {
            const glm::vec3 reach = glm::max(box.max - middle, middle - box.min);
            const float across = margin * std::max(reach.y, reach.x / aspect) / halfHeight;
            zoom = std::max(zoom, across + (view.orthographic ? 0 : (box.max.z - middle.z) / distance));
        }
        return zoom;
    };
    const glm::vec3 middle = smoothed(time, smoothing, middleAt);
    const float easy =
        smoothed(time, smoothing, [&](double when) { return zoomFor(when, middleAt(when), usualMargin); });
    // However long the smoothing, nobody leaves the picture.
    const float zoom = std::max(easy, zoomFor(time, middle, 1));

    float back = distance * zoom;
    for (const model::Bounds& box : party.boxesAt(time, axes))
        back = std::max(back, box.max.z - middle.z + view.nearPlane);
    view.target = axes * middle;
    view.position = view.target + axes[2] * back;
    view.height *= zoom;
    view.farPlane += 2 * (back - distance);
}

void snapToDiagonal(View& view) {
    const glm::vec3 offset = view.position - view.target;
    const glm::vec3 diagonal(offset.x < 0 ? -1 : 1, 1, offset.z < 0 ? -1 : 1);
    view.position = view.target + glm::normalize(diagonal) * glm::length(offset);
}

void goBehind(View& view, const Item& item, double time, float smoothing) {
    const glm::vec3 ahead = smoothed(time, smoothing, [&](double when) {
        const float heading = item.facePath ? headingAt(item, when) : glm::radians(item.rotation.y);
        return glm::vec3(std::sin(heading), 0, std::cos(heading));
    });
    const float heading = std::atan2(ahead.x, ahead.z);
    const glm::vec3 offset = view.position - view.target;
    const float back = std::hypot(offset.x, offset.z);
    view.position = view.target + glm::vec3(-std::sin(heading) * back, offset.y, -std::cos(heading) * back);
}

void pullInAheadOfWalls(View& view, const LevelRays& level) {
    const glm::mat3 axes = view.axes();
    const float wanted = glm::distance(view.position, view.target);
    // Room for the corners of the near plane, so that they do not cut into the wall either.
    const float room = std::max(0.2f, 1.5f * view.nearPlane);
    float distance = wanted;
    for (const glm::vec2 corner : {glm::vec2(0, 0), {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}) {
        const Ray ray{view.target, glm::normalize(axes * glm::vec3(corner * room, wanted))};
        if (const auto hit = level.cast(ray, Surfaces::Solid, wanted + room)) {
            distance = std::min(distance, std::max(hit->distance - room, hit->distance / 2));
        }
    }
    view.position = view.target + axes[2] * std::max(distance, 1e-2f);
}

void snapToArt(View& view, const Camera& camera, glm::ivec2 frameSize) {
    const glm::ivec2 fits = frameSize / camera.resolution;
    view.pixelScale = std::max(1, std::min(fits.x, fits.y));
    view.texelSize = 1 / camera.pixelsPerMetre;
    const glm::ivec2 size = view.artSize(frameSize);
    view.height = static_cast<float>(size.y) * view.texelSize;
    // With an odd number of pixels the picture's middle is a texel's middle, not its corner.
    const glm::vec3 toMiddle = view.axes() * glm::vec3(glm::vec2(size % 2) * (view.texelSize / 2), 0);
    const glm::vec3 shift = snapToTexels(view.target, view) + toMiddle - view.target;
    view.position += shift;
    view.target += shift;
}

View overview(const Scene& scene, glm::ivec2 frameSize) {
    const Stage& stage = scene.stage();
    model::Bounds box;
    for (ItemRef item{Role::Character, 0}; stage.has(item); ++item.index) {
        const std::optional<Instance> character = scene.instanceAtRest(item, 0);
        if (!character || character->bounds.empty()) continue;
        // As much again round each, to show what it stands among.
        const glm::vec3 reach(glm::length(character->bounds.size()));
        const glm::vec3 middle = character->bounds.center() - positionAt(stage[item], 0);
        const auto addAt = [&](const glm::vec3& place) { box.add({place + middle - reach, place + middle + reach}); };
        addAt(positionAt(stage[item], 0));
        for (const PathKey& key : stage[item].path) addAt(key.position);
        if (const model::Travel* travel = scene.travelOf(item); travel && stage[item].path.empty()) {
            for (const glm::vec3& offset : travel->offsets()) addAt(character->transform * glm::vec4(offset, 1));
        }
    }
    model::Bounds level;
    model::Bounds built;
    for (ItemRef item{Role::Level, 0}; stage.has(item); ++item.index) {
        const std::optional<Instance> piece = scene.instanceAtRest(item, 0);
        if (!piece) continue;
        level.add(piece->bounds);
        built.add(piece->nearBounds);
    }
    const glm::vec2 size = glm::max(frameSize, 1);
    View view = framing(lensOf(stage.camera), box.empty() ? built : box, size.x / size.y);
    view.farPlane = std::max(view.farPlane, glm::distance(view.position, level.center()) + glm::length(level.size()));
    return view;
}

std::optional<View> throughLevelCamera(const Scene& scene, double time) {
    const std::optional<LevelCamera> chosen = chosenCamera(scene);
    View view = lensOf(scene.stage().camera);
    const std::optional<Instance> owner = chosen ? scene.instanceAt(chosen->item, time, view) : std::nullopt;
    if (!chosen || !owner) return std::nullopt;
    const model::Camera& lens = *chosen->camera;
    const glm::mat4 frame = owner->transform * owner->pose->nodeMatrix(lens.node);
    if (!std::isnormal(glm::determinant(glm::mat3(frame)))) return std::nullopt;
    // glTF leaves a node's scale out of its camera, but the stage's scale is of the whole file, lens included.
    const float scale = glm::length(glm::vec3(owner->transform[1]));
    const glm::vec3 forward = -glm::normalize(glm::vec3(frame[2]));
    view.position = frame[3];
    view.up = glm::normalize(glm::vec3(frame[1]));
    view.orthographic = lens.orthographic;
    view.fov = lens.fovDegrees;
    view.height = lens.height * scale;
    view.nearPlane = lens.nearPlane * scale;
    view.farPlane = lens.farPlane ? *lens.farPlane * scale : std::max(view.farPlane, view.nearPlane * 1000);
    const glm::vec3 subject = viewTargetAt(scene, time).value_or(*owner).bounds.center();
    view.target = view.position + forward * std::max(glm::dot(subject - view.position, forward), 1.0f);
    return view;
}

}  // namespace

std::vector<LevelCamera> levelCameras(const Scene& scene) {
    std::vector<LevelCamera> cameras;
    for (ItemRef item{Role::Level, 0}; scene.stage().has(item); ++item.index) {
        if (const Asset* asset = scene.assetOf(item)) {
            for (const model::Camera& camera : asset->model().cameras) cameras.push_back({item, &camera});
        }
    }
    return cameras;
}

std::optional<LevelCamera> chosenCamera(const Scene& scene) {
    const std::string& name = scene.stage().camera.name;
    std::optional<LevelCamera> chosen;
    for (const LevelCamera& each : levelCameras(scene)) {
        if (name.empty() || each.camera->name == name) return each;
        if (!chosen && json::sameKey(each.camera->name, name)) chosen = each;
    }
    return chosen;
}

View cameraAt(const Scene& scene, double time, glm::ivec2 frameSize) {
    const Camera& camera = scene.stage().camera;
    if (camera.rig == Rig::Gltf) {
        if (const std::optional<View> view = throughLevelCamera(scene, time)) return *view;
    }
    if (camera.rig == Rig::Gltf || camera.rig == Rig::Overview) return overview(scene, frameSize);

    View view = lensOf(camera);
    const std::optional<Instance> subject = followsViewTarget(camera) ? viewTargetAt(scene, time) : std::nullopt;
    if (subject) centreOn(view, scene, *subject, time);
    if (camera.rig == Rig::Isometric) snapToDiagonal(view);
    const bool goesBehind = camera.rig == Rig::Follow && subject;
    if (goesBehind) goBehind(view, scene.stage()[subject->item], time, camera.smoothing);
    const std::optional<Party> party = framesParty(camera) ? std::optional(Party(scene, time)) : std::nullopt;
    if (party && !party->empty()) {
        const glm::vec2 size = glm::max(frameSize, 1);
        frameParty(view, *party, time, camera.smoothing, size.x / size.y);
    } else if (goesBehind) {
        pullInAheadOfWalls(view, LevelRays(scene, time));
    }
    if (camera.rig == Rig::PixelPerfect) snapToArt(view, camera, frameSize);
    return view;
}

Camera cameraFromView(Camera camera, const View& view) {
    if (camera.rig == Rig::Overview || camera.rig == Rig::Gltf) camera.rig = Rig::Fixed;
    camera.projection = view.orthographic ? Projection::Orthographic : Projection::Perspective;
    camera.position = tidy(view.position);
    camera.target = tidy(view.target);
    if (!view.orthographic) camera.fov = view.fov;
    if (isOrthographic(camera)) camera.height = std::max(tidy(view.heightAt(view.target)), 1e-3f);
    if (camera.nearPlane <= 0 && !isOrthographic(camera)) camera.nearPlane = Camera().nearPlane;
    camera.farPlane = std::max(camera.farPlane, std::ceil(4 * glm::distance(view.position, view.target)));
    return camera;
}

}  // namespace scrim::stage
