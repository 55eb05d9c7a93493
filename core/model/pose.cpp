#include "model/pose.hpp"

#include <algorithm>
#include <cmath>
#include <glm/gtc/quaternion.hpp>

namespace scrim::model {
namespace {

const glm::mat4 identityMatrix(1);

/// A time's place between two keys of a channel.
class KeySpan {
public:
    KeySpan(const Channel& channel, float seconds) : channel_(channel) {
        const std::vector<float>& times = channel.times;
        const std::size_t after = std::upper_bound(times.begin(), times.end(), seconds) - times.begin();
        from_ = after == 0 ? 0 : after - 1;
        to_ = std::min(after, times.size() - 1);
        length_ = times[to_] - times[from_];
        if (length_ > 0 && channel.interpolation != Interpolation::Step) share_ = (seconds - times[from_]) / length_;
        keySize_ = channel.values.size() / times.size();
    }

    float component(std::size_t index) const {
        const float* from = &channel_.values[from_ * keySize_ + index];
        const float* to = &channel_.values[to_ * keySize_ + index];
        if (channel_.interpolation != Interpolation::CubicSpline) return *from * (1 - share_) + *to * share_;
        const std::size_t width = keySize_ / 3;
        const float t = share_;
        const float rest = 1 - t;
        return rest * rest * ((1 + 2 * t) * from[width] + t * length_ * from[2 * width]) +
               t * t * ((3 - 2 * t) * to[width] - rest * length_ * to[0]);
    }

    glm::vec3 vector() const { return {component(0), component(1), component(2)}; }

    glm::quat rotation() const {
        if (channel_.interpolation == Interpolation::Linear) {
            return glm::normalize(glm::slerp(key(from_), key(to_), share_));
        }
        return glm::normalize(glm::quat(component(3), component(0), component(1), component(2)));
    }

private:
    glm::quat key(std::size_t index) const {
        const float* xyzw = &channel_.values[index * 4];
        return {xyzw[3], xyzw[0], xyzw[1], xyzw[2]};
    }

