// Finding what is under the pointer, and putting things on the ground.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "stage/ground.hpp"

namespace scrim::editor {

/// What a click selects: the nearest thing, or a character behind it for which `showsThrough` holds.
std::optional<stage::ItemRef> itemAlong(const stage::Scene& scene, const stage::Snapshot& snapshot,
                                        const stage::Ray& ray,
                                        const std::function<bool(const stage::Instance&)>& showsThrough);

/// Whether a drag on it should move it: a character or a prop, but not the piece of the level that the rest stands on.
bool isLoose(const stage::Scene& scene, stage::ItemRef item);

/// How far along the ray it meets a plane; nothing if it runs along the plane, or away from it.
std::optional<float> distanceToPlane(const stage::Ray& ray, const glm::vec3& point, const glm::vec3& normal);

/// The level's floors, at one time.
class Floors {
public:
    explicit Floors(std::shared_ptr<const stage::Scene> scene, double time = 0,
                    std::optional<stage::ItemRef> except = std::nullopt);

    /// Of all the floors that the ray passes, the one nearest that height, so that a drag goes behind a house and not
    /// up its roof. With none, where the ray reaches that height.
    std::optional<glm::vec3> along(const stage::Ray& ray, float height) const;
    /// The point, moved up or down by at most `reach` to the nearest floor.
    glm::vec3 settled(const glm::vec3& point, float reach) const;

    const stage::LevelRays& rays() const { return rays_; }

private:
    std::optional<glm::vec3> nearestFloor(stage::Ray ray, float length, float height) const;

    std::shared_ptr<const stage::Scene> scene_;
    stage::LevelRays rays_;
};

/// Drags an item over the ground, with its path.
class GroundDrag {
public:
    GroundDrag(const std::shared_ptr<const stage::Scene>& scene, stage::ItemRef item, double time);

    /// Where it touched the ground when the drag began.
    const glm::vec3& foot() const { return start_; }
    /// The item, with its foot on the ground along the ray.
    stage::Item to(const stage::Ray& ray);

private:
    Floors floors_;
    stage::Item item_;
    glm::vec3 start_{0};
    glm::vec3 foot_{0};
    float lift_ = 0;  ///< From its foot up to its position.
    float reach_ = 1;
};

/// The item, standing where and as its path has it at that time. A character takes its idle clip.
stage::Item withoutPath(const stage::Scene& scene, stage::ItemRef item, double time);
/// The character, standing still with its feet on that spot.
stage::Item standingAt(const stage::Scene& scene, std::size_t character, const glm::vec3& feet, double time);

}  // namespace scrim::editor
