#pragma once

#include <cstdint>
#include <filesystem>
#include <glm/ext/quaternion_float.hpp>
#include <glm/ext/vector_uint4_sized.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <optional>
#include <scrim/problem.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "model/bounds.hpp"
#include "model/image.hpp"
#include "model/light.hpp"
#include "model/material.hpp"

/// A glTF model as plain data. In a loaded model every index is in range, every number is finite and every name is
/// valid UTF-8, so its users check nothing.
namespace scrim::model {

/// Strips, fans and loops become lists on loading.
enum class Topology { Triangles, Lines, Points };

/// Offsets for each vertex. Either array is empty or as long as Primitive::positions.
struct MorphTarget {
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    Bounds bounds;  ///< Of the position offsets.
};

/// Four of a vertex's joints. The weights of all its sets add up to 1.
struct JointSet {
    std::vector<glm::u16vec4> joints;  ///< Into Skin::joints.
    std::vector<glm::vec4> weights;
};

/// What one draw call draws. Each vertex array is empty or as long as `positions`.
struct Primitive {
    Topology topology = Topology::Triangles;
    int material = 0;                    ///< Always valid: glTF's default material is added where it is needed.
    std::vector<std::uint32_t> indices;  ///< Never empty. Front faces wind counter-clockwise.
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;           ///< Unit length. Empty: shade triangles flat, and points and lines unlit.
    std::vector<glm::vec4> tangents;          ///< Handedness in w. Empty: derive the frame from the normal map's UVs.
    std::vector<glm::vec4> colors;            ///< Linear; they multiply the base colour.
    std::vector<std::vector<glm::vec2>> uvs;  ///< Exactly the sets that its material reads; at most maxUvSets.
    std::vector<JointSet> jointSets;          ///< 0, 1 or 2 (eight weights).
    std::vector<MorphTarget> morphTargets;    ///< As many as Mesh::morphWeights.
    Bounds bounds;                            ///< Of `positions`.
    std::vector<Bounds> jointBounds;          ///< By joint, of the positions that it moves. Some are empty.

    std::size_t triangleCount() const { return topology == Topology::Triangles ? indices.size() / 3 : 0; }
};

struct Mesh {
    std::string name;
    std::vector<Primitive> primitives;
    std::vector<float> morphWeights;  ///< At rest.
};

struct Node {
    std::string name;   ///< Never empty, and unique in the model.
    int parent = none;  ///< Always less than the node's own index.
    glm::vec3 translation{0};
    glm::quat rotation{1, 0, 0, 0};
    glm::vec3 scale{1};
    glm::mat4 matrix{1};  ///< To the parent's space, at rest. The three above rebuild it for an animated node.
    bool visible = true;  ///< At rest. False hides the parts and lamps on and below it, and no camera.
    int mesh = none;
    int skin = none;
    std::vector<float> morphWeights;   ///< At rest; as many as its mesh has.
    std::vector<glm::mat4> instances;  ///< If any, the mesh is drawn once for each, at Pose::partMatrix() * instance.

    std::size_t copies() const { return instances.empty() ? 1 : instances.size(); }
};

struct Skin {
    std::vector<int> joints;  ///< Nodes.
    std::vector<glm::mat4> inverseBindMatrices;
};

/// Scenery that is drawn, but is no part of the place where a game is played.
enum class Backdrop {
    None,
    Far,  ///< Mountains, clouds, a skyline. It decides neither a level's scale nor its framing.
    Sky,  ///< A dome or a box round everything. Nor is it ground, a ceiling or in the sun's way.
};

/// One primitive on one node of the scene: the unit that is drawn, hidden and marked.
struct Part {
    std::string name;  ///< Unique: the node's name, and "/" and the material's if other parts are on or below the node.
    int node = 0;
    int mesh = 0;
    int primitive = 0;
    int material = 0;
    int skin = none;                     ///< Set only if the primitive has joints. A skinned part has no instances.
    bool invertedHull = false;           ///< A toon outline: an inside-out shell round another part.
    bool solidBlend = false;             ///< BLEND, though nothing of it can be seen through.
    Backdrop backdrop = Backdrop::None;  ///< If the model is used as a level.
};

enum class Property {
    Translation,
    Rotation,
    Scale,
    MorphWeights,
    Visible,
    LightColor,  ///< This and those after it are a light's.
    LightIntensity,
    LightRange,
    LightInnerAngle,
    LightOuterAngle,
};

constexpr bool isOfLight(Property property) {
    return property >= Property::LightColor;
}

enum class Interpolation { Linear, Step, CubicSpline };

struct Channel {
    int target = 0;  ///< A node or a light, as the property has it.
    Property property = Property::Translation;
    Interpolation interpolation = Interpolation::Linear;
    std::vector<float> times;   ///< Seconds, never decreasing; at least one.
    std::vector<float> values;  ///< Key by key; a cubic key is in-tangent, value, out-tangent. Rotations are xyzw.
};

struct Clip {
    std::string name;    ///< Never empty, and unique in the model.
    float duration = 0;  ///< Seconds; 0 for a single pose.
    std::vector<Channel> channels;
    bool generated = false;  ///< Made by Scrim for an avatar that has none.
};

/// A camera of the scene. It looks down its node's -Z, with +Y up.
struct Camera {
    std::string name;  ///< Its node's.
    int node = 0;
    bool orthographic = false;
    float fovDegrees = 45;  ///< Vertical; perspective only.
    float height = 1;       ///< Of the whole view; orthographic only.
    float nearPlane = 0.1f;
    std::optional<float> farPlane;  ///< None: infinite.
};

/// What Model::matchParts() found.
struct PartMatch {
    std::vector<int> parts;                 ///< In order, each once.
    std::vector<std::string_view> unknown;  ///< The names that stand for none.
};

struct Model {
    std::filesystem::path file;
    std::vector<std::filesystem::path>
        dependencies;  ///< `file`, then the buffers and images it names, even if missing.
    std::vector<Problem> warnings;
    std::vector<std::string> extensions;  ///< Those that the file says it uses.

    std::vector<Part> parts;  ///< Everything that the scene draws, at rest or in some clip.
    std::vector<Node> nodes;  ///< Parents first, which is not the file's order.
    std::vector<Mesh> meshes;
    std::vector<Material> materials;
    std::vector<SharedImage> images;
    std::vector<Skin> skins;
    std::vector<Clip> clips;
    std::vector<Camera> cameras;
    std::vector<Light> lights;
    std::vector<Lamp> lamps;
    Bounds bounds;  ///< Of the scene at rest, with skins and morphs applied.

    const Primitive& primitiveOf(const Part& part) const { return meshes[part.mesh].primitives[part.primitive]; }
    const Material& materialOf(const Part& part) const { return materials[part.material]; }

    /// The clip of that name, or none. An exact match comes before one in another letter case.
    int findClip(std::string_view name) const;

    /// The parts that names in a stage stand for. Each stands for the part of that name; else all on and below the node
    /// of that name; else all with a mesh or material of that name. Many names take little longer than one.
    PartMatch matchParts(std::vector<std::string_view> names) const;
    std::vector<int> findParts(std::string_view name) const { return matchParts({name}).parts; }

    /// Triangles drawn, with each instance counted.
    std::size_t triangleCount(const Part& part) const {
        return primitiveOf(part).triangleCount() * nodes[part.node].copies();
    }
    std::size_t triangleCount() const;
};

}  // namespace scrim::model
