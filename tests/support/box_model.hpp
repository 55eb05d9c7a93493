// Levels and characters made of boxes, as real glTF files, so that a test knows every distance in them.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <glm/vec3.hpp>
#include <memory>
#include <sstream>
#include <string>
#include <vector>

#include "stage/scene.hpp"
#include "support/scratch_folder.hpp"

namespace scrim::test {

enum class BoxMaterial { Opaque, Water, TwoSided, SolidBlend, Unlit };

struct Box {
    std::string name;
    glm::vec3 min{0};
    glm::vec3 max{1};
    BoxMaterial material = BoxMaterial::Opaque;
};

struct BoxModel {
    std::vector<Box> boxes;
    /// Each lasts two seconds, and lifts a node that draws nothing.
    std::vector<std::string> clips;
};

/// Writes `name` and, beside it, its buffer "cube.bin". The model has a camera "Gate" at (0, 2, 10) that looks down -Z.
inline std::filesystem::path writeBoxes(const ScratchFolder& folder, const std::filesystem::path& name,
                                        const BoxModel& model) {
    const std::array<float, 32> numbers{0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0, 0, 0, 1, 1,
                                        0, 1, 0, 1, 1, 1, 1, 1, 0, 2, 0, 0, 0, 0, 1, 0};
    const std::array<std::uint8_t, 36> indices{0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 1, 4, 1, 5, 4,
                                               2, 6, 3, 3, 6, 7, 0, 4, 2, 2, 4, 6, 1, 3, 5, 3, 7, 5};
    std::string buffer(sizeof numbers + sizeof indices, '\0');
    std::memcpy(buffer.data(), numbers.data(), sizeof numbers);
    std::memcpy(buffer.data() + sizeof numbers, indices.data(), sizeof indices);
    if (!std::filesystem::exists(folder.path() / name.parent_path() / "cube.bin"))
        folder.write(name.parent_path() / "cube.bin", buffer);

    std::ostringstream text;
    text << R"({"asset": {"version": "2.0"}, "buffers": [{"uri": "cube.bin", "byteLength": 164}],
      "bufferViews": [{"buffer": 0, "byteLength": 128}, {"buffer": 0, "byteOffset": 128, "byteLength": 36}],
      "accessors": [{"bufferView": 0, "componentType": 5126, "count": 8, "type": "VEC3", "min": [0,0,0], "max": [1,1,1]},
        {"bufferView": 1, "componentType": 5121, "count": 36, "type": "SCALAR"},
        {"bufferView": 0, "byteOffset": 96, "componentType": 5126, "count": 2, "type": "SCALAR", "min": [0], "max": [2]},
        {"bufferView": 0, "byteOffset": 104, "componentType": 5126, "count": 2, "type": "VEC3"}],
      "materials": [{"name": "stone"},
        {"name": "water", "alphaMode": "BLEND", "pbrMetallicRoughness": {"baseColorFactor": [1, 1, 1, 0.6]}},
        {"name": "cloth", "doubleSided": true}, {"name": "brick", "alphaMode": "BLEND"},
        {"name": "glow", "extensions": {"KHR_materials_unlit": {}}}],
      "cameras": [{"type": "perspective", "perspective": {"yfov": 0.5235988, "znear": 0.2, "zfar": 50}}], "meshes": [)";
    for (int material = 0; material < 5; ++material) {
        text << (material > 0 ? "," : "")
             << R"({"primitives": [{"attributes": {"POSITION": 0}, "indices": 1, "material": )" << material << "}]}";
    }
    text << R"(], "nodes": [{"name": "pivot"}, {"name": "Gate", "camera": 0, "translation": [0, 2, 10]})";
    for (const Box& box : model.boxes) {
        const glm::vec3 size = box.max - box.min;
        text << R"(, {"name": ")" << box.name << R"(", "mesh": )" << static_cast<int>(box.material)
             << R"(, "translation": [)" << box.min.x << ',' << box.min.y << ',' << box.min.z << R"(], "scale": [)"
             << size.x << ',' << size.y << ',' << size.z << "]}";
    }
    for (std::size_t clip = 0; clip < model.clips.size(); ++clip) {
        text << (clip == 0 ? R"(], "animations": [)" : ",") << R"({"name": ")" << model.clips[clip]
             << R"(", "samplers": [{"input": 2, "output": 3}],
                "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]})";
    }
    text << "]}";
    return folder.write(name, text.str());
}

/// 1.8 m tall, on its origin.
inline BoxModel boxPerson(float scale = 1) {
    return {{{"body", glm::vec3(-0.25f, 0, -0.25f) * scale, glm::vec3(0.25f, 1.8f, 0.25f) * scale}},
            {"Idle", "Walk_Back", "Walk"}};
}

inline Box boxFloor(float reach = 10) {
    return {"floor", {-reach, -1, -reach}, {reach, 0, reach}};
}

/// A floor from -10 to 10, and on it a wall that is 6 m long, 3 m high and lies from z = 0 to z = 0.5.
inline BoxModel boxYard() {
    return {{boxFloor(), {"wall", {-3, 0, 0}, {3, 3, 0.5f}}}};
}

/// A level and a person called "hero", whose stage a test may change before it asks for the scene.
struct BoxWorld {
    explicit BoxWorld(const BoxModel& level = boxYard(), const BoxModel& person = boxPerson())
        : stage{.level = {{.model = writeBoxes(folder, "level.gltf", level)}},
                .characters = {{.name = "hero", .model = writeBoxes(folder, "person.gltf", person)}}} {}

    stage::Item& hero() { return stage.characters.front(); }
    std::shared_ptr<const stage::Scene> scene() {
        assets = stage::loadAssets(stage, assets);
        return std::make_shared<const stage::Scene>(stage, assets);
    }

    ScratchFolder folder;
    stage::Stage stage;
    stage::Assets assets;
};

}  // namespace scrim::test
