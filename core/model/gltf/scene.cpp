#include <fmt/core.h>

#include <algorithm>
#include <glm/gtc/quaternion.hpp>

#include "model/gltf/accessor.hpp"
#include "model/gltf/readers.hpp"
#include "model/pose.hpp"

namespace scrim::model::gltf {
namespace {

void decomposeMatrix(Node& node) {
    glm::mat3 axes(node.matrix);
    node.translation = node.matrix[3];
    node.scale = {glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])};
    if (glm::determinant(axes) < 0) node.scale.x = -node.scale.x;
    for (int axis = 0; axis < 3; ++axis) {
        if (!std::isnormal(node.scale[axis])) {
            node.scale = glm::vec3(0);
            return;
        }
        axes[axis] /= node.scale[axis];
    }
    node.rotation = glm::normalize(glm::quat_cast(axes));
}

void readTransform(const tinygltf::Node& input, Node& node) {
    if (!input.matrix.empty()) {
        // The last row stays 0, 0, 0, 1: glTF allows no projection.
        for (int column = 0; column < 4; ++column) {
            for (int row = 0; row < 3; ++row)
                node.matrix[column][row] = static_cast<float>(input.matrix[column * 4 + row]);
        }
        decomposeMatrix(node);
        return;
    }
    node.translation = vectorOr(input.translation, glm::vec3(0));
    node.rotation = unitRotation(vectorOr(input.rotation, glm::vec4(0, 0, 0, 1)));
    node.scale = vectorOr(input.scale, glm::vec3(1));
    node.matrix = composeMatrix(node.translation, node.rotation, node.scale);
}

std::vector<glm::mat4> readInstances(Source& source, int index) {
    const tinygltf::Value& attributes =
        member(extension(source.file().nodes[index].extensions, "EXT_mesh_gpu_instancing"), "attributes");
    std::size_t count = 0;
    for (const std::string& name : attributes.Keys()) {
        const std::size_t elements = source.file().accessors[integerOr(attributes.Get(name), 0)].count;
        if (elements == 0 || (count != 0 && elements != count)) {
            source.context().invalid(itemPath("nodes", index),
                                     "Its instance attributes are empty or differ in length.");
        }
        count = elements;
    }
    const auto read = [&](const char* name, auto otherwise, bool fractions) {
        const int accessor = integerOr(member(attributes, name), none);
        if (accessor == none) return std::vector(count, otherwise);
        return Accessor(source, accessor)
            .read<decltype(otherwise)>({.name = name, .fractions = fractions, .essential = true});
    };
    const std::vector<glm::vec3> translations = read("TRANSLATION", glm::vec3(0), false);
    const std::vector<glm::vec4> rotations = read("ROTATION", glm::vec4(0, 0, 0, 1), true);
    const std::vector<glm::vec3> scales = read("SCALE", glm::vec3(1), false);
    std::vector<glm::mat4> instances(count);
    for (std::size_t at = 0; at < count; ++at) {
        instances[at] = composeMatrix(translations[at], unitRotation(rotations[at]), scales[at]);
    }
    return instances;
}

void readNodes(Source& source, const Selection& selection, Model& model) {
    model.nodes.reserve(selection.nodeOrder.size() + 1);
    if (selection.turned) {
        Node& root = model.nodes.emplace_back();
        root.rotation = glm::quat(0, 0, 1, 0);
        root.matrix = glm::mat4_cast(root.rotation);
    }
    for (const int index : selection.nodeOrder) {
        const tinygltf::Node& input = source.file().nodes[index];
        Node& node = model.nodes.emplace_back();
        const int parent = selection.parents[index];
        node.parent = parent != none ? selection.nodes[parent] : selection.turned ? 0 : none;
        readTransform(input, node);
        node.visible = visibleAtRest(input);
        if (!selection.shown[index] || input.mesh == none) continue;

        node.mesh = selection.meshes[input.mesh];
        node.morphWeights = model.meshes[node.mesh].morphWeights;
        for (std::size_t target = 0; target < std::min(input.weights.size(), node.morphWeights.size()); ++target) {
            node.morphWeights[target] = static_cast<float>(input.weights[target]);
        }
        if (input.skin != none) {
            node.skin = selection.skins[input.skin];
        } else {
            node.instances = readInstances(source, index);
        }
    }
}

// Nodes that the artist named come first, so that none loses its name to one made up here.
void nameNodes(const tinygltf::Model& file, const Selection& selection, Model& model) {
    UniqueNames names;
    for (std::size_t index = 0; index < file.nodes.size(); ++index) {
        const std::string& name = file.nodes[index].name;
        if (!name.empty()) model.nodes[selection.nodes[index]].name = names.take(printable(name));
    }
    for (std::size_t index = 0; index < file.nodes.size(); ++index) {
        Node& node = model.nodes[selection.nodes[index]];
        if (!node.name.empty()) continue;
        const bool meshIsNamed = node.mesh != none && !model.meshes[node.mesh].name.empty();
        node.name = names.take(meshIsNamed ? model.meshes[node.mesh].name : fmt::format("Node {}", index));
    }
    if (selection.turned) model.nodes[0].name = names.take("VRM root");
}

