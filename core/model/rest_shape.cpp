#include "model/rest_shape.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <glm/vector_relational.hpp>

#include "io/file.hpp"

namespace scrim::model {
namespace {

bool holds(const Bounds& outer, const Bounds& inner, float slack = 0) {
    return glm::all(glm::lessThanEqual(outer.min - slack, inner.min)) &&
           glm::all(glm::greaterThanEqual(outer.max + slack, inner.max));
}

/// Whether it faces its own middle, over enough of its surface to enclose something.
bool isInsideOut(const Primitive& primitive) {
    const glm::vec3 middle = primitive.bounds.center();
    double volume = 0;
    glm::vec3 openings(0);  // The area vectors of a closed surface cancel.
    float area = 0;
    for (std::size_t triangle = 0; triangle < primitive.triangleCount(); ++triangle) {
        const glm::vec3 a = primitive.positions[primitive.indices[triangle * 3]] - middle;
        const glm::vec3 b = primitive.positions[primitive.indices[triangle * 3 + 1]] - middle;
        const glm::vec3 c = primitive.positions[primitive.indices[triangle * 3 + 2]] - middle;
        const glm::vec3 face = glm::cross(b - a, c - a) * 0.5f;
        volume += glm::dot(a, face) / 3;
        openings += face;
        area += glm::length(face);
    }
    return volume < -1e-4 * area * std::sqrt(area) && glm::length(openings) < 0.5f * area;
}

bool soundsLikeOutline(std::string_view given) {
    const std::string name = io::lowerCase(given);
    return name.find("outline") != std::string::npos || name.find("hull") != std::string::npos;
}

bool isPlainAndDark(const Material& material) {
    return !material.baseColorTexture && glm::all(glm::lessThan(glm::vec3(material.baseColor), glm::vec3(0.15f)));
}

/// Whether the parts inside it nearly fill it, as a body does its outline and furniture does not a room.
bool fitsRoundOthers(const std::vector<Bounds>& boxes, std::size_t hull) {
    // Exporters keep an outline near its body, and looking no farther keeps large levels linear.
    constexpr std::size_t neighbours = 256;
    const float span = glm::length(boxes[hull].size());
    Bounds body;
    for (std::size_t other = hull - std::min(hull, neighbours); other < std::min(hull + neighbours, boxes.size());
         ++other) {
        if (other != hull && holds(boxes[hull], boxes[other], 0.02f * span)) body.add(boxes[other]);
    }
    return !body.empty() && holds(body, boxes[hull], 0.12f * span);
}

}  // namespace

Bounds measureBounds(const Pose& pose) {
    std::size_t allowance = 40'000'000;
    Bounds bounds;
    std::vector<glm::vec3> positions;
    for (const Part& part : pose.model().parts) {
        const Bounds loose = pose.bounds(part);
        if (!pose.shows(part) || holds(bounds, loose)) continue;
        const Node& node = pose.model().nodes[part.node];
        const std::size_t copies = node.copies();
        const auto morphs =
            std::count_if(node.morphWeights.begin(), node.morphWeights.end(), [](float weight) { return weight != 0; });
        const std::size_t cost = pose.model().primitiveOf(part).positions.size() * copies * (1 + morphs);
        if (cost > allowance) {
            bounds.add(loose);
            continue;
        }
        allowance -= cost;
        for (std::size_t instance = 0; instance < copies; ++instance) {
            pose.positions(part, positions, instance);
            for (const glm::vec3& position : positions) bounds.add(position);
        }
    }
    return bounds;
}

std::vector<int> findInvertedHulls(const Pose& pose) {
    const Model& model = pose.model();
    std::vector<Bounds> boxes;
    const auto isHull = [&](std::size_t index) {
        const Part& part = model.parts[index];
        const Material& material = model.materialOf(part);
        if (material.invertedHull) return *material.invertedHull;
        const bool named = soundsLikeOutline(material.name) || soundsLikeOutline(part.name);
        if (material.doubleSided || !(named || isPlainAndDark(material))) return false;
        if (!isInsideOut(model.primitiveOf(part))) return false;
        if (named) return true;
        while (boxes.size() < model.parts.size()) boxes.push_back(pose.bounds(model.parts[boxes.size()]));
        return fitsRoundOthers(boxes, index);
    };
    std::vector<int> hulls;
    for (std::size_t index = 0; index < model.parts.size(); ++index) {
        if (isHull(index)) hulls.push_back(static_cast<int>(index));
    }
    return hulls;
}

}  // namespace scrim::model
