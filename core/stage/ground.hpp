// Where a character can stand and walk, and how much of it the level then hides.
#pragma once

#include <optional>
#include <vector>

#include "stage/rays.hpp"

namespace scrim::stage {

/// A character reduced to what placing it needs. The default is a person.
struct Body {
    float height = 1.8f;
    float radius = 0.3f;
    /// From the item's position to the point of the ground below its middle. Usually 0.
    glm::vec3 feet{0};
    /// Spread evenly over its surface, from its feet.
    std::vector<glm::vec3> points;
};

/// An item as it is posed at `time`, with its rotation and scale but not its turn along a path.
Body measureBody(const Scene& scene, ItemRef item, double time = 0);

/// The share of `body.points` that the level hides from `view` by more than `gap` metres: an estimate of the pass's
/// hidden share. `heading` is radians about Y.
float hiddenShare(const LevelRays& level, const View& view, const Body& body, const glm::vec3& feet, float heading,
                  float gap = 0.25f);

/// Points of the level's triangles, the same each time. They crowd where its detail is, so a vast plain gets few.
std::vector<glm::vec3> sampleDetail(const std::vector<Instance>& instances, std::size_t count);
/// The box round points, less the outermost `share` on each side.
model::Bounds coreBounds(std::vector<glm::vec3> points, float share);

/// Whether it faces up, and is no steeper than can be walked.
bool isFloor(const Hit& hit);

/// The level, as one body meets it. Both must outlive it.
class Ground {
public:
    /// With `imaginedFloor` the body can also stand at that height where there is nothing: for a building on its own.
    Ground(const LevelRays& level, const Body& body, std::optional<float> imaginedFloor = std::nullopt);

    /// Every storey at that place with headroom and a gentle slope, highest first. Not the inside of anything solid.
    std::vector<glm::vec3> floorsAt(float x, float z) const;
    /// The ground below a point, or at most a step above it, no further down than `drop`.
    std::optional<glm::vec3> below(const glm::vec3& point, float drop) const;
    /// Whether it is shut inside a shell of one-sided walls, as in a house that has no interior.
    bool isEnclosed(const glm::vec3& feet) const;
    /// Whether no wall cuts the body, and it is not enclosed.
    bool hasRoom(const glm::vec3& feet) const;
    /// Whether a surface that writes no depth, as water does not, lies over the feet within the body's height.
    bool isUnderWater(const glm::vec3& feet) const;
    /// Whether a wall stands in the way of a move over the ground.
    bool blocked(const glm::vec3& feet, const glm::vec3& move) const;
    /// Where a short move ends; nothing at a wall, a steep slope or a ledge.
    std::optional<glm::vec3> step(const glm::vec3& feet, const glm::vec3& move) const;
    /// The points of a straight walk, a stride apart, until it is `length` long or can go no further.
    std::vector<glm::vec3> walk(glm::vec3 feet, const glm::vec3& direction, float length) const;
    /// A place with room about `distance` away that can be walked to, trying headings from `heading` on.
    std::optional<glm::vec3> placeNear(const glm::vec3& feet, float distance, float heading) const;

    float stride() const { return 0.2f * body_->height; }
    float stepHeight() const { return 0.3f * body_->height; }

private:
    const LevelRays* level_;
    const Body* body_;
    std::optional<float> imaginedFloor_;
};

/// The level direction that a heading, in radians about Y from +Z, points in.
glm::vec3 directionOf(float heading);

}  // namespace scrim::stage