void readSkins(Source& source, const Selection& selection, Model& model) {
    for (std::size_t index = 0; index < selection.skins.size(); ++index) {
        if (selection.skins[index] == none) continue;
        const tinygltf::Skin& input = source.file().skins[index];
        Skin& skin = model.skins.emplace_back();
        for (const int joint : input.joints) skin.joints.push_back(selection.nodes[joint]);
        if (input.inverseBindMatrices != none) {
            const Accessor matrices(source, input.inverseBindMatrices);
            if (matrices.count() < skin.joints.size()) {
                source.context().invalid(itemPath("skins", index),
                                         fmt::format("It has {} inverse bind matrices for {} joints.", matrices.count(),
                                                     skin.joints.size()));
            }
            skin.inverseBindMatrices = matrices.read<glm::mat4>({.name = "inverseBindMatrices", .essential = true});
        }
        skin.inverseBindMatrices.resize(skin.joints.size(), glm::mat4(1));
        for (glm::mat4& matrix : skin.inverseBindMatrices) {
            for (int column = 0; column < 4; ++column) matrix[column].w = column == 3 ? 1 : 0;
        }
    }
}

void listParts(const Source& source, const Selection& selection, Model& model) {
    std::vector<std::size_t> partsFrom(model.nodes.size());  // On and below each node.
    for (std::size_t index = model.nodes.size(); index-- > 0;) {
        const Node& node = model.nodes[index];
        if (node.mesh != none) partsFrom[index] += model.meshes[node.mesh].primitives.size();
        if (node.parent != none) partsFrom[node.parent] += partsFrom[index];
    }
    UniqueNames names;
    for (const int fileIndex : selection.nodeOrder) {
        const int index = selection.nodes[fileIndex];
        const Node& node = model.nodes[index];
        if (node.mesh == none) continue;
        const std::vector<Primitive>& primitives = model.meshes[node.mesh].primitives;
        for (int at = 0; at < static_cast<int>(primitives.size()); ++at) {
            const Primitive& primitive = primitives[at];
            const int skin = primitive.jointSets.empty() ? none : node.skin;
            if (skin != none && primitive.jointBounds.size() > model.skins[skin].joints.size()) {
                source.context().invalid(
                    itemPath("nodes", fileIndex),
                    fmt::format("Its mesh uses joint {}, which its skin lacks.", primitive.jointBounds.size() - 1));
            }
            const std::string& material = model.materials[primitive.material].name;
            model.parts.push_back({.name = names.take(partsFrom[index] == 1 ? node.name : node.name + "/" + material),
                                   .node = index,
                                   .mesh = node.mesh,
                                   .primitive = at,
                                   .material = primitive.material,
                                   .skin = skin});
        }
    }
}

void readCameras(const Source& source, const Selection& selection, Model& model) {
    for (const int index : selection.nodeOrder) {
        const int cameraIndex = source.file().nodes[index].camera;
        if (!selection.inScene[index] || cameraIndex == none) continue;
        const tinygltf::Camera& input = source.file().cameras[cameraIndex];
        Camera camera{.name = model.nodes[selection.nodes[index]].name, .node = selection.nodes[index]};
        camera.orthographic = input.type == "orthographic";
        if (camera.orthographic) {
            camera.height = 2 * std::abs(static_cast<float>(input.orthographic.ymag));
            camera.nearPlane = static_cast<float>(input.orthographic.znear);
            camera.farPlane = static_cast<float>(input.orthographic.zfar);
        } else {
            camera.fovDegrees = glm::degrees(static_cast<float>(input.perspective.yfov));
            camera.nearPlane = static_cast<float>(input.perspective.znear);
            if (input.perspective.zfar != 0) camera.farPlane = static_cast<float>(input.perspective.zfar);
        }
        if (std::isnormal(camera.height) && camera.fovDegrees > 0 && camera.fovDegrees < 180 &&
            (camera.orthographic || camera.nearPlane > 0) &&
            (!camera.farPlane || *camera.farPlane > camera.nearPlane)) {
            model.cameras.push_back(std::move(camera));
        } else {
            source.context().warn("model-mended", itemPath("cameras", cameraIndex),
                                  fmt::format("The camera \"{}\" can see nothing, and is left out.", camera.name));
        }
    }
}

}  // namespace

glm::quat unitRotation(const glm::vec4& xyzw) {
    const float square = glm::dot(xyzw, xyzw);
    const glm::vec4 unit = std::isnormal(square) ? xyzw / std::sqrt(square) : glm::vec4(0, 0, 0, 1);
    return {unit.w, unit.x, unit.y, unit.z};
}

void readScene(Source& source, const Selection& selection, Model& model) {
    readNodes(source, selection, model);
    nameNodes(source.file(), selection, model);
    readSkins(source, selection, model);
    listParts(source, selection, model);
    readCameras(source, selection, model);
}

}  // namespace scrim::model::gltf
