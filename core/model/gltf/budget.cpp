#include <algorithm>

#include "model/gltf/readers.hpp"
#include "model/limits.hpp"

namespace scrim::model::gltf {
namespace {

/// What one use of a mesh draws.
struct MeshLoad {
    std::uint64_t triangles = 0;
    std::uint64_t morphTargets = 0;
};

// Every sum is checked as it grows, and no term passes 2^63, so nothing overflows.
class Budget {
public:
    Budget(const Source& source, const Selection& selection)
        : file_(source.file()), context_(source.context()), selection_(selection) {}

    void check() {
        checkSkins();
        std::vector<MeshLoad> meshes(file_.meshes.size());
        for (std::size_t index = 0; index < meshes.size(); ++index) {
            if (selection_.meshes[index] == none) continue;
            for (const tinygltf::Primitive& primitive : file_.meshes[index].primitives) {
                addPrimitive(primitive, meshes[index]);
            }
            spend(file_.meshes[index].primitives.size() *
                  (sizeof(Primitive) + meshes[index].morphTargets * sizeof(MorphTarget) +
                   selection_.mostJoints[index] * sizeof(Bounds)));
        }
        for (std::size_t index = 0; index < file_.nodes.size(); ++index) {
            const tinygltf::Node& node = file_.nodes[index];
            if (selection_.shown[index] && node.mesh != none) addNode(node, meshes[node.mesh]);
        }
        for (const tinygltf::Animation& animation : file_.animations) addClip(animation);
        for (const tinygltf::BufferView& view : file_.bufferViews) {
            const tinygltf::Value& meshopt = extension(view.extensions, "EXT_meshopt_compression");
            spend(static_cast<std::uint64_t>(integerOr(member(meshopt, "count"), 0)) *
                  integerOr(member(meshopt, "byteStride"), 0));
        }
    }

private:
    std::uint64_t countOf(int accessor) const { return accessor == none ? 0 : file_.accessors[accessor].count; }

    /// As floats, when at most `most` of its elements are read.
    std::uint64_t bytesOf(int index, std::uint64_t most = ~std::uint64_t{0}) const {
        if (index == none) return 0;
        const tinygltf::Accessor& accessor = file_.accessors[index];
        const std::uint64_t sparse = accessor.sparse.isSparse ? accessor.sparse.count : 0;
        return (std::min(countOf(index), most) * tinygltf::GetNumComponentsInType(accessor.type) + sparse) * 4;
    }

    void spend(std::uint64_t bytes) {
        bytes_ += bytes;
        context_.limitBytes(bytes_, limits::geometryBytes, "decoded geometry and animation");
    }

    void checkSkins() {
        for (std::size_t index = 0; index < file_.skins.size(); ++index) {
            if (selection_.skins[index] == none) continue;
            context_.limit(file_.skins[index].joints.size(), limits::joints, "joints in a skin");
            spend(file_.skins[index].joints.size() * 2 * sizeof(glm::mat4) +
                  bytesOf(file_.skins[index].inverseBindMatrices));
        }
    }

    void addPrimitive(const tinygltf::Primitive& primitive, MeshLoad& mesh) {
        const auto position = primitive.attributes.find("POSITION");
        const std::uint64_t stored = position == primitive.attributes.end() ? 0 : countOf(position->second);
        const std::uint64_t indices = primitive.indices == none ? stored : countOf(primitive.indices);
        // Primitives often share one long vertex array, of which each keeps only what it indexes.
        const bool draco = primitive.extensions.count("KHR_draco_mesh_compression") != 0;
        const std::uint64_t vertices = draco ? stored : std::min(stored, indices);
        vertices_ += vertices;
        context_.limit(std::max(vertices_, stored), limits::vertices, "vertices");
        context_.limit(primitive.targets.size(), limits::morphTargets, "morph targets in a mesh");

        const bool expands = primitive.mode > TINYGLTF_MODE_LINE && primitive.mode != TINYGLTF_MODE_TRIANGLES;
        spend(indices * (expands ? 12 : 4));
        for (const auto& attribute : primitive.attributes) spend(bytesOf(attribute.second, vertices));
        for (const auto& target : primitive.targets) {
            for (const auto& attribute : target) spend(bytesOf(attribute.second, vertices));
        }
        mesh.triangles += expands ? indices : indices / 3;
        mesh.morphTargets = std::max<std::uint64_t>(mesh.morphTargets, primitive.targets.size());
    }

    void addNode(const tinygltf::Node& node, const MeshLoad& mesh) {
        const tinygltf::Value& attributes = member(extension(node.extensions, "EXT_mesh_gpu_instancing"), "attributes");
        std::uint64_t copies = 0;
        for (const std::string& name : attributes.Keys()) {
            copies = std::max(copies, countOf(integerOr(attributes.Get(name), none)));
        }
        const std::uint64_t primitives = file_.meshes[node.mesh].primitives.size();
        parts_ += primitives;
        context_.limit(parts_, limits::nodes, "parts");
        instances_ += copies * std::max<std::uint64_t>(primitives, 1);
        context_.limit(instances_, limits::instances, "instances");
        triangles_ += mesh.triangles * std::max<std::uint64_t>(copies, 1);
        context_.limit(triangles_, limits::drawnTriangles, "drawn triangles");
        spend(copies * sizeof(glm::mat4) + mesh.morphTargets * 2 * sizeof(float));
    }

    void addClip(const tinygltf::Animation& animation) {
        for (const tinygltf::AnimationChannel& channel : animation.channels) {
            if (static_cast<std::size_t>(channel.sampler) >= animation.samplers.size()) continue;
            spend(bytesOf(animation.samplers[channel.sampler].input) +
                  bytesOf(animation.samplers[channel.sampler].output));
        }
    }

    const tinygltf::Model& file_;
    const Context& context_;
    const Selection& selection_;
    std::uint64_t bytes_ = 0;
    std::uint64_t vertices_ = 0;
    std::uint64_t triangles_ = 0;
    std::uint64_t parts_ = 0;
    std::uint64_t instances_ = 0;
};

}  // namespace

void checkBudget(const Source& source, const Selection& selection) {
    Budget(source, selection).check();
}

}  // namespace scrim::model::gltf
