#include <algorithm>
#include <cmath>
#include <glm/gtc/quaternion.hpp>
#include <numbers>

#include "model/gltf/readers.hpp"

namespace scrim::model::gltf {
namespace {

/// A gait's bend of one left-hand bone from the T-pose, in degrees about the model's axes. The right side mirrors it,
/// half a cycle later.
struct Bend {
    const char* bone;
    glm::vec3 (*degrees)(float phase, float stride);
};

constexpr Bend bends[] = {
    {"UpperLeg", [](float phase, float stride) { return glm::vec3(stride * (-6 - 26 * std::sin(phase)), 0, 0); }},
    {"LowerLeg",
     [](float phase, float stride) {
         return glm::vec3(stride * (6 + 44 * std::max(0.0f, std::cos(phase + 0.5f))), 0, 0);
     }},
    {"UpperArm", [](float phase, float stride) { return glm::vec3((1.5f + stride * 22) * std::sin(phase), 0, -72); }},
    {"LowerArm", [](float phase, float stride) { return glm::vec3(0, -14 + stride * (8 * std::sin(phase) - 10), 0); }},
};

/// The file's index of a humanoid bone's node, or none.
int humanBone(const tinygltf::Model& file, const std::string& name) {
    const auto bonesOf = [&](const char* version) -> const tinygltf::Value& {
        return member(member(extension(file.extensions, version), "humanoid"), "humanBones");
    };
    const tinygltf::Value& listed = bonesOf("VRM");
    for (int index = 0; index < static_cast<int>(listed.ArrayLen()); ++index) {
        if (textOf(member(listed.Get(index), "bone")) == name)
            return integerOr(member(listed.Get(index), "node"), none);
    }
    return integerOr(member(member(bonesOf("VRMC_vrm"), name.c_str()), "node"), none);
}

Channel bendChannel(const Model& model, int node, const Bend& bend, bool left, float duration, float stride) {
    glm::quat parent(1, 0, 0, 0);
    for (int above = model.nodes[node].parent; above != none; above = model.nodes[above].parent) {
        parent = model.nodes[above].rotation * parent;
    }
    constexpr int keys = 24;
    Channel channel{.target = node, .property = Property::Rotation};
    for (int key = 0; key <= keys; ++key) {
        const float share = static_cast<float>(key) / keys;
        const float phase = (2 * share + (left ? 0 : 1)) * std::numbers::pi_v<float>;
        const glm::vec3 angles =
            glm::radians(bend.degrees(phase, stride)) * (left ? glm::vec3(1) : glm::vec3(1, -1, -1));
        const glm::quat turn =
            glm::angleAxis(angles.x, glm::vec3(1, 0, 0)) * glm::quat(glm::vec3(0, angles.y, angles.z));
        const glm::quat local = glm::normalize(glm::conjugate(parent) * turn * parent * model.nodes[node].rotation);
        channel.times.push_back(share * duration);
        channel.values.insert(channel.values.end(), {local.x, local.y, local.z, local.w});
    }
    return channel;
}

}  // namespace

void addAvatarClips(const Source& source, const Selection& selection, Model& model) {
    if (!model.clips.empty()) return;
    Clip idle{.name = "Idle", .duration = 4, .generated = true};
    Clip walk{.name = "Walk", .duration = 1, .generated = true};
    for (const Bend& bend : bends) {
        for (const bool left : {true, false}) {
            const int bone = humanBone(source.file(), (left ? "left" : "right") + std::string(bend.bone));
            if (bone == none) return;
            idle.channels.push_back(bendChannel(model, selection.nodes[bone], bend, left, idle.duration, 0));
            walk.channels.push_back(bendChannel(model, selection.nodes[bone], bend, left, walk.duration, 1));
        }
    }
    model.clips = {std::move(idle), std::move(walk)};
}

}  // namespace scrim::model::gltf
