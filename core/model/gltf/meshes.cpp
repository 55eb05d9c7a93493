#include <fmt/core.h>

#include <algorithm>
#include <glm/geometric.hpp>
#include <numeric>

#include "model/gltf/accessor.hpp"
#include "model/gltf/readers.hpp"

namespace scrim::model::gltf {
namespace {

using Indices = std::vector<std::uint32_t>;

Topology topologyOf(int mode) {
    if (mode == TINYGLTF_MODE_POINTS) return Topology::Points;
    return mode < TINYGLTF_MODE_TRIANGLES ? Topology::Lines : Topology::Triangles;
}

Indices toList(Indices indices, int mode) {
    const std::size_t count = indices.size();
    Indices list;
    switch (mode) {
        case TINYGLTF_MODE_LINE_LOOP:
        case TINYGLTF_MODE_LINE_STRIP:
            for (std::size_t at = 0; at + 1 < count; ++at) list.insert(list.end(), {indices[at], indices[at + 1]});
            if (mode == TINYGLTF_MODE_LINE_LOOP && count > 2) list.insert(list.end(), {indices.back(), indices[0]});
            return list;
        case TINYGLTF_MODE_TRIANGLE_STRIP:
            for (std::size_t at = 0; at + 2 < count; ++at) {
                list.insert(list.end(), {indices[at], indices[at + 1 + at % 2], indices[at + 2 - at % 2]});
            }
            return list;
        case TINYGLTF_MODE_TRIANGLE_FAN:
            for (std::size_t at = 0; at + 2 < count; ++at) {
                list.insert(list.end(), {indices[at + 1], indices[at + 2], indices[0]});
            }
            return list;
        default:
            indices.resize(count - count % (mode == TINYGLTF_MODE_POINTS ? 1 : mode == TINYGLTF_MODE_LINE ? 2 : 3));
            return indices;
    }
}

/// Returns the vertices that are used, ascending, and renumbers the indices into them.
Indices keepUsedVertices(Indices& indices, std::uint32_t lowest, std::uint32_t highest) {
    Indices used;
    const std::size_t range = std::size_t{highest - lowest} + 1;
    if (range / 16 > indices.size()) {
        used = indices;
        std::sort(used.begin(), used.end());
        used.erase(std::unique(used.begin(), used.end()), used.end());
        for (std::uint32_t& index : indices) {
            index = static_cast<std::uint32_t>(std::lower_bound(used.begin(), used.end(), index) - used.begin());
        }
        return used;
    }
    Indices places(range);
    for (const std::uint32_t index : indices) places[index - lowest] = 1;
    for (std::uint32_t offset = 0; offset < range; ++offset) {
        if (places[offset] == 0) continue;
        places[offset] = static_cast<std::uint32_t>(used.size());
        used.push_back(lowest + offset);
    }
    if (used.size() == highest + std::size_t{1}) return used;
    for (std::uint32_t& index : indices) index = places[index - lowest];
    return used;
}

Bounds boundsOf(const std::vector<glm::vec3>& points) {
    Bounds bounds;
    for (const glm::vec3& point : points) bounds.add(point);
    return bounds;
}

/// Zero if it has no direction.
glm::vec3 unitOrZero(const glm::vec3& vector) {
    const float square = glm::dot(vector, vector);
    return std::isnormal(square) ? vector / std::sqrt(square) : glm::vec3(0);
}

/// A normal with no direction takes that of a triangle at its vertex.
void normalizeNormals(Primitive& primitive) {
    bool faulty = false;
    for (glm::vec3& normal : primitive.normals) {
        normal = unitOrZero(normal);
        faulty = faulty || normal == glm::vec3(0);
    }
    if (!faulty) return;
    for (std::size_t triangle = 0; triangle < primitive.triangleCount(); ++triangle) {
        const std::uint32_t* corners = &primitive.indices[triangle * 3];
        const glm::vec3 origin = primitive.positions[corners[0]];
        const glm::vec3 face =
            unitOrZero(glm::cross(primitive.positions[corners[1]] - origin, primitive.positions[corners[2]] - origin));
        for (int corner = 0; corner < 3; ++corner) {
            if (primitive.normals[corners[corner]] == glm::vec3(0)) primitive.normals[corners[corner]] = face;
        }
    }
    std::replace(primitive.normals.begin(), primitive.normals.end(), glm::vec3(0), glm::vec3(0, 1, 0));
}

class PrimitiveReader {
public:
    PrimitiveReader(Source& source, const tinygltf::Primitive& primitive, std::size_t mesh, std::size_t index)
        : source_(source), input_(primitive), mesh_(mesh), index_(index) {}

