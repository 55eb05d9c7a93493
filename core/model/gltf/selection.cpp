#include <fmt/core.h>

#include <algorithm>

#include "model/gltf/readers.hpp"
#include "model/limits.hpp"

namespace scrim::model::gltf {
namespace {

void orderNodes(const Source& source, Selection& selection) {
    const std::vector<tinygltf::Node>& nodes = source.file().nodes;
    const int count = static_cast<int>(nodes.size());
    selection.parents.assign(count, none);
    for (int index = 0; index < count; ++index) {
        for (const int child : nodes[index].children) {
            if (selection.parents[child] != none) {
                source.context().invalid(
                    itemPath("nodes", child),
                    fmt::format("It is a child of both node {} and node {}.", selection.parents[child], index));
            }
            selection.parents[child] = index;
        }
    }

    selection.nodes.assign(count, none);
    std::vector<std::pair<int, std::size_t>> pending;  // Node and depth.
    for (int index = count - 1; index >= 0; --index) {
        if (selection.parents[index] == none) pending.emplace_back(index, 1);
    }
    while (!pending.empty()) {
        const auto [index, depth] = pending.back();
        pending.pop_back();
        source.context().limit(depth, limits::nodeDepth, "levels of nodes");
        selection.nodes[index] = static_cast<int>(selection.nodeOrder.size()) + (selection.turned ? 1 : 0);
        selection.nodeOrder.push_back(index);
        const std::vector<int>& children = nodes[index].children;
        for (auto child = children.rbegin(); child != children.rend(); ++child) pending.emplace_back(*child, depth + 1);
    }

    const auto unreached = std::find(selection.nodes.begin(), selection.nodes.end(), none);
    if (unreached == selection.nodes.end()) return;
    int onCycle = static_cast<int>(unreached - selection.nodes.begin());
    for (int step = 0; step < count; ++step) onCycle = selection.parents[onCycle];
    source.context().invalid(itemPath("nodes", onCycle), "It is its own ancestor: the nodes form a cycle.");
}

void markShown(const Source& source, Selection& selection) {
    const tinygltf::Model& file = source.file();
    const int asked = source.context().options().scene;
    if (asked != none && (asked < 0 || asked >= static_cast<int>(file.scenes.size()))) {
        source.context().invalid("scenes",
                                 fmt::format("There is no scene {}: the file has {}.", asked, file.scenes.size()));
    }
    std::vector<bool>& inScene = selection.inScene;
    inScene.assign(file.nodes.size(), file.scenes.empty());
    if (!file.scenes.empty()) {
        for (const int root : file.scenes[asked != none ? asked : std::max(file.defaultScene, 0)].nodes) {
            inScene[root] = true;
        }
    }
    std::vector<bool> visible(file.nodes.size());
    for (const tinygltf::Animation& animation : file.animations) {
        for (const tinygltf::AnimationChannel& channel : animation.channels) {
            const std::optional<Target> target = targetOf(source, channel);
            if (target && target->property == Property::Visible) visible[target->index] = true;
        }
    }
    selection.shown.resize(file.nodes.size());
    for (const int index : selection.nodeOrder) {
        const int parent = selection.parents[index];
        visible[index] = (visible[index] || visibleAtRest(file.nodes[index])) && (parent == none || visible[parent]);
        if (parent != none && inScene[parent]) inScene[index] = true;
        selection.shown[index] = inScene[index] && visible[index];
    }
}

/// Numbers the items that are not none, in order.
void numberUsed(std::vector<int>& items) {
    int next = 0;
    for (int& item : items) {
        if (item != none) item = next++;
    }
}

void markUsed(const tinygltf::Model& file, Selection& selection) {
    selection.meshes.assign(file.meshes.size(), none);
    selection.mostJoints.assign(file.meshes.size(), 0);
    selection.skins.assign(file.skins.size(), none);
    selection.materials.assign(file.materials.size() + 1, none);
    for (std::size_t index = 0; index < file.nodes.size(); ++index) {
        const tinygltf::Node& node = file.nodes[index];
        if (!selection.shown[index] || node.mesh == none) continue;
        selection.meshes[node.mesh] = 0;
        if (node.skin == none) continue;
        selection.skins[node.skin] = 0;
        std::size_t& most = selection.mostJoints[node.mesh];
        most = std::max(most, file.skins[node.skin].joints.size());
    }
    for (std::size_t index = 0; index < file.meshes.size(); ++index) {
        if (selection.meshes[index] == none) continue;
        for (const tinygltf::Primitive& primitive : file.meshes[index].primitives) {
            selection.materials[primitive.material == none ? file.materials.size() : primitive.material] = 0;
        }
    }
    numberUsed(selection.meshes);
    numberUsed(selection.skins);
    numberUsed(selection.materials);
}

}  // namespace

bool visibleAtRest(const tinygltf::Node& node) {
    return flagOf(member(extension(node.extensions, "KHR_node_visibility"), "visible")).value_or(true);
}

Selection selectScene(const Source& source) {
    Selection selection;
    selection.turned = source.file().extensions.count("VRM") != 0 && source.file().extensions.count("VRMC_vrm") == 0;
    orderNodes(source, selection);
    markShown(source, selection);
    markUsed(source.file(), selection);
    return selection;
}

std::string UniqueNames::take(const std::string& wanted) {
    const auto [entry, fresh] = uses_.try_emplace(wanted, 1);
    if (fresh) return wanted;
    for (int& uses = entry->second;;) {
        std::string name = fmt::format("{} #{}", wanted, ++uses);
        if (uses_.try_emplace(name, 1).second) return name;
    }
}

}  // namespace scrim::model::gltf
