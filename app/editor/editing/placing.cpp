#include "editor/editing/placing.hpp"

#include <cmath>
#include <glm/geometric.hpp>

#include "stage/arrange.hpp"
#include "stage/motion.hpp"

namespace scrim::editor {

std::optional<stage::ItemRef> itemAlong(const stage::Scene& scene, const stage::Snapshot& snapshot,
                                        const stage::Ray& ray,
                                        const std::function<bool(const stage::Instance&)>& showsThrough) {
    const std::optional<stage::Hit> character =
        stage::castRay(scene, snapshot.characters, ray, stage::Surfaces::Visible);
    if (character && showsThrough(*snapshot.find(character->item))) return character->item;
    const stage::LevelRays level(scene, snapshot.time);
    // Water does not stand between a click and a character.
    if (character && !level.cast(ray, stage::Surfaces::Occluding, character->distance)) return character->item;
    const std::optional<stage::Hit> piece = level.cast(ray, stage::Surfaces::Visible);
    return piece ? std::optional(piece->item) : std::nullopt;
}

bool isLoose(const stage::Scene& scene, stage::ItemRef item) {
    if (item.role == stage::Role::Character) return true;
    const auto widthOf = [&](stage::ItemRef piece) {
        const std::optional<stage::Instance> instance = scene.instanceAtRest(piece, 0);
        return instance && !instance->bounds.empty() ? glm::length(instance->bounds.size()) : 0.0f;
    };
    const float width = widthOf(item);
    for (stage::ItemRef other{stage::Role::Level, 0}; scene.stage().has(other); ++other.index) {
        if (widthOf(other) > 2 * width) return true;
    }
    return false;
}

std::optional<float> distanceToPlane(const stage::Ray& ray, const glm::vec3& point, const glm::vec3& normal) {
    const float approach = glm::dot(ray.direction, normal);
    if (std::abs(approach) < 0.02f) return std::nullopt;
    const float distance = glm::dot(point - ray.origin, normal) / approach;
    return distance >= 0 ? std::optional(distance) : std::nullopt;
}

Floors::Floors(std::shared_ptr<const stage::Scene> scene, double time, std::optional<stage::ItemRef> except)
    : scene_(std::move(scene)), rays_(*scene_, time, except) {}

std::optional<glm::vec3> Floors::nearestFloor(stage::Ray ray, float length, float height) const {
    constexpr int mostLayers = 48;
    std::optional<glm::vec3> best;
    for (int layer = 0; layer < mostLayers && length > 0; ++layer) {
        const std::optional<stage::Hit> hit = rays_.cast(ray, stage::Surfaces::Solid, length);
        if (!hit) break;
        // Of two at much the same height, the one in front is the one that the user sees.
        const bool nearer = !best || std::abs(hit->position.y - height) < std::abs(best->y - height) - 0.05f;
        // Steeper than can be walked, so that a drag does not lose the ground on a bank.
        if (!hit->backFace && hit->normal.y > 0.35f && nearer) best = hit->position;
        const float past = hit->distance + 1e-3f + 1e-5f * glm::length(hit->position);
        ray.origin = ray.at(past);
        length -= past;
    }
    return best;
}

std::optional<glm::vec3> Floors::along(const stage::Ray& ray, float height) const {
    if (const std::optional<glm::vec3> floor = nearestFloor(ray, stage::unlimited, height)) return floor;
    const std::optional<float> distance = distanceToPlane(ray, {0, height, 0}, {0, 1, 0});
    return distance ? std::optional(ray.at(*distance)) : std::nullopt;
}

glm::vec3 Floors::settled(const glm::vec3& point, float reach) const {
    return nearestFloor({point + glm::vec3(0, reach, 0), {0, -1, 0}}, 2 * reach, point.y).value_or(point);
}

GroundDrag::GroundDrag(const std::shared_ptr<const stage::Scene>& scene, stage::ItemRef item, double time)
    : floors_(scene, time, item), item_(scene->stage()[item]) {
    const stage::Body body = stage::measureBody(*scene, item, time);
    start_ = foot_ = stage::positionAt(item_, time) + body.feet;
    lift_ = -body.feet.y;
    reach_ = body.height / 2;
}

stage::Item GroundDrag::to(const stage::Ray& ray) {
    if (const std::optional<glm::vec3> ground = floors_.along(ray, foot_.y)) {
        foot_ = *ground;
    } else if (const std::optional<float> distance = distanceToPlane(ray, foot_, {0, 0, 1})) {
        // A side view shows no ground to point at.
        foot_.x = ray.at(*distance).x;
    }
    stage::Item moved = item_;
    stage::translate(moved, foot_ - start_);
    moved.position = stage::tidy(moved.position);
    const glm::vec3 lift(0, lift_, 0);
    for (stage::PathKey& key : moved.path)
        key.position = stage::tidy(floors_.settled(key.position - lift, reach_) + lift);
    return moved;
}

stage::Item withoutPath(const stage::Scene& scene, stage::ItemRef reference, double time) {
    stage::Item item = scene.stage()[reference];
    if (item.path.empty()) return item;
    const glm::mat3 turn =
        stage::rotationMatrix({0, item.facePath && !item.sprite ? glm::degrees(stage::headingAt(item, time)) : 0, 0});
    item.rotation = stage::tidy(stage::rotationDegrees(turn * stage::rotationMatrix(item.rotation)));
    item.position = stage::tidy(stage::positionAt(item, time));
    item.path.clear();
    item.facePath = item.loopPath = false;
    const stage::Asset* asset = reference.role == stage::Role::Character ? scene.assetOf(reference) : nullptr;
    if (const std::string idle = asset ? stage::idleClip(asset->model()) : ""; !idle.empty()) item.clip = idle;
    return item;
}

stage::Item standingAt(const stage::Scene& scene, std::size_t character, const glm::vec3& feet, double time) {
    stage::Item item = withoutPath(scene, {stage::Role::Character, character}, time);
    const stage::Scene alone({.characters = {item}}, scene.assets());
    item.position = stage::tidy(feet - stage::measureBody(alone, {stage::Role::Character, 0}).feet);
    return item;
}

}  // namespace scrim::editor