    /// Its indices are empty if it draws nothing.
    Primitive read(const VertexNeeds& needs, std::size_t mostJoints) {
        if (input_.attributes.count("POSITION") == 0) return {};
        decompress();
        readIndices();
        if (result_.indices.empty()) return {};

        result_.positions = attribute<glm::vec3>({.name = "POSITION", .essential = true});
        result_.bounds = boundsOf(result_.positions);
        result_.normals = attribute<glm::vec3>({.name = "NORMAL"});
        normalizeNormals(result_);
        readTangents();
        if (needs.colors) {
            result_.colors = attribute<glm::vec4>({.name = "COLOR_0", .fractions = true, .mayLackAlpha = true});
        }
        for (const int set : needs.uvSets) readUvs(set);
        if (mostJoints > 0) readJoints(mostJoints);
        for (const auto& target : input_.targets) readMorphTarget(target);
        return std::move(result_);
    }

private:
    struct Influence {
        float weight;
        float joint;
    };

    std::string path() const { return fmt::format("meshes[{}].primitives[{}]", mesh_, index_); }

    void decompress() {
        const tinygltf::Value& draco = extension(input_.extensions, "KHR_draco_mesh_compression");
        if (!draco.IsObject()) return;
        const auto& accessors = source_.file().accessors;
        const std::size_t declared = std::max(accessors[input_.attributes.at("POSITION")].count,
                                              input_.indices == none ? 0 : accessors[input_.indices].count);
        const std::string_view bytes = source_.view(integerOr(member(draco, "bufferView"), 0));
        draco_ = decodeDraco(bytes, declared, source_.context(), path());
        dracoIds_ = &member(draco, "attributes");
    }

    Accessor accessorOf(const std::string& name) {
        const int index = input_.attributes.at(name);
        const int id = draco_ ? integerOr(member(*dracoIds_, name.c_str()), none) : none;
        if (!draco_ || id == none) return {source_, index};
        const auto decoded = draco_->attributes.find(id);
        if (decoded == draco_->attributes.end()) {
            source_.context().invalid(path(), fmt::format("Its Draco data lacks {}.", name));
        }
        return {source_, index, &decoded->second};
    }

    void readIndices() {
        vertexCount_ = accessorOf("POSITION").count();
        Indices indices;
        if (draco_) {
            indices = Accessor(source_, draco_->indices).readIndices();
        } else if (input_.indices != none) {
            indices = Accessor(source_, input_.indices).readIndices();
        } else {
            indices.resize(vertexCount_);
            std::iota(indices.begin(), indices.end(), 0);
        }
        const int mode = draco_ ? TINYGLTF_MODE_TRIANGLES : input_.mode;
        result_.topology = topologyOf(mode);
        result_.indices = toList(std::move(indices), mode);
        if (result_.indices.empty()) return;

        std::uint32_t lowest = result_.indices[0];
        std::uint32_t highest = lowest;
        for (const std::uint32_t index : result_.indices) {
            lowest = std::min(lowest, index);
            highest = std::max(highest, index);
        }
        if (highest >= vertexCount_) {
            source_.context().invalid(path(),
                                      fmt::format("The index {} is past its {} vertices.", highest, vertexCount_));
        }
        picks_ = keepUsedVertices(result_.indices, lowest, highest);
        if (picks_.size() == vertexCount_) picks_.clear();
    }

    template <class Element>
    std::vector<Element> perVertex(const Accessor& accessor, const Usage& usage) {
        if (accessor.count() != vertexCount_) {
            source_.context().invalid(
                path(), fmt::format("{} has {} elements for {} vertices.", usage.name, accessor.count(), vertexCount_));
        }
        return accessor.read<Element>(usage, picks_);
    }

    /// Empty if the primitive lacks it.
    template <class Element>
    std::vector<Element> attribute(const Usage& usage) {
        const std::string name(usage.name);
        return input_.attributes.count(name) == 0 ? std::vector<Element>()
                                                  : perVertex<Element>(accessorOf(name), usage);
    }

    void readTangents() {
        if (result_.normals.empty()) return;
        result_.tangents = attribute<glm::vec4>({.name = "TANGENT"});
        for (glm::vec4& tangent : result_.tangents) {
            const glm::vec3 direction = unitOrZero(glm::vec3(tangent));
            tangent = glm::vec4(direction == glm::vec3(0) ? glm::vec3(1, 0, 0) : direction, tangent.w < 0 ? -1 : 1);
        }
    }

    void readUvs(int set) {
        const std::string name = fmt::format("TEXCOORD_{}", set);
        result_.uvs.push_back(attribute<glm::vec2>({.name = name}));
        if (!result_.uvs.back().empty()) return;
        source_.context().warn(
            "model-mended", path(),
            fmt::format("A mesh lacks the {} that its material reads, so it shows one texel.", name));
        result_.uvs.back().resize(result_.positions.size(), glm::vec2(0));
    }

