// The steps from a Source to a Model, in the order in which load.cpp takes them.
#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "model/gltf/source.hpp"
#include "model/model.hpp"

namespace scrim::model::gltf {

/// What the scene needs of the file, and where each item goes in the model. All are by the file's indices.
/// Meshes, materials and skins that the scene does not draw are never read.
struct Selection {
    std::vector<int> nodeOrder;  ///< The file's nodes, parents first.
    std::vector<int> parents;
    std::vector<bool> inScene;
    std::vector<bool> shown;  ///< In the scene, and visible at rest or in some clip.
    std::vector<int> nodes;
    std::vector<int> meshes;  ///< none if unused, as in the next two.
    std::vector<int> skins;
    std::vector<int> materials;           ///< With one more at the end, for glTF's default material.
    std::vector<std::size_t> mostJoints;  ///< By mesh, in any skin that it is shown with.
    bool turned = false;  ///< The model's node 0 is an added root that turns a VRM 0.x avatar to face +Z.

    int materialOf(const tinygltf::Primitive& primitive) const {
        return primitive.material == none ? materials.back() : materials[primitive.material];
    }
};

/// What a material asks of the primitives that use it.
struct VertexNeeds {
    std::vector<int> uvSets;  ///< The file's TEXCOORD number for each of Primitive::uvs.
    bool colors = true;
};

/// Hands out names that differ: "Rock", "Rock #2".
class UniqueNames {
public:
    std::string take(const std::string& wanted);

private:
    std::unordered_map<std::string, int> uses_;
};

struct Target {
    int index = 0;  ///< Of a node or a light, in the file.
    Property property = Property::Translation;
};

/// Nothing, with a warning, for what Scrim does not animate.
std::optional<Target> targetOf(const Source& source, const tinygltf::AnimationChannel& channel);

/// By its own KHR_node_visibility, whatever its parents say.
bool visibleAtRest(const tinygltf::Node& node);

/// No rotation at all if `xyzw` has no length.
glm::quat unitRotation(const glm::vec4& xyzw);

/// Refuses nodes that do not form trees.
Selection selectScene(const Source& source);

/// Refuses a scene whose counts pass the limits, before anything is allocated for it.
void checkBudget(const Source& source, const Selection& selection);

/// Fills in materials and images.
std::vector<VertexNeeds> readMaterials(Source& source, const Selection& selection, Model& model);

void readMeshes(Source& source, const Selection& selection, const std::vector<VertexNeeds>& needs, Model& model);

/// Fills in nodes, skins, parts and cameras.
void readScene(Source& source, const Selection& selection, Model& model);

/// Fills in lights, which keep the file's indices, and lamps.
void readLights(const Source& source, const Selection& selection, Model& model);

void readClips(Source& source, const Selection& selection, Model& model);

/// Gives a VRM avatar, which comes in a T-pose with no clips, a walk and a stand.
void addAvatarClips(const Source& source, const Selection& selection, Model& model);

}  // namespace scrim::model::gltf
