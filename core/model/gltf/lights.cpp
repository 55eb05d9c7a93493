// KHR_lights_punctual. A model is sound without its lights, so their faults are warnings.
#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "model/gltf/readers.hpp"
#include "model/limits.hpp"

namespace scrim::model::gltf {
namespace {

constexpr float candelaPerWatt = candelaOfWhite / (4 * glm::pi<float>() * glm::pi<float>());

/// Before 3.4, Blender's exporter wrote a light's watts where glTF asks for candela.
bool writesWatts(std::string_view generator) {
    constexpr std::string_view exporter = "Khronos glTF Blender I/O v";
    if (!generator.starts_with(exporter)) return false;
    const char* const end = generator.data() + generator.size();
    std::pair<int, int> version;
    const auto [dot, error] = std::from_chars(generator.data() + exporter.size(), end, version.first);
    if (error != std::errc() || dot == end) return false;
    std::from_chars(dot + 1, end, version.second);
    return version < std::pair(3, 4);
}

std::string lightPath(std::size_t index) {
    return itemPath("extensions.KHR_lights_punctual.lights", index);
}

Light mendedLight(Light light, std::size_t index, Context& context) {
    const auto hold = [&](const char* key, float& value, float least, float most) {
        const float held = std::clamp(value, least, most);
        // Exporters round a right angle up.
        if (std::abs(held - value) > 1e-3f) {
            context.warn("model-mended", lightPath(index),
                         fmt::format("A light's {} of {:g} is out of range, and is taken as {:g}.", key, value, held));
        }
        value = held;
    };
    for (int channel = 0; channel < 3; ++channel) hold("color", light.color[channel], 0, limits::coordinate);
    hold("intensity", light.candela, 0, limits::coordinate);
    hold("outerConeAngle", light.outerAngle, 0, glm::pi<float>() / 2);
    hold("innerConeAngle", light.innerAngle, 0, light.outerAngle);
    if (light.range.value_or(0) < 0) {
        context.warn("model-mended", lightPath(index),
                     fmt::format("A light's range of {:g} is out of range, and is ignored.", *light.range));
    }
    if (light.range.value_or(0) <= 0) light.range.reset();  // Exporters write 0 for no end.
    return light;
}

void warnIfFaint(const Model& model, Context& context) {
    float strongest = 0;
    for (const Lamp& lamp : model.lamps) strongest = std::max(strongest, model.lights[lamp.light].candela);
    if (strongest == 0 || strongest >= 2 * candelaPerWatt) return;
    context.warn(
        "faint-lights", "extensions.KHR_lights_punctual",
        fmt::format("Its strongest light has {:.3g} candela, which hardly shows. If the lights were exported "
                    "without units, export them in candela, or set the look's lighting.localLightScale to 683.",
                    strongest));
}

}  // namespace

void readLights(const Source& source, const Selection& selection, Model& model) {
    Context& context = source.context();
    const FileLights& lights = source.lights();
    const float unit = writesWatts(source.file().asset.generator) ? candelaPerWatt : 1;
    for (std::size_t index = 0; index < lights.list.size(); ++index) {
        model.lights.push_back(mendedLight(lights.list[index].light, index, context));
        model.lights.back().candela *= unit;
    }

    for (const auto& [node, light] : lights.byNode) {
        if (!selection.shown[node]) continue;
        const std::string& name = model.nodes[selection.nodes[node]].name;
        if (light >= lights.list.size()) {
            context.warn("model-mended", itemPath("nodes", node),
                         fmt::format(R"("{}" uses light {}, but the file has {}.)", name, light, lights.list.size()));
        } else if (lights.list[light].type.empty()) {
            context.warn("model-mended", lightPath(light),
                         fmt::format(R"(The light "{}" has no type, and is left out.)", name));
        } else if (lights.list[light].type == "directional") {
            context.warn("model-approximated", lightPath(light),
                         fmt::format(R"(The directional light "{}" is left out: the look gives the sun.)", name));
        } else if (model.lamps.size() == limits::lamps) {
            context.warn("model-approximated", "nodes",
                         fmt::format("Lights past the limit of {} are left out.", limits::lamps));
        } else {
            model.lamps.push_back({selection.nodes[node], static_cast<int>(light)});
        }
    }
    warnIfFaint(model, context);
}

}  // namespace scrim::model::gltf
