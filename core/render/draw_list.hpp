#pragma once

#include <span>
#include <vector>

#include "model/rules.hpp"
#include "render/device.hpp"
#include "stage/scene.hpp"

namespace scrim::render {

/// One part of one instance, as it stands in this frame. It points into the snapshot.
struct Draw {
    const stage::Instance* instance;
    const model::Primitive* primitive;
    const model::Material* material;
    const GpuPart* gpu;
    int part;
    Features features;
    model::PartRules rules;
    glm::mat4 partToWorld;
    model::Bounds bounds;  ///< In the world.
    float opacity;         ///< Of a character that is fading.
    bool mirrored;
    bool blocker;
    bool moves;  ///< A guess, for what is worth caching.
    bool outlineHull;
    bool sky;
    int firstJoint = 0;  ///< These two index the list's pose data.
    int firstMorph = 0;
    int morphCount = 0;

    bool has(Features feature) const { return (features & feature) != 0; }
    /// Whether it has to be drawn back to front.
    bool translucent() const { return has(feature::blended) || opacity < 1; }
};

/// Every part of a snapshot that is not hidden, on screen or not. A character at opacity 0 has none, so that no
/// pass can give it away.
class DrawList {
public:
    /// Uploads the poses, and any part that the GPU has not seen yet.
    void build(Device& device, const stage::Snapshot& snapshot);

    std::span<const Draw> all() const { return draws_; }
    std::span<const Draw> level() const { return all().first(starts_[levelCount_]); }
    /// `index` is into the snapshot's list of that role.
    std::span<const Draw> ofInstance(stage::Role role, std::size_t index) const;
    std::span<const stage::PlacedLight> lights() const { return lights_; }
    const BufferTexture& poseData() const { return poseData_; }

private:
    void add(Device& device, const stage::Instance& instance);
    int jointsOf(const model::Pose& pose, int skin);
    void addMorphs(Draw& draw, std::span<const float> weights);

    std::vector<Draw> draws_;
    std::vector<std::size_t> starts_;  ///< Into draws_: each of the level's instances, each character, and the end.
    std::size_t levelCount_ = 0;
    std::span<const stage::PlacedLight> lights_;
    std::vector<glm::vec4> poseTexels_;
    std::vector<int> firstJoints_;  ///< By skin of the instance being added, or -1.
    BufferTexture poseData_;
};

}  // namespace scrim::render