    void readJoints(std::size_t mostJoints) {
        std::vector<std::vector<glm::vec4>> joints;
        std::vector<std::vector<glm::vec4>> weights;
        for (std::size_t set = 0; input_.attributes.count(fmt::format("JOINTS_{}", set)) != 0; ++set) {
            const std::string name = fmt::format("WEIGHTS_{}", set);
            joints.push_back(attribute<glm::vec4>({.name = fmt::format("JOINTS_{}", set)}));
            weights.push_back(attribute<glm::vec4>({.name = name, .fractions = true}));
            if (weights.back().empty())
                source_.context().invalid(path(), fmt::format("It has joints but no {}.", name));
        }
        if (joints.empty()) return;

        std::vector<Influence> influences;
        for (std::size_t vertex = 0; vertex < result_.positions.size(); ++vertex) {
            influences.clear();
            for (std::size_t set = 0; set < joints.size(); ++set) {
                for (int slot = 0; slot < 4; ++slot) {
                    const float weight = weights[set][vertex][slot];
                    if (weight > 0) influences.push_back({weight, joints[set][vertex][slot]});
                }
            }
            if (influences.empty()) influences.push_back({1, 0});
            bindVertex(vertex, influences, mostJoints);
        }
    }

    /// Keeps the eight heaviest, scaled to add up to 1.
    void bindVertex(std::size_t vertex, std::vector<Influence>& influences, std::size_t mostJoints) {
        constexpr std::size_t most = 8;
        if (influences.size() > most) {
            std::nth_element(influences.begin(), influences.begin() + most, influences.end(),
                             [](const Influence& a, const Influence& b) { return a.weight > b.weight; });
            influences.resize(most);
        }
        double total = 0;
        for (const Influence& influence : influences) total += influence.weight;
        for (std::size_t slot = 0; slot < influences.size(); ++slot) {
            const float number = influences[slot].joint;
            if (number < 0 || number >= static_cast<float>(mostJoints)) {
                source_.context().invalid(path(), fmt::format("It uses joint {}, which its skin lacks.", number));
            }
            if (slot / 4 == result_.jointSets.size()) {
                result_.jointSets.push_back({std::vector(result_.positions.size(), glm::u16vec4(0)),
                                             std::vector(result_.positions.size(), glm::vec4(0))});
            }
            const auto joint = static_cast<std::uint16_t>(number);
            JointSet& set = result_.jointSets[slot / 4];
            set.joints[vertex][static_cast<int>(slot % 4)] = joint;
            set.weights[vertex][static_cast<int>(slot % 4)] = static_cast<float>(influences[slot].weight / total);
            if (joint >= result_.jointBounds.size()) result_.jointBounds.resize(joint + 1);
            result_.jointBounds[joint].add(result_.positions[vertex]);
        }
    }

    void readMorphTarget(const std::map<std::string, int>& target) {
        // Exporters give every primitive of a mesh every target, and most of them move nothing.
        const auto offsets = [&](const char* name, const char* description) {
            const auto found = target.find(name);
            if (found == target.end()) return std::vector<glm::vec3>();
            auto values = perVertex<glm::vec3>(Accessor(source_, found->second), {.name = description});
            const auto moves = [](const glm::vec3& offset) { return offset != glm::vec3(0); };
            return std::any_of(values.begin(), values.end(), moves) ? std::move(values) : std::vector<glm::vec3>();
        };
        MorphTarget& morph = result_.morphTargets.emplace_back();
        morph.positions = offsets("POSITION", "A morph target's POSITION");
        if (!result_.normals.empty()) morph.normals = offsets("NORMAL", "A morph target's NORMAL");
        morph.bounds = boundsOf(morph.positions);
    }

    Source& source_;
    const tinygltf::Primitive& input_;
    std::size_t mesh_;
    std::size_t index_;
    std::optional<DracoMesh> draco_;
    const tinygltf::Value* dracoIds_ = nullptr;
    std::size_t vertexCount_ = 0;
    Indices picks_;  ///< The file's vertices that are kept; empty for all.
    Primitive result_;
};

}  // namespace

void readMeshes(Source& source, const Selection& selection, const std::vector<VertexNeeds>& needs, Model& model) {
    const std::vector<tinygltf::Mesh>& meshes = source.file().meshes;
    for (std::size_t meshIndex = 0; meshIndex < meshes.size(); ++meshIndex) {
        if (selection.meshes[meshIndex] == none) continue;
        const tinygltf::Mesh& input = meshes[meshIndex];
        Mesh& mesh = model.meshes.emplace_back();
        mesh.name = printable(input.name);
        std::size_t targets = 0;
        for (std::size_t index = 0; index < input.primitives.size(); ++index) {
            source.context().progress(meshIndex * input.primitives.size() + index,
                                      meshes.size() * input.primitives.size());
            const int material = selection.materialOf(input.primitives[index]);
            Primitive primitive = PrimitiveReader(source, input.primitives[index], meshIndex, index)
                                      .read(needs[material], selection.mostJoints[meshIndex]);
            if (primitive.indices.empty()) continue;
            primitive.material = material;
            targets = std::max(targets, primitive.morphTargets.size());
            mesh.primitives.push_back(std::move(primitive));
        }
        for (Primitive& primitive : mesh.primitives) primitive.morphTargets.resize(targets);
        mesh.morphWeights.assign(input.weights.begin(), input.weights.end());
        mesh.morphWeights.resize(targets);
    }
}

}  // namespace scrim::model::gltf
