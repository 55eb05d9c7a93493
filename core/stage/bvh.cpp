#include "stage/bvh.hpp"

#include <cmath>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>
#include <map>

namespace scrim::stage {
namespace {

/// Moller and Trumbore's test. It fills in all but the part and the triangle.
std::optional<TriangleHit> intersect(const LocalRay& ray, const glm::vec3& a, const glm::vec3& b, const glm::vec3& c) {
    const glm::vec3 toB = b - a;
    const glm::vec3 toC = c - a;
    const glm::vec3 across = glm::cross(ray.direction, toC);
    const float determinant = glm::dot(toB, across);
    if (determinant == 0) return std::nullopt;
    // Neighbours overlap by this much, so that no ray slips between them.
    constexpr float overlap = 1e-5f;
    const glm::vec3 fromA = ray.origin - a;
    const float u = glm::dot(fromA, across) / determinant;
    if (!(u >= -overlap && u <= 1 + overlap)) return std::nullopt;
    const glm::vec3 along = glm::cross(fromA, toB);
    const float v = glm::dot(ray.direction, along) / determinant;
    if (!(v >= -overlap && u + v <= 1 + overlap)) return std::nullopt;
    return TriangleHit{.distance = glm::dot(toC, along) / determinant,
                       .weights = {1 - u - v, u, v},
                       .normal = glm::cross(toB, toC),
                       .backFace = determinant < 0};
}

}  // namespace

Bvh::Bvh(const model::Pose& pose) : pose_(&pose) {
    const model::Model& model = pose.model();
    std::map<const model::Primitive*, Shape*> rigidShapes;
    std::vector<model::Bounds> boxes;
    for (int index = 0; index < static_cast<int>(model.parts.size()); ++index) {
        const model::Part& part = model.parts[index];
        const model::Primitive& primitive = model.primitiveOf(part);
        if (primitive.topology != model::Topology::Triangles) continue;
        const std::vector<glm::mat4>& instances = model.nodes[part.node].instances;
        const bool instanced = !instances.empty() && part.skin == model::none;
        // Morphs are passed over on instances, which would each need a copy of the mesh.
        if (part.skin != model::none || (!primitive.morphTargets.empty() && !instanced)) {
            placements_.push_back(
                {.part = index, .shape = &shapes_.emplace_back(), .rigid = false, .mirrored = pose.mirrored(part)});
            boxes.push_back(pose.bounds(part));
            continue;
        }
        Shape*& shape = rigidShapes[&primitive];
        if (!shape) shape = &shapes_.emplace_back();
        for (std::size_t instance = 0; instance < (instanced ? instances.size() : 1); ++instance) {
            const glm::mat4 matrix = instanced ? pose.partMatrix(part) * instances[instance] : pose.partMatrix(part);
            if (!std::isnormal(glm::determinant(matrix))) continue;
            placements_.push_back({.part = index, .shape = shape, .toShape = glm::inverse(matrix)});
            boxes.push_back(primitive.bounds.transformed(matrix));
        }
    }
    tree_ = BoxTree(boxes);
}

void Bvh::build(const Placement& placement) const {
    const model::Part& part = pose_->model().parts[placement.part];
    const model::Primitive& primitive = pose_->model().primitiveOf(part);
    Shape& shape = *placement.shape;
    if (!placement.rigid) pose_->positions(part, shape.deformed);
    const std::vector<glm::vec3>& positions = placement.rigid ? primitive.positions : shape.deformed;
    std::vector<model::Bounds> boxes(primitive.triangleCount());
    for (std::size_t corner = 0; corner < 3 * boxes.size(); ++corner) {
        boxes[corner / 3].add(positions[primitive.indices[corner]]);
    }
    shape.triangles = BoxTree(boxes);
}

void Bvh::trace(const LocalRay& ray, const float& reach, const std::function<void(const TriangleHit&)>& meet) const {
    tree_.trace(ray, reach, [&](std::uint32_t index) {
        const Placement& placement = placements_[index];
        const model::Primitive& primitive = pose_->model().primitiveOf(pose_->model().parts[placement.part]);
        const LocalRay local = ray.transformed(placement.toShape);
        std::call_once(placement.shape->built, [&] { build(placement); });
        const std::vector<glm::vec3>& positions = placement.rigid ? primitive.positions : placement.shape->deformed;
        placement.shape->triangles.trace(local, reach, [&](std::uint32_t triangle) {
            const std::uint32_t* corners = &primitive.indices[3 * std::size_t{triangle}];
            auto hit = intersect(local, positions[corners[0]], positions[corners[1]], positions[corners[2]]);
            if (!hit || !(hit->distance >= 0 && hit->distance <= reach)) return;
            hit->part = placement.part;
            hit->triangle = triangle;
            hit->normal = hit->normal * glm::mat3(placement.toShape);
            hit->backFace = hit->backFace != placement.mirrored;
            meet(*hit);
        });
    });
}

}  // namespace scrim::stage
