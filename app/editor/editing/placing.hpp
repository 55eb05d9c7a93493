// Finding what is under the pointer, and putting things on the ground.
#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>

#include "stage/ground.hpp"

namespace scrim::editor {

/// What a click selects: the nearest thing, or a character behind it for which `showsThrough` holds.
std::optional<stage::ItemRef> itemAlong(const stage::Scene& scene, const stage::Snapshot& snapshot,
                                        const stage::Ray& ray,
                                        const std::function<bool(const stage::Instance&)>& showsThrough);

/// Those that are mostly inside a rectangle of the picture, given as 0..1 from its top left. A flat piece must be
/// wholly inside, so that a box round a party leaves out the tiles that it stands on.
std::vector<stage::ItemRef> itemsWithin(const stage::Scene& scene, double time, const stage::View& view,
                                        glm::ivec2 frameSize, glm::vec2 corner, glm::vec2 opposite);
/// Its box at rest without a backdrop, or with no body its position alone.
model::Bounds extentOf(const stage::Scene& scene, stage::ItemRef item, double time);
/// Bits 0, 1 and 2 of an index choose the high X, Y and Z.
std::array<glm::vec3, 8> cornersOf(const model::Bounds& box);

/// Whether a drag on it should move it: a character, a prop or a piece of a kit, but not the piece of the level that
/// the rest stands on.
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
    /// The ground in the middle of the picture, on the storey of the view's target; with none, at height 0.
    glm::vec3 lookedAt(const stage::View& view) const;

    const stage::LevelRays& rays() const { return rays_; }

private:
    std::optional<glm::vec3> nearestFloor(stage::Ray ray, float length, float height) const;

    std::shared_ptr<const stage::Scene> scene_;
    stage::LevelRays rays_;
};

/// Drags items over the ground, with their paths. One item, or characters, rise and fall with it. Pieces of the level
/// that snap, or go together, keep their height: a tile must not climb its neighbour. So does a light.
class GroundDrag {
public:
    /// The last of `items` is the one that is held.
    GroundDrag(const std::shared_ptr<const stage::Scene>& scene, std::vector<stage::ItemRef> items, double time);

    /// Where that one touched the ground when the drag began.
    const glm::vec3& foot() const { return start_; }
    /// The items, with that foot on the ground along the ray. With a `step`, they have gone whole steps of so many
    /// metres.
    std::vector<stage::Item> to(const stage::Ray& ray, std::optional<float> step = std::nullopt);

private:
    std::shared_ptr<const stage::Scene> scene_;
    std::vector<stage::ItemRef> items_;
    Floors floors_;
    std::vector<float> lifts_;  ///< By item, from its foot up to its position.
    glm::vec3 start_{0};
    glm::vec3 foot_{0};
    float reach_ = 1;
    bool movesLevel_ = false;
};

/// The item, standing where and as its path has it at that time. A character takes its idle clip.
stage::Item withoutPath(const stage::Scene& scene, stage::ItemRef item, double time);
/// The character, standing still with its feet on that spot.
stage::Item standingAt(const stage::Scene& scene, std::size_t character, const glm::vec3& feet, double time);

}  // namespace scrim::editor
