#include "editor/editing/crossings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <glm/geometric.hpp>

#include "stage/ground.hpp"
#include "stage/motion.hpp"

namespace scrim::editor {
namespace {

constexpr std::size_t mostCrossings = 32;

/// Every wall on a straight way, but for a pile too deep to be worth going through.
void addWallsOn(std::vector<stage::Hit>& walls, const stage::Scene& scene, const stage::LevelRays& level,
                stage::Ray ray, float length) {
    const glm::vec3 start = ray.origin;
    for (std::size_t layer = 0; layer < 2 * mostCrossings && length > 0; ++layer) {
        std::optional<stage::Hit> hit = level.cast(ray, stage::Surfaces::Solid, length);
        if (!hit) return;
        const float past = hit->distance + 1e-3f + 1e-5f * glm::length(hit->position);
        ray.origin = ray.at(past);
        length -= past;
        hit->distance = glm::distance(start, hit->position);
        if (!stage::isFloor(*hit) && scene.stage()[hit->item].path.size() < 2) walls.push_back(*hit);
    }
}

std::string nameOfWall(const stage::Scene& scene, const Crossing& crossing) {
    // A piece of a kit is known by its own name. In a whole level, only the part's says where.
    constexpr float widestPiece = 8;
    const std::string piece = stage::displayName(scene.stage()[crossing.piece]);
    const std::vector<model::Part>& parts = scene.assetOf(crossing.piece)->model().parts;
    const bool isWhole = parts.size() > 1 && glm::length(scene.sizeOf(crossing.piece)) > widestPiece;
    return isWhole ? fmt::format("{} ({})", parts[crossing.part].name, piece) : piece;
}

}  // namespace

std::vector<Crossing> crossingsOf(const stage::Scene& scene, const stage::LevelRays& level, std::size_t character) {
    const stage::Item& item = scene.stage().characters.at(character);
    const std::optional<stage::Instance> body = scene.instanceAtRest({stage::Role::Character, character}, 0);
    if (!body || body->bounds.empty()) return {};
    // A weapon may hang lower than the feet, and a model may be centred on its origin.
    const float lowest = body->bounds.min.y - stage::positionAt(item, 0).y;
    const float soles = lowest > -0.3f * body->bounds.size().y ? std::max(lowest, 0.0f) : lowest;
    const float height = lowest + body->bounds.size().y - soles;

    std::vector<Crossing> crossings;
    for (std::size_t key = 1; key < item.path.size() && crossings.size() < mostCrossings; ++key) {
        const stage::PathKey& from = item.path[key - 1];
        const stage::PathKey& to = item.path[key];
        const float length = glm::distance(from.position, to.position);
        // A leg that takes no time is a cut.
        if (length == 0 || to.time == from.time) continue;
        const glm::vec3 direction = (to.position - from.position) / length;
        std::vector<stage::Hit> walls;
        // Above a step that can be climbed, and below a lintel.
        for (const float share : {0.35f, 0.55f, 0.75f}) {
            addWallsOn(walls, scene, level, {from.position + glm::vec3(0, soles + share * height, 0), direction},
                       length);
        }
        std::sort(walls.begin(), walls.end(),
                  [](const auto& left, const auto& right) { return left.distance < right.distance; });
        for (const stage::Hit& wall : walls) {
            const glm::vec3 position = from.position + direction * wall.distance;
            const auto isSame = [&](const Crossing& other) { return glm::distance(other.position, position) < height; };
            if (crossings.size() == mostCrossings || std::any_of(crossings.begin(), crossings.end(), isSame)) continue;
            crossings.push_back(
                {key, glm::mix(from.time, to.time, wall.distance / length), position, wall.item, wall.part});
        }
    }
    return crossings;
}

std::string describeCrossings(const stage::Scene& scene, const std::vector<Crossing>& crossings) {
    constexpr std::size_t mostNamed = 2;
    std::string text;
    for (std::size_t index = 0; index < std::min(crossings.size(), mostNamed); ++index) {
        text += fmt::format("{} {} at {:.1f} s", index == 0 ? "The path goes through" : " and",
                            nameOfWall(scene, crossings[index]), crossings[index].time);
    }
    if (crossings.size() > mostNamed) text += ", and through more later";
    return text.empty() ? text : text + ".";
}

}  // namespace scrim::editor
