#include "model/travel.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "model/pose.hpp"

namespace scrim::model {
namespace {

/// The nodes that place what is drawn.
std::vector<int> bodyNodesOf(const Model& model) {
    std::vector<int> nodes;
    for (const Skin& skin : model.skins) nodes.insert(nodes.end(), skin.joints.begin(), skin.joints.end());
    for (const Part& part : model.parts) {
        if (part.skin == none) nodes.push_back(part.node);
    }
    return nodes;
}

glm::vec3 medianOf(std::vector<glm::vec3> points) {
    glm::vec3 median;
    const auto middle = points.begin() + std::ssize(points) / 2;
    for (int axis = 0; axis < 3; ++axis) {
        std::nth_element(points.begin(), middle, points.end(),
                         [&](const glm::vec3& left, const glm::vec3& right) { return left[axis] < right[axis]; });
        median[axis] = (*middle)[axis];
    }
    return median;
}

}  // namespace

Travel::Travel(const Model& model, int clip) : clip_(&model.clips[clip]) {
    constexpr int steps = 32;
    const std::vector<int> nodes = bodyNodesOf(model);
    if (nodes.empty() || !(clip_->duration > 0)) return;
    Pose start(model);
    start.set(clip, 0);
    Pose pose = start;
    std::vector<glm::vec3> moves(nodes.size());
    std::vector<glm::vec3> way;
    for (int step = 0; step <= steps; ++step) {
        // At its very end the clip has begun again.
        pose.set(clip,
                 std::min(clip_->duration / steps * static_cast<float>(step), std::nextafter(clip_->duration, 0.0f)));
        for (std::size_t at = 0; at < nodes.size(); ++at) {
            moves[at] = pose.nodeMatrix(nodes[at])[3] - start.nodeMatrix(nodes[at])[3];
            if (!std::isfinite(glm::length(moves[at]))) return;
        }
        way.push_back(medianOf(moves));
    }

    // A walk or a climb ends in the pose that it began in. A fall or a crouch does not, and is no travel downward.
    const float size = glm::length(model.bounds.size());
    glm::vec3 net = way.back();
    for (glm::vec3& move : moves) move = glm::abs(move - net);
    const bool loops = glm::length(medianOf(moves)) < 0.02f * size;
    if (!loops) net.y = 0;

    float farthest = 0;
    float leastSteady = 0;
    for (int step = 0; step <= steps; ++step) {
        const glm::vec3 steady = net * (static_cast<float>(step) / steps);
        way[step].y = steady.y;  // A jump is not followed.
        farthest = std::max(farthest, glm::length(way[step]));
        leastSteady = std::max(leastSteady, glm::distance(way[step], steady));
    }
    if (farthest < 0.5f * size && !(loops && glm::length(net) > 0.05f * size)) return;
    offsets_ = leastSteady < 0.2f * size ? std::vector{glm::vec3(0), net} : std::move(way);
}

glm::vec3 Travel::at(double seconds) const {
    if (offsets_.empty()) return glm::vec3(0);
    const float place = timeInClip(*clip_, seconds) / clip_->duration * static_cast<float>(offsets_.size() - 1);
    const std::size_t before = std::min(static_cast<std::size_t>(place), offsets_.size() - 2);
    return glm::mix(offsets_[before], offsets_[before + 1], place - static_cast<float>(before));
}

}  // namespace scrim::model