    const Channel& channel_;
    std::size_t from_ = 0;
    std::size_t to_ = 0;
    std::size_t keySize_ = 0;
    float length_ = 0;
    float share_ = 0;
};

/// The least and the most that morphs add to any position.
Bounds morphReach(const Primitive& primitive, std::span<const float> weights) {
    Bounds reach{glm::vec3(0), glm::vec3(0)};
    for (std::size_t target = 0; target < primitive.morphTargets.size(); ++target) {
        const Bounds& offsets = primitive.morphTargets[target].bounds;
        if (weights[target] == 0 || offsets.empty()) continue;
        reach.min += glm::min(offsets.min * weights[target], offsets.max * weights[target]);
        reach.max += glm::max(offsets.min * weights[target], offsets.max * weights[target]);
    }
    return reach;
}

}  // namespace

float timeInClip(const Clip& clip, double seconds) {
    if (!(clip.duration > 0) || !std::isfinite(seconds)) return 0;
    const double wrapped = std::fmod(seconds, clip.duration);
    return static_cast<float>(wrapped < 0 ? wrapped + clip.duration : wrapped);
}

glm::mat4 composeMatrix(const glm::vec3& translation, const glm::quat& rotation, const glm::vec3& scale) {
    glm::mat4 matrix = glm::mat4_cast(rotation);
    for (int axis = 0; axis < 3; ++axis) matrix[axis] *= scale[axis];
    matrix[3] = glm::vec4(translation, 1);
    return matrix;
}

Pose::Pose(const Model& model)
    : model_(&model), transforms_(model.nodes.size()), nodeMatrices_(model.nodes.size()), shown_(model.nodes.size()) {
    firstJoint_.push_back(0);
    for (const Skin& skin : model.skins) firstJoint_.push_back(firstJoint_.back() + skin.joints.size());
    jointMatrices_.resize(firstJoint_.back());
    firstWeight_.push_back(0);
    for (const Node& node : model.nodes) firstWeight_.push_back(firstWeight_.back() + node.morphWeights.size());
    morphWeights_.resize(firstWeight_.back());
    rest();
    updateMatrices();
}

void Pose::set(int clip, double seconds) {
    const float time = clip == none ? 0 : timeInClip(model_->clips[clip], seconds);
    if (clip == clip_ && time == seconds_) return;
    // A clip writes the same properties at every time, so only a change of clip leaves something to undo.
    if (clip != clip_) rest();
    clip_ = clip;
    seconds_ = time;
    if (clip != none) {
        for (const Channel& channel : model_->clips[clip].channels) apply(channel, time);
    }
    updateMatrices();
}

void Pose::blend(const Pose& other, float share) {
    clip_.reset();
    for (std::size_t index = 0; index < transforms_.size(); ++index) {
        Transform& own = transforms_[index];
        const Transform& theirs = other.transforms_[index];
        own = {glm::mix(own.translation, theirs.translation, share),
               glm::normalize(glm::slerp(own.rotation, theirs.rotation, share)),
               glm::mix(own.scale, theirs.scale, share), share > 0.5f ? theirs.visible : own.visible,
               own.animated || theirs.animated};
    }
    for (std::size_t index = 0; index < morphWeights_.size(); ++index) {
        morphWeights_[index] = glm::mix(morphWeights_[index], other.morphWeights_[index], share);
    }
    if (share > 0.5f) lights_ = other.lights_;
    updateMatrices();
}

void Pose::rest() {
    lights_ = model_->lights;
    for (std::size_t index = 0; index < transforms_.size(); ++index) {
        const Node& node = model_->nodes[index];
        transforms_[index] = {node.translation, node.rotation, node.scale, node.visible, false};
        std::copy(node.morphWeights.begin(), node.morphWeights.end(), morphWeights_.data() + firstWeight_[index]);
    }
}

void Pose::apply(const Channel& channel, float seconds) {
    const KeySpan span(channel, seconds);
    const int target = channel.target;
    const auto moved = [&]() -> Transform& {
        transforms_[target].animated = true;
        return transforms_[target];
    };
    switch (channel.property) {
        case Property::Translation:
            moved().translation = span.vector();
            break;
        case Property::Rotation:
            moved().rotation = span.rotation();
            break;
        case Property::Scale:
            moved().scale = span.vector();
            break;
        case Property::Visible:
            transforms_[target].visible = span.component(0) != 0;
            break;
        case Property::MorphWeights:
            for (std::size_t morph = 0; morph < morphWeights(target).size(); ++morph) {
                morphWeights_[firstWeight_[target] + morph] = span.component(morph);
            }
            break;
        case Property::LightColor:
            lights_[target].color = span.vector();
            break;
        case Property::LightIntensity:
            lights_[target].candela = span.component(0);
            break;
        case Property::LightRange:
            lights_[target].range = span.component(0);
            break;
        case Property::LightInnerAngle:
            lights_[target].innerAngle = span.component(0);
            break;
        case Property::LightOuterAngle:
            lights_[target].outerAngle = span.component(0);
            break;
    }
}

void Pose::updateMatrices() {
    for (std::size_t index = 0; index < transforms_.size(); ++index) {
        const Node& node = model_->nodes[index];
        const Transform& transform = transforms_[index];
        const glm::mat4 local = transform.animated
                                    ? composeMatrix(transform.translation, transform.rotation, transform.scale)
                                    : node.matrix;
        nodeMatrices_[index] = node.parent == none ? local : nodeMatrices_[node.parent] * local;
        shown_[index] = transform.visible && (node.parent == none || shown_[node.parent]);
    }
    std::size_t next = 0;
    for (const Skin& skin : model_->skins) {
        for (std::size_t joint = 0; joint < skin.joints.size(); ++joint) {
            jointMatrices_[next++] = nodeMatrices_[skin.joints[joint]] * skin.inverseBindMatrices[joint];
        }
    }
}

const glm::mat4& Pose::partMatrix(const Part& part) const {
    return part.skin == none ? nodeMatrices_[part.node] : identityMatrix;
}

bool Pose::mirrored(const Part& part) const {
    // A primitive's last joint bounds belong to a joint that moves it.
    const glm::mat4& matrix = part.skin == none
                                  ? nodeMatrices_[part.node]
                                  : jointMatrices(part.skin)[model_->primitiveOf(part).jointBounds.size() - 1];
    return glm::determinant(glm::mat3(matrix)) < 0;
}

std::span<const glm::mat4> Pose::jointMatrices(int skin) const {
    return {jointMatrices_.data() + firstJoint_[skin], firstJoint_[skin + 1] - firstJoint_[skin]};
}

std::span<const float> Pose::morphWeights(int node) const {
    return {morphWeights_.data() + firstWeight_[node], firstWeight_[node + 1] - firstWeight_[node]};
}

Bounds Pose::bounds(const Part& part) const {
    const Primitive& primitive = model_->primitiveOf(part);
    const Bounds reach = morphReach(primitive, morphWeights(part.node));
    const auto morphed = [&](const Bounds& box) { return Bounds{box.min + reach.min, box.max + reach.max}; };

    Bounds result;
    if (part.skin != none) {
        // A skinned position is a weighted mean of its joints' results, so it lies in the box round theirs.
        const std::span<const glm::mat4> joints = jointMatrices(part.skin);
        for (std::size_t joint = 0; joint < primitive.jointBounds.size(); ++joint) {
            const Bounds& box = primitive.jointBounds[joint];
            if (!box.empty()) result.add(morphed(box).transformed(joints[joint]));
        }
        return result;
    }
    const Bounds local = morphed(primitive.bounds);
    const std::vector<glm::mat4>& instances = model_->nodes[part.node].instances;
    if (instances.empty()) return local.transformed(partMatrix(part));
    for (const glm::mat4& instance : instances) result.add(local.transformed(partMatrix(part) * instance));
    return result;
}

Bounds Pose::bounds() const {
    Bounds result;
    for (const Part& part : model_->parts) {
        if (shows(part)) result.add(bounds(part));
    }
    return result;
}

void Pose::positions(const Part& part, std::vector<glm::vec3>& result, std::size_t instance) const {
    const Primitive& primitive = model_->primitiveOf(part);
    result = primitive.positions;
    const std::span<const float> weights = morphWeights(part.node);
    for (std::size_t target = 0; target < primitive.morphTargets.size(); ++target) {
        if (weights[target] == 0) continue;
        const std::vector<glm::vec3>& offsets = primitive.morphTargets[target].positions;
        for (std::size_t vertex = 0; vertex < offsets.size(); ++vertex) {
            result[vertex] += offsets[vertex] * weights[target];
        }
    }

    if (part.skin == none) {
        const std::vector<glm::mat4>& instances = model_->nodes[part.node].instances;
        const glm::mat4 matrix = instances.empty() ? partMatrix(part) : partMatrix(part) * instances[instance];
        for (glm::vec3& position : result) position = matrix * glm::vec4(position, 1);
        return;
    }
    const std::span<const glm::mat4> joints = jointMatrices(part.skin);
    for (std::size_t vertex = 0; vertex < result.size(); ++vertex) {
        const glm::vec4 position(result[vertex], 1);
        glm::vec4 sum(0);
        for (const JointSet& set : primitive.jointSets) {
            for (int slot = 0; slot < 4; ++slot) {
                const float weight = set.weights[vertex][slot];
                if (weight != 0) sum += joints[set.joints[vertex][slot]] * position * weight;
            }
        }
        result[vertex] = sum;
    }
}

}  // namespace scrim::model
