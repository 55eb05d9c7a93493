#include "analysis/occlusion_map.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <span>

#include "stage/ground.hpp"
#include "stage/motion.hpp"

namespace scrim::analysis {
namespace {

std::span<const OcclusionCell> cellsAt(const std::vector<OcclusionCell>& cells, glm::ivec2 place) {
    const auto [first, last] =
        std::equal_range(cells.begin(), cells.end(), OcclusionCell{place}, [](const auto& left, const auto& right) {
            return std::pair(left.place.y, left.place.x) < std::pair(right.place.y, right.place.x);
        });
    return {first, last};
}

/// Over what is built and where the character goes, not over a vast plain that they stand on.
OcclusionMap gridOver(const stage::LevelRays& level, const stage::Body& body, const std::vector<glm::vec3>& haunts,
                      int resolution) {
    const model::Bounds built = stage::coreBounds(stage::sampleDetail(level.instances(), 2048), 0.005f);
    const glm::vec3 margin(3 * body.height + 0.03f * (built.empty() ? 0 : glm::length(built.size())));
    const glm::vec3 rim(2 * body.height);
    model::Bounds box;
    if (!built.empty()) {
        box = {glm::max(built.min - margin, level.bounds().min - rim),
               glm::min(built.max + margin, level.bounds().max + rim)};
    }
    for (const glm::vec3& haunt : haunts) box.add({haunt - body.height, haunt + body.height});
    const glm::vec2 extent(box.size().x, box.size().z);
    OcclusionMap map{.origin = {box.min.x, box.min.z}};
    map.cellSize = std::max(std::max(extent.x, extent.y) / static_cast<float>(resolution), 0.08f * body.height);
    map.size = glm::clamp(glm::ivec2(glm::ceil(extent / map.cellSize)), 1, resolution);
    return map;
}

/// Marks the cells that can be walked or jumped down to from any of `haunts`.
std::vector<bool> reachedFrom(const OcclusionMap& map, const std::vector<glm::vec3>& haunts,
                              const stage::Ground& ground, const stage::Body& body,
                              const std::function<void(float)>& report) {
    constexpr float longestDrop = 4;  // In heights of the body.
    std::vector<bool> reached(map.cells.size());
    std::vector<const OcclusionCell*> queue;
    const auto indexOf = [&](const OcclusionCell& cell) { return static_cast<std::size_t>(&cell - map.cells.data()); };
    const auto reach = [&](const OcclusionCell* cell) {
        if (!cell || reached[indexOf(*cell)]) return;
        reached[indexOf(*cell)] = true;
        queue.push_back(cell);
    };
    for (const glm::vec3& haunt : haunts) reach(map.cellAt(haunt, body.height / 2));
    const int strides = static_cast<int>(std::clamp(std::ceil(map.cellSize / (0.25f * body.height)), 1.0f, 16.0f));
    for (std::size_t next = 0; next < queue.size(); ++next) {
        report(static_cast<float>(next) / static_cast<float>(map.cells.size()));
        const OcclusionCell& from = *queue[next];
        for (const glm::ivec2 way : {glm::ivec2(1, 0), {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}) {
            const std::span<const OcclusionCell> there = cellsAt(map.cells, from.place + way);
            if (std::all_of(there.begin(), there.end(), [&](const auto& cell) { return reached[indexOf(cell)]; }))
                continue;
            const glm::vec3 move = glm::vec3(way.x, 0, way.y) * (map.cellSize / static_cast<float>(strides));
            std::optional<glm::vec3> feet = from.feet;
            for (int stride = 0; stride < strides && feet; ++stride) {
                feet =
                    ground.blocked(*feet, move) ? std::nullopt : ground.below(*feet + move, longestDrop * body.height);
            }
            if (feet) reach(map.cellAt(*feet, ground.stepHeight()));
        }
    }
    return reached;
}

/// The game's camera, for a view target that stands anywhere.
class StandingCamera {
public:
    StandingCamera(const stage::Scene& scene, const stage::Item& target, const stage::Body& body, glm::ivec2 frame)
        : stage_{.level = scene.stage().level, .characters = {target}, .camera = scene.stage().camera},
          assets_(scene.assets()),
          lift_(-body.feet),
          frame_(frame) {
        stage::Item& item = stage_.characters.front();
        item.path.clear();
        item.position = lift_;
        item.hidden = item.facePath = false;
        const stage::Rig rig = stage_.camera.rig;
        follows_ = stage::followsViewTarget(stage_.camera);
        // An overview is of where everyone is now, so it counts as standing still.
        view_ =
            rig == stage::Rig::Overview ? cameraAt(scene, 0, frame) : cameraAt(stage::Scene(stage_, assets_), 0, frame);
    }

    stage::View at(const glm::vec3& feet) {
        if (stage_.camera.rig == stage::Rig::Follow) {
            stage_.characters.front().position = feet + lift_;
            return cameraAt(stage::Scene(stage_, assets_), 0, frame_);
        }
        stage::View view = view_;
        if (follows_) {
            view.position += feet;
            view.target += feet;
        }
        return view;
    }

private:
    stage::Stage stage_;
    stage::Assets assets_;
    glm::vec3 lift_;
    glm::ivec2 frame_;
    bool follows_ = false;
    stage::View view_;
};

}  // namespace

const OcclusionCell* OcclusionMap::cellAt(const glm::vec3& point, float reach) const {
    const glm::vec2 place = glm::floor((glm::vec2(point.x, point.z) - origin) / cellSize);
    const OcclusionCell* nearest = nullptr;
    for (const OcclusionCell& cell : cellsAt(cells, glm::clamp(place, glm::vec2(-1), glm::vec2(size)))) {
        if (std::abs(cell.feet.y - point.y) > reach) continue;
        reach = std::abs(cell.feet.y - point.y);
        nearest = &cell;
    }
    return nearest;
}

const OcclusionCell* OcclusionMap::cellNear(const glm::vec3& point, float reach, float radius) const {
    if (const OcclusionCell* under = cellAt(point, reach)) return under;
    const OcclusionCell* nearest = nullptr;
    for (const OcclusionCell& cell : cells) {
        const float distance = std::hypot(cell.feet.x - point.x, cell.feet.z - point.z);
        if (distance >= radius || std::abs(cell.feet.y - point.y) > reach) continue;
        radius = distance;
        nearest = &cell;
    }
    return nearest ? cellAt({nearest->feet.x, point.y, nearest->feet.z}, reach) : nullptr;
}

float OcclusionMap::shareShowing(float threshold) const {
    float onScreen = 0;
    float showing = 0;
    for (const OcclusionCell& cell : cells) {
        onScreen += cell.onScreen ? 1 : 0;
        showing += cell.onScreen && cell.hiddenShare > 0 && cell.hiddenShare >= threshold ? 1 : 0;
    }
    return showing / std::max(onScreen, 1.0f);
}

OcclusionMap mapOcclusion(const stage::Scene& scene, const OcclusionOptions& options, const stage::Progress& progress) {
    const auto report = [&](float share) {
        if (progress && !progress(share)) throw model::Cancelled();
    };
    const std::optional<std::size_t> target = stage::viewTargetIndex(scene.stage());
    const stage::LevelRays level(scene);
    if (!target || level.bounds().empty()) return {};
    const stage::Item& item = scene.stage().characters[*target];
    const stage::Body body = stage::measureBody(scene, {stage::Role::Character, *target});
    std::vector<glm::vec3> haunts{stage::positionAt(item, 0) + body.feet};
    for (const stage::PathKey& key : item.path) haunts.push_back(key.position + body.feet);
    // Beside a building on its own, the character's own height is the ground.
    const bool onNothing = stage::Ground(level, body).floorsAt(haunts.front().x, haunts.front().z).empty();
    const stage::Ground ground(level, body, onNothing ? std::optional(haunts.front().y) : std::nullopt);

    OcclusionMap map = gridOver(level, body, haunts, std::max(options.resolution, 1));
    const int places = map.size.x * map.size.y;
    for (int index = 0; index < places; ++index) {
        report(0.15f * static_cast<float>(index) / static_cast<float>(places));
        const glm::ivec2 place(index % map.size.x, index / map.size.x);
        const glm::vec2 middle = map.origin + (glm::vec2(place) + 0.5f) * map.cellSize;
        for (const glm::vec3& feet : ground.floorsAt(middle.x, middle.y)) map.cells.push_back({place, feet});
    }
    std::vector<bool> reached;
    if (options.reachableOnly)
        reached = reachedFrom(map, haunts, ground, body, [&](float share) { report(0.15f + 0.15f * share); });
    // A view target that stands nowhere walkable says nothing about where one could go.
    const bool keepsAll = std::find(reached.begin(), reached.end(), true) == reached.end();

    const glm::ivec2 frame(std::lround(720 * options.aspect), 720);
    StandingCamera camera(scene, item, body, frame);
    const float heading = item.facePath ? stage::headingAt(item, 0) : 0;
    std::vector<OcclusionCell> measured;
    for (std::size_t index = 0; index < map.cells.size(); ++index) {
        report(0.3f + 0.7f * static_cast<float>(index) / static_cast<float>(map.cells.size()));
        OcclusionCell cell = map.cells[index];
        if (!(keepsAll || reached[index]) || ground.isEnclosed(cell.feet)) continue;
        const stage::Ray down{cell.feet + glm::vec3(0, 0.01f * body.height, 0), {0, -1, 0}};
        if (const auto floor = level.cast(down, stage::Surfaces::Solid, 0.02f * body.height))
            cell.normal = floor->normal;
        const stage::View view = camera.at(cell.feet);
        const std::optional<glm::vec2> point = view.project(cell.feet + glm::vec3(0, body.height / 2, 0), frame);
        cell.onScreen = point && *point == glm::clamp(*point, 0.0f, 1.0f);
        if (cell.onScreen)
            cell.hiddenShare = stage::hiddenShare(level, view, body, cell.feet, heading, options.occluderGap);
        measured.push_back(cell);
    }
    if (!keepsAll) {
        map.unreachableShare =
            static_cast<float>(std::count(reached.begin(), reached.end(), false)) / static_cast<float>(reached.size());
    }
    map.cells = std::move(measured);
    return map;
}

}  // namespace scrim::analysis
