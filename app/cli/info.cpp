#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "cli/commands.hpp"
#include "io/file.hpp"
#include "json/writer.hpp"
#include "model/load.hpp"
#include "model/pose.hpp"
#include "model/rules.hpp"

namespace scrim::cli {
namespace {

using model::Material;
using model::Model;
using model::PartRules;

struct InfoArguments {
    std::filesystem::path model;
    int scene = model::none;
    bool json = false;
};

std::size_t vertexCountOf(const Model& model) {
    std::size_t count = 0;
    for (const model::Mesh& mesh : model.meshes) {
        for (const model::Primitive& primitive : mesh.primitives) count += primitive.positions.size();
    }
    return count;
}

std::size_t mostJointsOf(const Model& model) {
    std::size_t most = 0;
    for (const model::Skin& skin : model.skins) most = std::max(most, skin.joints.size());
    return most;
}

std::size_t mostMorphTargetsOf(const Model& model) {
    std::size_t most = 0;
    for (const model::Mesh& mesh : model.meshes) most = std::max(most, mesh.morphWeights.size());
    return most;
}

const char* alphaModeName(const Material& material) {
    if (material.alphaMode == model::AlphaMode::Opaque) return "opaque";
    return material.alphaMode == model::AlphaMode::Mask ? "mask" : "blend";
}

json::Value vectorToJson(const glm::vec3& vector) {
    return json::Value::array({vector.x, vector.y, vector.z});
}

json::Value partToJson(const Model& model, const model::Part& part) {
    const PartRules rules = rulesOf(model, part);
    const auto reason = [](std::string_view text) { return text.empty() ? json::Value() : json::Value(text); };
    return json::Value::object({{"name", part.name},
                                {"material", model.materialOf(part).name},
                                {"triangles", model.triangleCount(part)},
                                {"skinned", part.skin != model::none},
                                {"takesTwin", rules.takesTwin()},
                                {"whyNoTwin", reason(rules.whyNoTwin)},
                                {"hides", rules.writesDepth},
                                {"whyHidesNothing", reason(rules.whyNoDepth)}});
}

/// A lamp as it stands at rest.
struct NamedLight {
    std::string name;
    glm::vec3 position;
    model::Light light;
};

std::vector<NamedLight> namedLightsOf(const Model& model) {
    const model::Pose rest(model);
    std::vector<NamedLight> lights;
    lights.reserve(model.lamps.size());
    for (const model::Lamp& lamp : model.lamps) {
        lights.push_back({model.nodes[lamp.node].name, rest.nodeMatrix(lamp.node)[3], rest.lightOf(lamp)});
    }
    return lights;
}

json::Value lightToJson(const NamedLight& named) {
    const model::Light& light = named.light;
    return json::Value::object({{"name", named.name},
                                {"type", light.spot ? "spot" : "point"},
                                {"position", vectorToJson(named.position)},
                                {"color", vectorToJson(light.color)},
                                {"candela", light.candela},
                                {"range", light.range ? json::Value(*light.range) : json::Value()}});
}

json::Value modelToJson(const Model& model) {
    const auto listOf = [](const auto& items, const auto& convert) {
        json::Value list = json::Value::array();
        for (const auto& item : items) list.push(convert(item));
        return list;
    };
    const auto clipToJson = [](const model::Clip& clip) {
        return json::Value::object({{"name", clip.name}, {"duration", clip.duration}, {"generated", clip.generated}});
    };
    const auto materialToJson = [](const Material& material) {
        return json::Value::object({{"name", material.name},
                                    {"alphaMode", alphaModeName(material)},
                                    {"doubleSided", material.doubleSided},
                                    {"unlit", material.unlit}});
    };
    const auto imageToJson = [](const model::SharedImage& image) {
        return json::Value::array({image->width, image->height});
    };
    const glm::vec3 least = model.bounds.empty() ? glm::vec3(0) : model.bounds.min;
    const glm::vec3 greatest = model.bounds.empty() ? glm::vec3(0) : model.bounds.max;
    return json::Value::object(
        {{"file", io::toUtf8(model.file)},
         {"triangles", model.triangleCount()},
         {"vertices", vertexCountOf(model)},
         {"size", vectorToJson(model.bounds.size())},
         {"min", vectorToJson(least)},
         {"max", vectorToJson(greatest)},
         {"nodes", model.nodes.size()},
         {"joints", mostJointsOf(model)},
         {"morphTargets", mostMorphTargetsOf(model)},
         {"extensions", listOf(model.extensions, [](const std::string& name) { return name; })},
         {"images", listOf(model.images, imageToJson)},
         {"clips", listOf(model.clips, clipToJson)},
         {"lights", listOf(namedLightsOf(model), lightToJson)},
         {"materials", listOf(model.materials, materialToJson)},
         {"parts", listOf(model.parts, [&](const model::Part& part) { return partToJson(model, part); })},
         {"problems", problemsToJson(model.warnings)}});
}

/// A heading with its count, and a line for each item that `describe` has words for.
template <class Item, class Describe>
std::string infoSection(std::string_view heading, const std::vector<Item>& items, Describe describe) {
    std::string lines;
    std::size_t count = 0;
    for (const Item& item : items) {
        const std::string words = describe(item);
        if (words.empty()) continue;
        lines += fmt::format("  {}: {}\n", printable(item.name), printable(words));
        ++count;
    }
    return count == 0 ? fmt::format("\n{}: none\n", heading) : fmt::format("\n{}: {}\n{}", heading, count, lines);
}

std::string modelToText(const Model& model) {
    const glm::vec3 size = model.bounds.size();
    std::string text = fmt::format(
        "{}\n  Triangles: {}\n  Vertices: {}\n  Size: {:.4g} x {:.4g} x {:.4g} m (x, y, z)\n  Nodes: {}\n  Joints: {}\n"
        "  Morph targets: {}\n  Images: {}\n",
        printable(io::toUtf8(model.file)), model.triangleCount(), vertexCountOf(model), size.x, size.y, size.z,
        model.nodes.size(), mostJointsOf(model), mostMorphTargetsOf(model), model.images.size());
    if (!model.extensions.empty())
        text += fmt::format("  Extensions: {}\n", printable(fmt::to_string(fmt::join(model.extensions, ", "))));

    text += infoSection("Clips", model.clips, [](const model::Clip& clip) {
        return fmt::format("{:.2f} s{}", clip.duration, clip.generated ? ", made by Scrim" : "");
    });
    text += infoSection("Lights", namedLightsOf(model), [](const NamedLight& named) {
        const model::Light& light = named.light;
        return fmt::format("{}, {:.6g} cd{}", light.spot ? "spot" : "point", light.candela,
                           light.range ? fmt::format(", range {:.4g} m", *light.range) : "");
    });
    text += infoSection("Materials", model.materials, [](const Material& material) {
        return fmt::format("{}, {}{}", alphaModeName(material), material.doubleSided ? "two-sided" : "one-sided",
                           material.unlit ? ", unlit" : "");
    });
    text += infoSection("Parts", model.parts, [&](const model::Part& part) {
        return fmt::format("{} triangles, {}{}", model.triangleCount(part), model.materialOf(part).name,
                           part.skin == model::none ? "" : ", skinned");
    });
    text += infoSection("Parts that take no twin in a character", model.parts,
                        [&](const model::Part& part) { return std::string(rulesOf(model, part).whyNoTwin); });
    text += infoSection("Parts that hide nothing", model.parts,
                        [&](const model::Part& part) { return std::string(rulesOf(model, part).whyNoDepth); });
    return text;
}

int runInfo(const InfoArguments& arguments) {
    const Model model = model::loadModel(arguments.model, {.scene = arguments.scene});
    printProblems(model.warnings);
    printOutput(arguments.json ? json::write(modelToJson(model)) : modelToText(model));
    return exitSuccess;
}

}  // namespace

Command infoCommand() {
    const auto arguments = std::make_shared<InfoArguments>();
    return {"info",
            "Describe a model, and say which of its parts take no twin or hide nothing",
            {{.name = "MODEL", .help = "A .gltf, .glb or .vrm file", .target = &arguments->model, .required = true},
             {.name = "--scene",
              .help = "The scene's index; -1 for the file's default",
              .target = &arguments->scene,
              .valueName = "N"},
             {.name = "--json", .help = "Print JSON", .target = &arguments->json}},
            [arguments] { return runInfo(*arguments); }};
}

}  // namespace scrim::cli
