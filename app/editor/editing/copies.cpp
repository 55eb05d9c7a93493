#include "editor/editing/copies.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <map>
#include <set>

#include "editor/editing/handles.hpp"
#include "editor/editing/identity.hpp"
#include "stage/motion.hpp"

namespace scrim::editor {
namespace {

/// Its own axes in the world, as unit columns.
glm::mat3 ownAxesOf(const stage::Item& item) {
    const glm::mat3 axes(stage::transformAt(item, 0));
    return {glm::normalize(axes[0]), glm::normalize(axes[1]), glm::normalize(axes[2])};
}

glm::vec3 stepDirection(const stage::Scene& scene, stage::ItemRef item, CopyStep step) {
    const glm::mat3 axes = ownAxesOf(scene.stage()[item]);
    // A piece that was modelled Z-up, and then tipped, has another axis upright.
    int upright = 1;
    for (const int axis : {0, 2}) {
        if (std::abs(axes[axis].y) > std::abs(axes[upright].y)) upright = axis;
    }
    int along = upright == 0 ? 1 : 0;
    int across = upright == 2 ? 1 : 2;
    const glm::vec3 size = scene.sizeOf(item);
    if (item.role == stage::Role::Level && size[across] > 1.01f * size[along]) std::swap(along, across);
    return axes[step == CopyStep::Along ? along : across];
}

/// Of their own boxes, which unlike those in the world do not grow as a piece turns.
float lengthAlong(const stage::Scene& scene, std::span<const stage::ItemRef> items, const glm::vec3& direction) {
    model::Bounds span;
    for (const stage::ItemRef reference : items) {
        const stage::Item& item = scene.stage()[reference];
        const std::optional<stage::Instance> placed = scene.instanceAtRest(reference, 0);
        const bool hasBox = placed && !placed->nearBounds.empty();
        const float middle = glm::dot(hasBox ? placed->nearBounds.center() : stage::positionAt(item, 0), direction);
        const float half = glm::dot(glm::abs(direction * ownAxesOf(item)), scene.sizeOf(reference)) / 2;
        span.add(glm::vec3(middle - half));
        span.add(glm::vec3(middle + half));
    }
    // What is flat, or has no body, would be copied onto itself.
    return span.size().x > 0.01f ? span.size().x : 1;
}

}  // namespace

glm::vec3 copyOffset(const stage::Scene& scene, std::span<const stage::ItemRef> items, CopyStep step) {
    const stage::Stage& stage = scene.stage();
    const stage::Item& last = stage[items.back()];
    const glm::vec3 direction = stepDirection(scene, items.back(), step);
    const float length = lengthAlong(scene, items, direction);

    std::set<long> taken;
    for (const stage::Item& other : stage.items(items.back().role)) {
        if (stage::fileOf(other) != stage::fileOf(last) || other.rotation != last.rotation) continue;
        const glm::vec3 away = (stage::positionAt(other, 0) - stage::positionAt(last, 0)) / length;
        const float place = std::round(glm::dot(away, direction));
        if (glm::distance(away, direction * place) < 0.1f) taken.insert(std::lround(place));
    }
    long place = 1;
    while (taken.contains(place)) place = place > 0 ? -place : 1 - place;
    return direction * (length * static_cast<float>(place));
}

std::vector<stage::ItemRef> addCopies(stage::Stage& stage, std::span<const stage::ItemRef> items,
                                      const glm::vec3& offset) {
    std::vector<stage::ItemRef> copies;
    std::map<stage::Role, std::vector<stage::Item>> byRole;
    for (const stage::ItemRef original : items) {
        std::vector<stage::Item>& added = byRole[original.role];
        copies.push_back({original.role, stage.items(original.role).size() + added.size()});
        moveItem(added.emplace_back(stage[original]), offset);
    }
    for (auto& [role, added] : byRole) stage::addItems(stage, role, std::move(added));
    return copies;
}

std::vector<stage::ItemRef> copiesAmong(const stage::Stage& stage, std::span<const stage::ItemRef> items) {
    std::set<stage::AssetKey> keys;
    for (const stage::ItemRef item : items) keys.insert(stage::keyOf(stage[item]));
    std::vector<stage::ItemRef> copies = everyItemOf(stage);
    std::erase_if(copies, [&](stage::ItemRef item) { return !keys.contains(stage::keyOf(stage[item])); });
    return copies;
}

}  // namespace scrim::editor
