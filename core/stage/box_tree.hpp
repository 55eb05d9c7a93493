#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "model/bounds.hpp"

namespace scrim::stage {

/// A ray in some model's space. Its direction is not of unit length, so that distances stay the world's.
struct LocalRay {
    LocalRay(const glm::vec3& origin, const glm::vec3& direction);
    LocalRay transformed(const glm::mat4& matrix) const {
        return {matrix * glm::vec4(origin, 1), matrix * glm::vec4(direction, 0)};
    }

    /// The distance at which it enters the box, or infinity if it does not within `reach`.
    float entry(const model::Bounds& box, float reach) const {
        const glm::vec3 toMin = (box.min - origin) * inverse;
        const glm::vec3 toMax = (box.max - origin) * inverse;
        const float enters = std::max(std::max(std::min(toMin.x, toMax.x), std::min(toMin.y, toMax.y)),
                                      std::max(std::min(toMin.z, toMax.z), 0.0f));
        const float leaves = std::min(std::min(std::max(toMin.x, toMax.x), std::max(toMin.y, toMax.y)),
                                      std::min(std::max(toMin.z, toMax.z), reach));
        return enters <= leaves ? enters : missed;
    }

    static constexpr float missed = std::numeric_limits<float>::infinity();
    glm::vec3 origin;
    glm::vec3 direction;
    glm::vec3 inverse;
};

/// A bounding volume hierarchy over any things that have boxes.
class BoxTree {
public:
    BoxTree() = default;
    /// Things whose box is empty are left out.
    explicit BoxTree(std::span<const model::Bounds> boxes);

    /// Calls `visit(index)` for each thing that the ray may meet, roughly nearest first. It may shorten `reach`.
    template <class Visit>
    void trace(const LocalRay& ray, const float& reach, Visit visit) const {
        if (nodes_.empty()) return;
        struct Pending {
            std::uint32_t node;
            float entry;
        };
        std::array<Pending, maxDepth + 2> stack;
        std::size_t size = 0;
        stack[size++] = {0, ray.entry(nodes_[0].box, reach)};
        while (size > 0) {
            const Pending next = stack[--size];
            if (next.entry > reach) continue;
            const Node& node = nodes_[next.node];
            for (std::uint32_t thing = 0; thing < node.count; ++thing) visit(order_[node.first + thing]);
            if (node.count > 0) continue;
            const Pending left{node.first, ray.entry(nodes_[node.first].box, reach)};
            const Pending right{node.first + 1, ray.entry(nodes_[node.first + 1].box, reach)};
            stack[size++] = left.entry < right.entry ? right : left;
            stack[size++] = left.entry < right.entry ? left : right;
        }
    }

private:
    static constexpr int maxDepth = 62;

    /// A leaf holds `count` things from order_[first]; with a count of 0 its children are nodes_[first] and the next.
    struct Node {
        model::Bounds box;
        std::uint32_t first = 0;
        std::uint32_t count = 0;
    };

    void split(std::span<const model::Bounds> boxes, std::size_t node, int depth);

    std::vector<Node> nodes_;
    std::vector<std::uint32_t> order_;
};

}  // namespace scrim::stage
