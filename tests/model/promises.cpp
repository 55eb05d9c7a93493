#include "model/promises.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <set>
#include <stdexcept>

#include "model/pose.hpp"

namespace scrim::test {
namespace {

using namespace model;

void promise(bool kept, const char* what) {
    if (!kept) throw std::logic_error(what);
}

template <class List>
bool isIndexInto(const List& list, std::int64_t index) {
    return index >= 0 && index < static_cast<std::int64_t>(list.size());
}

template <class Element>
bool allFinite(const std::vector<Element>& elements) {
    constexpr std::size_t bytesOfElement = sizeof(Element);
    const auto* first = reinterpret_cast<const float*>(elements.data());
    return std::all_of(first, first + elements.size() * bytesOfElement / 4, [](float x) { return std::isfinite(x); });
}

template <class Item>
void checkNames(const std::vector<Item>& items) {
    std::set<std::string> names;
    for (const Item& item : items) promise(!item.name.empty() && names.insert(item.name).second, "unique names");
}

void checkJoints(const Primitive& primitive) {
    promise(primitive.jointSets.size() <= 2, "at most eight weights");
    for (std::size_t vertex = 0; !primitive.jointSets.empty() && vertex < primitive.positions.size(); ++vertex) {
        float total = 0;
        for (const JointSet& set : primitive.jointSets) {
            for (int slot = 0; slot < 4; ++slot) {
                promise(isIndexInto(primitive.jointBounds, set.joints.at(vertex)[slot]), "joints in range");
                total += set.weights.at(vertex)[slot];
            }
        }
        promise(std::abs(total - 1) < 1e-4f, "weights add up to 1");
    }
}

void checkPrimitive(const Model& model, const Mesh& mesh, const Primitive& primitive) {
    const auto perVertex = [&](const auto& array) {
        promise(array.empty() || array.size() == primitive.positions.size(), "one element a vertex");
        promise(allFinite(array), "finite vertices");
    };
    const std::size_t corners = primitive.topology == Topology::Triangles ? 3
                                : primitive.topology == Topology::Lines   ? 2
                                                                          : 1;
    promise(!primitive.indices.empty() && primitive.indices.size() % corners == 0, "whole shapes");
    promise(isIndexInto(primitive.positions, *std::max_element(primitive.indices.begin(), primitive.indices.end())),
            "indices in range");
    perVertex(primitive.positions);
    perVertex(primitive.normals);
    perVertex(primitive.tangents);
    perVertex(primitive.colors);
    for (const auto& set : primitive.uvs) perVertex(set);
    for (const glm::vec3& normal : primitive.normals)
        promise(std::abs(glm::length(normal) - 1) < 1e-3f, "unit normals");
    promise(primitive.morphTargets.size() == mesh.morphWeights.size(), "a weight for each morph target");
    for (const MorphTarget& target : primitive.morphTargets) {
        perVertex(target.positions);
        perVertex(target.normals);
    }
    checkJoints(primitive);

    const Material& material = model.materials.at(primitive.material);
    for (const Texture* texture : {&material.baseColorTexture, &material.metallicRoughnessTexture,
                                   &material.normalTexture, &material.occlusionTexture, &material.emissiveTexture}) {
        if (!*texture) continue;
        const Image& image = *model.images.at(texture->image);
        promise(!image.pixels.empty() && image.pixels.size() == std::size_t{4} * image.width * image.height,
                "whole images");
        promise(isIndexInto(primitive.uvs, texture->uvSet) && !primitive.uvs[texture->uvSet].empty(),
                "UVs for textures");
    }
}

void checkClip(const Model& model, const Clip& clip) {
    for (const Channel& channel : clip.channels) {
        const std::size_t width =
            channel.property == Property::MorphWeights ? model.nodes.at(channel.target).morphWeights.size()
            : channel.property == Property::Rotation   ? 4
            : channel.property == Property::Visible || channel.property > Property::LightColor ? 1
                                                                                               : 3;
        const std::size_t keys = channel.times.size() * (channel.interpolation == Interpolation::CubicSpline ? 3 : 1);
        const bool hasTarget = isOfLight(channel.property) ? isIndexInto(model.lights, channel.target)
                                                           : isIndexInto(model.nodes, channel.target);
        promise(hasTarget && keys > 0 && channel.values.size() == keys * width, "whole keys");
        promise(allFinite(channel.times) && allFinite(channel.values), "finite keys");
        promise(std::is_sorted(channel.times.begin(), channel.times.end()), "times that never decrease");
    }
}

void checkPoses(const Model& model) {
    Pose pose(model);
    std::vector<glm::vec3> positions;
    for (int clip = none; clip < static_cast<int>(model.clips.size()); ++clip) {
        pose.set(clip, 0.4);
        for (const Part& part : model.parts) {
            if (clip != none && part.skin == none && &part != model.parts.data()) continue;
            pose.positions(part, positions);
            const Bounds box = pose.bounds(part);
            promise(clip != none || allFinite(positions), "finite positions at rest");
            promise(clip != none || allFinite(std::vector{box}), "finite bounds at rest");
        }
    }
}

void checkModel(const Model& model) {
    checkNames(model.nodes);
    checkNames(model.parts);
    checkNames(model.clips);
    for (const Mesh& mesh : model.meshes) {
        for (const Primitive& primitive : mesh.primitives) checkPrimitive(model, mesh, primitive);
    }
    for (const Node& node : model.nodes) {
        promise(node.parent >= none && node.parent < &node - model.nodes.data(), "parents first");
        promise(allFinite(node.instances) && allFinite(node.morphWeights), "finite nodes");
        promise(allFinite(std::vector{node.translation, node.scale}) && allFinite(std::vector{node.rotation}),
                "finite nodes");
    }
    for (const Skin& skin : model.skins) {
        promise(skin.joints.size() == skin.inverseBindMatrices.size(), "a matrix for each joint");
        for (const int joint : skin.joints) promise(isIndexInto(model.nodes, joint), "joints that are nodes");
    }
    for (const Part& part : model.parts) {
        const Primitive& primitive = model.meshes.at(part.mesh).primitives.at(part.primitive);
        promise(model.nodes.at(part.node).morphWeights.size() == primitive.morphTargets.size(), "a node's weights");
        promise(part.skin == none || primitive.jointBounds.size() <= model.skins.at(part.skin).joints.size(),
                "a skin with the mesh's joints");
    }
    for (const Lamp& lamp : model.lamps) {
        promise(isIndexInto(model.nodes, lamp.node) && isIndexInto(model.lights, lamp.light), "lamps in range");
    }
    for (const Clip& clip : model.clips) checkClip(model, clip);
    checkPoses(model);
}

}  // namespace

std::string brokenPromise(const Model& model) {
    try {
        checkModel(model);
        return {};
    } catch (const std::logic_error& broken) {
        return broken.what();
    }
}

}  // namespace scrim::test
