#include "editor/editing/path_editing.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "stage/arrange.hpp"
#include "stage/motion.hpp"

namespace scrim::editor {
namespace {

float legLength(const Path& path, std::size_t key) {
    return glm::distance(path[key].position, path[key - 1].position);
}

/// Times the leg that ends at `key` by its length, and moves all that follows by as much.
void paceLeg(Path& path, std::size_t key, float speed) {
    if (key == 0 || key >= path.size() || legLength(path, key) == 0) return;
    const float shift = path[key - 1].time + std::max(legLength(path, key) / speed, 0.001f) - path[key].time;
    for (std::size_t later = key; later < path.size(); ++later)
        path[later].time = stage::tidy(path[later].time + shift);
}

/// Of the leg that ends at `key`; `usual` for a wait, or if there is no such leg.
float legSpeed(const Path& path, std::size_t key, float usual) {
    if (key == 0 || key >= path.size()) return usual;
    const float speed = legLength(path, key) / (path[key].time - path[key - 1].time);
    return std::isnormal(speed) ? speed : usual;
}

}  // namespace

std::optional<float> speedOf(const Path& path) {
    float length = 0;
    float seconds = 0;
    for (std::size_t key = 1; key < path.size(); ++key) {
        length += legLength(path, key);
        if (legLength(path, key) > 0) seconds += path[key].time - path[key - 1].time;
    }
    return seconds > 0 ? std::optional(length / seconds) : std::nullopt;
}

void setSpeed(Path& path, float speed) {
    for (std::size_t key = 1; key < path.size(); ++key) paceLeg(path, key, speed);
}

void moveKey(Path& path, std::size_t key, const glm::vec3& position, float speed) {
    const Path before = path;
    const glm::vec3 old = path[key].position;
    std::vector<std::size_t> moved;
    const auto takeRunFrom = [&](std::size_t first, std::ptrdiff_t step) {
        for (std::size_t each = first; each < path.size() && path[each].position == old; each += step)
            moved.push_back(each);
    };
    takeRunFrom(key, 1);
    takeRunFrom(key, -1);
    if (std::find(moved.begin(), moved.end(), 0) != moved.end()) takeRunFrom(path.size() - 1, -1);
    if (std::find(moved.begin(), moved.end(), path.size() - 1) != moved.end()) takeRunFrom(0, 1);
    for (const std::size_t each : moved) path[each].position = stage::tidy(position);
    for (const std::size_t each : moved) {
        for (const std::size_t leg : {each, each + 1}) paceLeg(path, leg, legSpeed(before, leg, speed));
    }
}

void insertKey(Path& path, std::size_t key, const glm::vec3& position, float speed) {
    speed = legSpeed(path, key, speed);
    path.insert(path.begin() + static_cast<std::ptrdiff_t>(key), {path[key - 1].time, stage::tidy(position)});
    paceLeg(path, key, speed);
    paceLeg(path, key + 1, speed);
}

void removeKey(Path& path, std::size_t key, float speed) {
    const float start = path.front().time;
    speed = legSpeed(path, key, legSpeed(path, key + 1, speed));
    path.erase(path.begin() + static_cast<std::ptrdiff_t>(key));
    paceLeg(path, key, speed);
    const float late = path.empty() ? 0 : path.front().time - start;
    for (stage::PathKey& each : path) each.time = stage::tidy(each.time - late);
}

void addWait(stage::Item& item, std::size_t key, float seconds, const std::string& idleClip) {
    Path& path = item.path;
    const auto after = path.begin() + static_cast<std::ptrdiff_t>(key) + 1;
    for (auto later = after; later != path.end(); ++later) later->time = stage::tidy(later->time + seconds);
    if (after != path.end() && after->position == path[key].position) return;  // It waits already, and now longer.

    stage::PathKey goesOn{stage::tidy(path[key].time + seconds), path[key].position};
    if (!idleClip.empty()) {
        const auto named = std::find_if(std::make_reverse_iterator(after), path.rend(),
                                        [](const stage::PathKey& each) { return !each.clip.empty(); });
        goesOn.clip = named == path.rend() ? item.clip : named->clip;
        path[key].clip = idleClip;
    }
    path.insert(after, std::move(goesOn));
}

float paceOf(const stage::Scene& scene, stage::ItemRef item, const stage::Body& body) {
    const stage::Asset* asset = scene.assetOf(item);
    return speedOf(scene.stage()[item].path).value_or(asset ? stage::walkSpeed(asset->model(), body.height) : 1.2f);
}

stage::Item withStroke(const stage::Scene& scene, stage::ItemRef reference, const stage::Body& body,
                       const Floors& floors, const std::vector<glm::vec3>& stroke) {
    stage::Item item = scene.stage()[reference];
    if (stroke.empty()) return item;
    if (item.path.empty()) {
        item.path = {{0, item.position}};
        item.position = glm::vec3(0);
        if (reference.role == stage::Role::Character) {
            // Its turn on the spot would otherwise add to its turn along the path.
            item.facePath = true;
            item.rotation.y = 0;
        }
        const stage::Asset* asset = scene.assetOf(reference);
        if (const std::string walk = asset ? stage::walkClip(asset->model()) : ""; !walk.empty()) item.clip = walk;
    }

    const glm::vec3 lift(0, -body.feet.y, 0);
    std::vector<glm::vec3> way{item.path.back().position - lift};
    for (const glm::vec3& point : stroke) {
        const glm::vec3 from = way.back();
        const int steps =
            static_cast<int>(std::clamp(glm::distance(from, point) / (0.15f * body.height), 1.0f, 2000.0f));
        for (int step = 1; step < steps; ++step) {
            glm::vec3 between = glm::mix(from, point, static_cast<float>(step) / static_cast<float>(steps));
            between.y = way.back().y + (point.y - from.y) / static_cast<float>(steps);
            way.push_back(floors.settled(between, 0.3f * body.height));
        }
        way.push_back(point);
    }
    way = stage::simplified(way, 0.04f * body.height);
    const float speed = paceOf(scene, reference, body);
    for (std::size_t index = 1; index < way.size(); ++index) {
        item.path.push_back({item.path.back().time, stage::tidy(way[index] + lift)});
        paceLeg(item.path, item.path.size() - 1, speed);
    }
    return item;
}

std::optional<PathPart> pathPartUnder(const Path& path, const Pointer& pointer, float reach) {
    std::optional<PathPart> nearest;
    for (const bool legs : {false, true}) {
        for (std::size_t key = legs ? 1 : 0; key < path.size(); ++key) {
            const float distance = pointer.distanceTo(path[key].position, path[legs ? key - 1 : key].position);
            if (distance >= reach) continue;
            reach = distance;
            nearest = {key, legs};
        }
        if (nearest) break;
    }
    return nearest;
}

}  // namespace scrim::editor
