#include "model/backdrop.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/vector_relational.hpp>
#include <numeric>

namespace scrim::model {
namespace {

float widthOf(const Bounds& box) {
    return std::max(box.size().x, box.size().z);
}

Bounds grown(const Bounds& box, float margin) {
    return {box.min - margin, box.max + margin};
}

bool overlap(const Bounds& one, const Bounds& other) {
    return glm::all(glm::lessThanEqual(one.min, other.max)) && glm::all(glm::lessThanEqual(other.min, one.max));
}

/// To the farthest corner.
float reachOf(const Bounds& box, const glm::vec3& from) {
    return glm::length(glm::max(box.max - from, from - box.min));
}

/// The centre of the part that the others crowd round most. Logarithms keep a few vast distances from deciding.
glm::vec3 heartOf(const std::vector<Bounds>& boxes) {
    const std::size_t stride = 1 + boxes.size() / 128;
    glm::vec3 heart(0);
    float least = std::numeric_limits<float>::max();
    for (std::size_t index = 0; index < boxes.size(); index += stride) {
        float sum = 0;
        for (std::size_t other = 0; other < boxes.size(); other += stride) {
            sum += std::log1p(reachOf(boxes[other], boxes[index].center()));
        }
        if (sum < least) heart = boxes[index].center();
        least = std::min(least, sum);
    }
    return heart;
}

/// The parts nearest the heart, up to the first leap in scale.
struct Core {
    Bounds box;
    std::vector<std::size_t> outsiders;
};

Core coreOf(const Model& model, const std::vector<Bounds>& boxes) {
    constexpr float leap = 2.5f;
    // Less than these is a prop or a piece of furniture, and nearer than that the wall of its room.
    constexpr float leastWidth = 8;
    constexpr std::size_t leastTriangles = 13;
    constexpr float leastReach = 50;

    const glm::vec3 heart = heartOf(boxes);
    const auto reach = [&](std::size_t part) { return reachOf(boxes[part], heart); };
    std::vector<std::size_t> order(boxes.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [&](auto left, auto right) { return reach(left) < reach(right); });

    Core core;
    std::size_t triangles = 0;
    for (auto part = order.begin(); part != order.end(); ++part) {
        const bool enough = widthOf(core.box) >= leastWidth && triangles >= leastTriangles &&
                            5 * (part - order.begin()) >= std::ssize(order);
        if (enough && reach(*part) >= std::max(leastReach, leap * reach(part[-1]))) {
            core.outsiders.assign(part, order.end());
            break;
        }
        core.box.add(boxes[*part]);
        triangles += model.triangleCount(model.parts[*part]);
    }
    return core;
}

/// By its surface, since the box of a dome holds all that is under it.
bool comesInto(const Bounds& zone, const Pose& rest, const Part& part) {
    const Primitive& primitive = rest.model().primitiveOf(part);
    std::vector<glm::vec3> positions;
    rest.positions(part, positions);
    const std::size_t corners = primitive.topology == Topology::Triangles ? 3 : 1;
    for (std::size_t first = 0; first < primitive.indices.size(); first += corners) {
        const auto corner = [&](std::size_t at) { return positions[primitive.indices[first + at % corners]]; };
        Bounds box;
        for (std::size_t at = 0; at < corners; ++at) box.add(corner(at));
        const glm::dvec3 normal = glm::cross(glm::dvec3(corner(1) - corner(0)), glm::dvec3(corner(2) - corner(0)));
        const double offPlane = std::abs(glm::dot(normal, glm::dvec3(zone.center() - corner(0))));
        if (overlap(box, zone) && 2 * offPlane <= glm::dot(glm::abs(normal), glm::dvec3(zone.size()))) return true;
    }
    return false;
}

Backdrop kindOf(const Bounds& box, const Material& material, const Bounds& core, const Bounds& ground) {
    const float scale = widthOf(core);
    const bool onGround = overlap(box, grown(ground, 0.05f * scale));
    const bool encloses =
        box.min.x < core.min.x && box.min.z < core.min.z && box.max.x > core.max.x && box.max.z > core.max.z;
    const bool glows = material.unlit || material.emissive != glm::vec3(0);
    if (box.max.y > core.max.y + scale / 2 && widthOf(box) > 2 * scale) {
        // A lit shell that ends where its floor does is a hall.
        if (encloses ? glows || widthOf(box) > 1.5f * widthOf(ground) : glows && !onGround) return Backdrop::Sky;
    }
    // On the same ground only a mountain is scenery. By a core this wide the unit may be centimetres, and it a wall.
    constexpr float widestInMetres = 150;
    return onGround && (box.size().y < scale || scale > widestInMetres) ? Backdrop::None : Backdrop::Far;
}

}  // namespace

std::vector<Backdrop> findBackdrop(const Pose& rest) {
    const Model& model = rest.model();
    std::vector<Bounds> boxes;
    boxes.reserve(model.parts.size());
    for (const Part& part : model.parts) boxes.push_back(rest.bounds(part));
    const Core core = coreOf(model, boxes);
    const Bounds zone = grown(core.box, widthOf(core.box) / 2);

    std::size_t allowance = 4'000'000;  // Vertices and indices. A part that is past it is judged by its box.
    const auto keepsAway = [&](std::size_t index) {
        if (!overlap(boxes[index], zone)) return true;
        const Part& part = model.parts[index];
        const Primitive& primitive = model.primitiveOf(part);
        const std::size_t cost = primitive.indices.size() + primitive.positions.size();
        if (cost > allowance || model.nodes[part.node].copies() > 1) return false;
        allowance -= cost;
        return !comesInto(zone, rest, part);
    };
    Bounds ground = core.box;
    std::vector<std::size_t> away;
    for (const std::size_t index : core.outsiders) {
        if (keepsAway(index)) {
            away.push_back(index);
        } else {
            ground.add(boxes[index]);
        }
    }
    std::vector<Backdrop> kinds(boxes.size(), Backdrop::None);
    for (const std::size_t index : away) {
        kinds[index] = kindOf(boxes[index], model.materialOf(model.parts[index]), core.box, ground);
    }
    return kinds;
}

}  // namespace scrim::model
