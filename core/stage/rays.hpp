// Ray queries against a scene, by the rules that it is drawn with.
#pragma once

#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "stage/box_tree.hpp"
#include "stage/scene.hpp"

namespace scrim::stage {

enum class Surfaces {
    Visible,    ///< What a click should find: all that is drawn, but for faint texels and back faces that are culled.
    Occluding,  ///< Of those, what writes depth, and so hides. Like the next, it leaves out a sky.
    Solid,      ///< What writes depth, from either side: ground and walls.
};

struct Hit {
    float distance = 0;
    glm::vec3 position{0};
    glm::vec3 normal{0, 1, 0};  ///< Of the triangle, on the ray's side.
    bool backFace = false;      ///< Met from behind, where a one-sided material draws nothing.
    ItemRef item;
    int part = 0;  ///< Into the item's Model::parts.
};

inline constexpr float unlimited = std::numeric_limits<float>::max();

/// The nearest hit on a snapshot's `level` or `characters`, exactly as they are posed: for a click.
std::optional<Hit> castRay(const Scene& scene, std::span<const Instance> instances, const Ray& ray, Surfaces surfaces,
                           float maxDistance = unlimited);

/// The level at one time, for many rays. Its models stand at rest, whatever their clips, and it leaves out smoke.
/// The scene must outlive it.
class LevelRays {
public:
    /// `except` is left out: the thing that is being dragged over the rest.
    explicit LevelRays(const Scene& scene, double time = 0, std::optional<ItemRef> except = std::nullopt);

    std::optional<Hit> cast(const Ray& ray, Surfaces surfaces, float maxDistance = unlimited) const;
    /// Without the backdrop.
    const model::Bounds& bounds() const { return bounds_; }
    const std::vector<Instance>& instances() const { return instances_; }

private:
    const Scene* scene_;
    std::vector<Instance> instances_;
    std::vector<glm::mat4> toModel_;
    model::Bounds bounds_;
    BoxTree tree_;
};

}  // namespace scrim::stage
