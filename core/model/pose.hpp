#pragma once

#include <optional>
#include <span>
#include <vector>

#include "model/model.hpp"

namespace scrim::model {

/// Seconds since a looped clip last began.
float timeInClip(const Clip& clip, double seconds);

/// Scales, then rotates, then translates.
glm::mat4 composeMatrix(const glm::vec3& translation, const glm::quat& rotation, const glm::vec3& scale);

/// One model at one moment. Everything is in the model's space: multiply by the placement to reach the world.
/// Only construction and copying allocate.
class Pose {
public:
    /// At rest. The model must outlive the pose, and stay where it is.
    explicit Pose(const Model& model);

    /// Poses the model at a time in a looped clip, or at rest if `clip` is none. The current pose costs nothing.
    void set(int clip, double seconds);

    /// Goes that share of the way to another pose of the same model. What is shown and its lights are the nearer one's.
    void blend(const Pose& other, float share);

    const Model& model() const { return *model_; }
    const glm::mat4& nodeMatrix(int node) const { return nodeMatrices_[node]; }

    /// False if its node, or one above it, is switched to invisible.
    bool shows(const Part& part) const { return shown_[part.node]; }
    bool shows(const Lamp& lamp) const { return shown_[lamp.node]; }

    const Light& lightOf(const Lamp& lamp) const { return lights_[lamp.light]; }

    /// Draw a part's vertex at partMatrix * instance * skin * (position + morphs). For a skinned part it is the
    /// identity, since the joints alone place it.
    const glm::mat4& partMatrix(const Part& part) const;

    /// Whether the part's front faces wind clockwise. A mirrored instance or placement flips that again.
    bool mirrored(const Part& part) const;

    /// By joint: from the mesh's bind pose to the model's space.
    std::span<const glm::mat4> jointMatrices(int skin) const;

    /// By morph target of the node's mesh.
    std::span<const float> morphWeights(int node) const;

    /// Sure to hold the posed part with all its instances, and usually close. It visits joints, never vertices.
    Bounds bounds(const Part& part) const;

    /// The same for all parts that it shows.
    Bounds bounds() const;

    /// The part's vertices, morphed, skinned and placed by partMatrix(), for ray queries; index them with
    /// Primitive::indices. `instance` picks one of Node::instances, if there are any. Reuses the vector's memory.
    void positions(const Part& part, std::vector<glm::vec3>& result, std::size_t instance = 0) const;

private:
    struct Transform {
        glm::vec3 translation;
        glm::quat rotation;
        glm::vec3 scale;
        bool visible;
        bool animated;
    };

    void rest();
    void apply(const Channel& channel, float seconds);
    void updateMatrices();

    const Model* model_;
    std::optional<int> clip_ = none;  ///< Nothing after a blend.
    float seconds_ = 0;
    std::vector<Transform> transforms_;
    std::vector<glm::mat4> nodeMatrices_;
    std::vector<bool> shown_;  ///< By node.
    std::vector<Light> lights_;
    std::vector<glm::mat4> jointMatrices_;
    std::vector<std::size_t> firstJoint_;  ///< By skin, into jointMatrices_.
    std::vector<float> morphWeights_;
    std::vector<std::size_t> firstWeight_;  ///< By node, into morphWeights_.
};

}  // namespace scrim::model
