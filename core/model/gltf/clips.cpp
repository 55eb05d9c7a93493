#include <fmt/core.h>

#include <algorithm>

#include "model/gltf/accessor.hpp"
#include "model/gltf/readers.hpp"

namespace scrim::model::gltf {
namespace {

std::vector<float> readKeyValues(const Accessor& output, const Channel& channel) {
    if (channel.property == Property::MorphWeights) {
        return output.read<float>({.name = "An animation of weights", .fractions = true});
    }
    if (channel.property == Property::Visible) return output.read<float>({.name = "An animation of visibility"});
    if (isOfLight(channel.property) && channel.property != Property::LightColor) {
        return output.read<float>({.name = "An animation of a light", .fractions = true});
    }
    std::vector<float> values;
    if (channel.property != Property::Rotation) {
        const bool color = channel.property == Property::LightColor;
        const char* const name = color ? "An animation of colour" : "An animation of translation or scale";
        values.reserve(output.count() * 3);
        for (const glm::vec3& key : output.read<glm::vec3>({.name = name, .fractions = color})) {
            values.insert(values.end(), {key.x, key.y, key.z});
        }
        return values;
    }
    values.reserve(output.count() * 4);
    for (const glm::vec4& key : output.read<glm::vec4>({.name = "An animation of rotation", .fractions = true})) {
        const bool tangent = channel.interpolation == Interpolation::CubicSpline && values.size() / 4 % 3 != 1;
        const glm::quat rotation = tangent ? glm::quat(key.w, key.x, key.y, key.z) : unitRotation(key);
        values.insert(values.end(), {rotation.x, rotation.y, rotation.z, rotation.w});
    }
    return values;
}

/// False if there are no keys.
bool readKeys(Source& source, const tinygltf::AnimationSampler& sampler, std::size_t elementsPerKey, Channel& channel) {
    if (sampler.interpolation == "STEP" || channel.property == Property::Visible)
        channel.interpolation = Interpolation::Step;
    if (sampler.interpolation == "CUBICSPLINE") {
        channel.interpolation = Interpolation::CubicSpline;
        elementsPerKey *= 3;
    }
    const Accessor input(source, sampler.input);
    const Accessor output(source, sampler.output);
    if (output.count() != input.count() * elementsPerKey) {
        output.invalid(fmt::format("It has {} elements, but the {} keys of its animation need {}.", output.count(),
                                   input.count(), input.count() * elementsPerKey));
    }
    channel.times = input.read<float>({.name = "An animation's input", .essential = true});
    if (!std::is_sorted(channel.times.begin(), channel.times.end()))
        input.invalid("An animation's times go backwards.");
    channel.values = readKeyValues(output, channel);
    return !channel.times.empty();
}

Clip readClip(Source& source, const Selection& selection, const Model& model, std::size_t index) {
    const tinygltf::Animation& animation = source.file().animations[index];
    Clip clip;
    for (const tinygltf::AnimationChannel& input : animation.channels) {
        if (static_cast<std::size_t>(input.sampler) >= animation.samplers.size()) {
            source.context().invalid(
                itemPath("animations", index),
                fmt::format("A channel uses sampler {}, but it has {}.", input.sampler, animation.samplers.size()));
        }
        const std::optional<Target> target = targetOf(source, input);
        if (!target) continue;
        Channel channel{.target = isOfLight(target->property) ? target->index : selection.nodes[target->index],
                        .property = target->property};
        const std::size_t elementsPerKey =
            channel.property == Property::MorphWeights ? model.nodes[channel.target].morphWeights.size() : 1;
        if (elementsPerKey == 0 || !readKeys(source, animation.samplers[input.sampler], elementsPerKey, channel))
            continue;
        clip.duration = std::max(clip.duration, channel.times.back());
        clip.channels.push_back(std::move(channel));
    }
    return clip;
}

}  // namespace

void readClips(Source& source, const Selection& selection, Model& model) {
    const std::vector<tinygltf::Animation>& animations = source.file().animations;
    UniqueNames names;
    for (std::size_t index = 0; index < animations.size(); ++index) {
        source.context().progress(index, animations.size());
        model.clips.push_back(readClip(source, selection, model, index));
        const std::string& name = animations[index].name;
        model.clips.back().name = names.take(name.empty() ? fmt::format("Clip {}", index) : printable(name));
    }
}

}  // namespace scrim::model::gltf
