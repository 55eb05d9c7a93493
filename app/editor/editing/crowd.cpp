#include "editor/editing/crowd.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>
#include <random>

#include "editor/editing/placing.hpp"
#include "stage/arrange.hpp"
#include "stage/motion.hpp"

namespace scrim::editor {
namespace {

/// There and back, as a round that repeats. Empty if it is only a step or two.
std::vector<stage::PathKey> strollFrom(const glm::vec3& feet, float heading, float length, const stage::Ground& ground,
                                       const stage::Body& body) {
    std::vector<glm::vec3> way = ground.walk(feet, stage::directionOf(heading), length);
    constexpr std::size_t leastStrides = 4;
    if (way.size() < leastStrides) return {};
    way.insert(way.begin(), feet);
    way = stage::simplified(way, 0.02f * body.height);
    std::vector<stage::PathKey> path;
    for (std::size_t index = 0; index + 1 < 2 * way.size(); ++index) {
        path.push_back({0, stage::tidy(way[std::min(index, 2 * way.size() - 2 - index)] - body.feet)});
    }
    return path;
}

}  // namespace

std::vector<stage::Item> scatter(const stage::Scene& scene, std::size_t character, const glm::vec3& centre,
                                 const CrowdOptions& options) {
    constexpr int triesEach = 30;
    const stage::Asset* asset = scene.assetOf({stage::Role::Character, character});
    if (!asset) return {};
    const stage::Body body = stage::measureBody(scene, {stage::Role::Character, character});
    const stage::LevelRays level(scene);
    // Where the middle has no ground, the crowd stands level with it.
    const bool onNothing = !stage::Ground(level, body).below(centre, body.height);
    const stage::Ground ground(level, body, onNothing ? std::optional(centre.y) : std::nullopt);
    const std::string walk = stage::walkClip(asset->model());
    stage::Item model = standingAt(scene, character, centre, 0);
    model.fade.clear();
    model.hidden = false;
    if (options.silhouettes) model.silhouette = true;

    std::vector<glm::vec3> taken;
    for (const stage::Item& other : scene.stage().characters) taken.push_back(stage::positionAt(other, 0) + body.feet);
    const auto isFree = [&](const glm::vec3& feet) {
        const auto tooNear = [&](const glm::vec3& other) { return glm::distance(other, feet) < 2.4f * body.radius; };
        return std::none_of(taken.begin(), taken.end(), tooNear) && ground.hasRoom(feet) && !ground.isUnderWater(feet);
    };
    std::minstd_rand engine(options.seed + 1);
    engine.discard(3);
    const auto random = [&] { return static_cast<float>(engine() % 65536) / 65536; };

    std::vector<stage::Item> crowd;
    for (int tries = triesEach * options.count; tries > 0 && std::ssize(crowd) < options.count; --tries) {
        const float away = options.radius * std::sqrt(random());
        const glm::vec3 point = centre + stage::directionOf(glm::two_pi<float>() * random()) * away;
        std::vector<glm::vec3> floors = onNothing ? std::vector{point} : ground.floorsAt(point.x, point.z);
        // A slope is the same ground; a roof or another storey is not.
        std::erase_if(floors, [&](const glm::vec3& each) {
            return std::abs(each.y - centre.y) > ground.stepHeight() + 0.2f * away;
        });
        if (floors.empty() || !isFree(floors.front())) continue;
        taken.push_back(floors.front());

        stage::Item& item = crowd.emplace_back(model);
        const float heading = glm::two_pi<float>() * random();
        item.clipOffset = stage::tidy(4 * random());
        if (options.wanders && (!walk.empty() || item.sprite)) {
            item.path = strollFrom(floors.front(), heading, body.height * (1.5f + 2 * random()), ground, body);
        }
        item.rotation.y = item.sprite || !item.path.empty() ? 0 : std::round(glm::degrees(heading));
        item.position = item.path.empty() ? stage::tidy(floors.front() - body.feet) : glm::vec3(0);
        if (item.path.empty()) continue;
        stage::retime(item.path, stage::walkSpeed(asset->model(), body.height));
        item.facePath = item.loopPath = true;
        item.clip = walk;
    }
    return crowd;
}

}  // namespace scrim::editor
