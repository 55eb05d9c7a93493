// What the channels of clips animate, whether by glTF's own paths or by KHR_animation_pointer.
#include <fmt/core.h>

#include <charconv>

#include "model/gltf/readers.hpp"

namespace scrim::model::gltf {
namespace {

/// A pointer is "/<list>/<index>/<rest>".
struct Animatable {
    std::string_view list;
    std::string_view rest;
    Property property;
};

constexpr std::string_view lightList = "/extensions/KHR_lights_punctual/lights/";

constexpr Animatable animatables[] = {
    {"/nodes/", "/translation", Property::Translation},
    {"/nodes/", "/rotation", Property::Rotation},
    {"/nodes/", "/scale", Property::Scale},
    {"/nodes/", "/weights", Property::MorphWeights},
    {"/nodes/", "/extensions/KHR_node_visibility/visible", Property::Visible},
    {lightList, "/color", Property::LightColor},
    {lightList, "/intensity", Property::LightIntensity},
    {lightList, "/range", Property::LightRange},
    {lightList, "/spot/innerConeAngle", Property::LightInnerAngle},
    {lightList, "/spot/outerConeAngle", Property::LightOuterAngle},
};

}  // namespace

std::optional<Target> targetOf(const Source& source, const tinygltf::AnimationChannel& channel) {
    const std::string pointer =
        channel.target_path == "pointer"
            ? std::string(textOf(member(extension(channel.target_extensions, "KHR_animation_pointer"), "pointer")))
            : fmt::format("/nodes/{}/{}", channel.target_node, channel.target_path);
    const char* const end = pointer.data() + pointer.size();
    for (const auto& [list, rest, property] : animatables) {
        if (!pointer.starts_with(list)) continue;
        const std::size_t count = isOfLight(property) ? source.lights().list.size() : source.file().nodes.size();
        std::size_t index = count;
        const char* const afterIndex = std::from_chars(pointer.data() + list.size(), end, index).ptr;
        if (index < count && std::string_view(afterIndex, end) == rest) {
            return Target{static_cast<int>(index), property};
        }
    }
    source.context().warn("model-approximated", "animations",
                          fmt::format("Clips are played without their animation of \"{}\".", printable(pointer)));
    return std::nullopt;
}

}  // namespace scrim::model::gltf
