#include "editor/editing/placing.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "editor/editing/handles.hpp"
#include "editor/editing/identity.hpp"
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

std::vector<stage::ItemRef> itemsWithin(const stage::Scene& scene, double time, const stage::View& view,
                                        glm::ivec2 frameSize, glm::vec2 corner, glm::vec2 opposite) {
    const auto isOutside = [&](stage::ItemRef item) {
        if (scene.stage()[item].hidden) return true;
        const model::Bounds box = extentOf(scene, item, time);
        glm::vec2 least(stage::unlimited);
        glm::vec2 most(-stage::unlimited);
        for (const glm::vec3& each : cornersOf(box)) {
            const std::optional<glm::vec2> point = view.project(each, frameSize);
            if (!point) return true;
            // A point has some area too.
            least = glm::min(least, *point - 1e-3f);
            most = glm::max(most, *point + 1e-3f);
        }
        const glm::vec2 inside =
            glm::min(most, glm::max(corner, opposite)) - glm::max(least, glm::min(corner, opposite));
        const glm::vec2 share = glm::max(inside, 0.0f) / (most - least);
        const bool isFlat = box.size().y < 0.2f * std::min(box.size().x, box.size().z);
        return share.x * share.y < (isFlat ? 0.99f : 0.5f);
    };
    std::vector<stage::ItemRef> items = everyItemOf(scene.stage());
    std::erase_if(items, isOutside);
    return items;
}

model::Bounds extentOf(const stage::Scene& scene, stage::ItemRef item, double time) {
    const std::optional<stage::Instance> instance = scene.instanceAtRest(item, time);
    const glm::vec3 position = stage::positionAt(scene.stage()[item], time);
    return instance && !instance->nearBounds.empty() ? instance->nearBounds : model::Bounds{position, position};
}

std::array<glm::vec3, 8> cornersOf(const model::Bounds& box) {
    std::array<glm::vec3, 8> corners;
    for (int corner = 0; corner < 8; ++corner) {
        corners[corner] = box.min + box.size() * glm::vec3(glm::ivec3(corner & 1, (corner >> 1) & 1, corner >> 2));
    }
    return corners;
}

bool isLoose(const stage::Scene& scene, stage::ItemRef item) {
    if (item.role == stage::Role::Character) return true;
    model::Bounds level;
    for (stage::ItemRef piece{stage::Role::Level, 0}; scene.stage().has(piece); ++piece.index) {
        level.add(extentOf(scene, piece, 0));
    }
    return glm::length(extentOf(scene, item, 0).size()) <= 0.8f * glm::length(level.size());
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

glm::vec3 Floors::lookedAt(const stage::View& view) const {
    constexpr float sameStorey = 0.5f;
    const stage::Ray down{view.target + glm::vec3(0, sameStorey, 0), {0, -1, 0}};
    const float height = nearestFloor(down, stage::unlimited, view.target.y).value_or(glm::vec3(0)).y;
    // From the side, or from low down, the middle of the picture meets the ground far beyond what is looked at.
    if (view.forward().y > -0.3f) return {view.target.x, height, view.target.z};
    const stage::Ray ray = view.rayTo(view.target);
    const std::optional<glm::vec3> floor = nearestFloor(ray, stage::unlimited, height);
    if (floor && std::abs(floor->y - height) <= sameStorey) return *floor;
    return ray.at((height - ray.origin.y) / ray.direction.y);
}

GroundDrag::GroundDrag(const std::shared_ptr<const stage::Scene>& scene, std::vector<stage::ItemRef> items, double time)
    : scene_(scene), items_(std::move(items)), floors_(scene, time, items_.back()) {
    const stage::Body held = stage::measureBody(*scene, items_.back(), time);
    start_ = foot_ = stage::positionAt(scene->stage()[items_.back()], time) + held.feet;
    reach_ = held.height / 2;
    for (const stage::ItemRef item : items_) {
        const glm::vec3 position = stage::positionAt(scene->stage()[item], time);
        lifts_.push_back(item == items_.back() ? -held.feet.y : position.y - floors_.settled(position, 4 * reach_).y);
        movesLevel_ = movesLevel_ || item.role == stage::Role::Level;
    }
}

std::vector<stage::Item> GroundDrag::to(const stage::Ray& ray, std::optional<float> step) {
    const bool keepsHeight =
        movesLevel_ && (step || items_.size() > 1 || stage::isBareLight(scene_->stage()[items_.back()]));
    const std::optional<float> toLevel = distanceToPlane(ray, start_, {0, 1, 0});
    const std::optional<glm::vec3> ground = !keepsHeight ? floors_.along(ray, foot_.y)
                                            : toLevel    ? std::optional(ray.at(*toLevel))
                                                         : std::nullopt;
    if (ground) {
        foot_ = *ground;
    } else if (const std::optional<float> distance = distanceToPlane(ray, foot_, {0, 0, 1})) {
        // A side view shows no ground to point at.
        foot_.x = ray.at(*distance).x;
    }
    glm::vec3 offset = foot_ - start_;
    if (step) offset = {stage::inStepsOf(offset.x, *step), offset.y, stage::inStepsOf(offset.z, *step)};
    if (keepsHeight) offset.y = 0;

    std::vector<stage::Item> moved;
    for (std::size_t index = 0; index < items_.size(); ++index) {
        stage::Item& item = moved.emplace_back(scene_->stage()[items_[index]]);
        moveItem(item, offset);
        if (keepsHeight) continue;
        const glm::vec3 lift(0, lifts_[index], 0);
        for (stage::PathKey& key : item.path)
            key.position = stage::tidy(floors_.settled(key.position - lift, reach_) + lift);
        // The held one is on the ground already, unless a snap has taken it aside.
        if (!item.path.empty() || (!step && index + 1 == items_.size())) continue;
        // From above, since a floor may run on under a platform.
        const stage::Ray down{item.position - lift + glm::vec3(0, reach_, 0), {0, -1, 0}};
        const std::optional<stage::Hit> hit = floors_.rays().cast(down, stage::Surfaces::Solid, 2 * reach_);
        if (hit && stage::isFloor(*hit)) item.position = stage::tidy(hit->position + lift);
    }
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
