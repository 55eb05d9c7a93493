#pragma once

#include <deque>
#include <functional>
#include <mutex>
#include <vector>

#include "model/pose.hpp"
#include "stage/box_tree.hpp"

namespace scrim::stage {

struct TriangleHit {
    float distance = 0;
    int part = 0;
    std::uint32_t triangle = 0;  ///< Its first index is Primitive::indices[3 * triangle].
    glm::vec3 weights{0};        ///< Of its corners.
    glm::vec3 normal{0};         ///< In the model's space; of any length, and on either side.
    bool backFace = false;
};

/// The triangles of one pose, for rays. Copies of a mesh share one tree, and each is built when a ray first comes
/// near it, so a click in a vast level costs little. Any thread may trace.
class Bvh {
public:
    /// The pose must outlive it, unchanged.
    explicit Bvh(const model::Pose& pose);

    /// Calls `meet` for triangles within `reach`, which it may shorten.
    void trace(const LocalRay& ray, const float& reach, const std::function<void(const TriangleHit&)>& meet) const;

private:
    struct Shape {
        std::once_flag built;
        std::vector<glm::vec3> deformed;  ///< In the model's space; empty for a rigid shape, which stays in its mesh's.
        BoxTree triangles;
    };
    struct Placement {
        int part = 0;
        Shape* shape = nullptr;
        bool rigid = true;
        bool mirrored = false;  ///< Whether deforming has reversed the winding.
        glm::mat4 toShape{1};
    };

    void build(const Placement& placement) const;

    const model::Pose* pose_;
    std::deque<Shape> shapes_;
    std::vector<Placement> placements_;
    BoxTree tree_;
};

}  // namespace scrim::stage
