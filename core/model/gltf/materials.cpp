#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "model/gltf/image_queue.hpp"
#include "model/gltf/readers.hpp"
#include "model/gltf/specular_glossiness.hpp"

namespace scrim::model::gltf {
namespace {

/// In place of an image's index until mendFailedTextures().
constexpr int failedImage = -2;

Wrap wrapOf(int code) {
    if (code == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE) return Wrap::ClampToEdge;
    return code == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? Wrap::MirroredRepeat : Wrap::Repeat;
}

Sampler samplerOf(const tinygltf::Sampler& input) {
    Sampler sampler{.wrapU = wrapOf(input.wrapS), .wrapV = wrapOf(input.wrapT)};
    if (input.magFilter == TINYGLTF_TEXTURE_FILTER_NEAREST) sampler.magnify = Filter::Nearest;
    const auto minifies = [&](int first, int second) { return input.minFilter == first || input.minFilter == second; };
    if (input.minFilter == TINYGLTF_TEXTURE_FILTER_NEAREST ||
        minifies(TINYGLTF_TEXTURE_FILTER_NEAREST_MIPMAP_NEAREST, TINYGLTF_TEXTURE_FILTER_NEAREST_MIPMAP_LINEAR)) {
        sampler.minify = Filter::Nearest;
    }
    if (minifies(TINYGLTF_TEXTURE_FILTER_NEAREST, TINYGLTF_TEXTURE_FILTER_LINEAR)) sampler.mipmaps = Mipmaps::None;
    if (minifies(TINYGLTF_TEXTURE_FILTER_NEAREST_MIPMAP_NEAREST, TINYGLTF_TEXTURE_FILTER_LINEAR_MIPMAP_NEAREST)) {
        sampler.mipmaps = Mipmaps::Nearest;
    }
    return sampler;
}

glm::mat3x2 uvTransformOf(const tinygltf::Value& transform) {
    const glm::vec2 scale = vectorOr(member(transform, "scale"), glm::vec2(1));
    const float angle = numberOr(member(transform, "rotation"), 0);
    return {glm::vec2(std::cos(angle), -std::sin(angle)) * scale.x,
            glm::vec2(std::sin(angle), std::cos(angle)) * scale.y, vectorOr(member(transform, "offset"), glm::vec2(0))};
}

template <class Value>
Value saturate(const Value& value) {
    return glm::clamp(value, 0.0f, 1.0f);
}

std::array<Texture*, 5> texturesOf(Material& material) {
    return {&material.baseColorTexture, &material.metallicRoughnessTexture, &material.normalTexture,
            &material.occlusionTexture, &material.emissiveTexture};
}

/// Specular-glossiness textures, to be converted once they are decoded.
struct Conversion {
    Glossy factors;
    int diffuse = none;
    int specularGlossiness = none;
    std::vector<std::size_t> materials;
};

class MaterialReader {
public:
    MaterialReader(Source& source, Model& model) : source_(source), model_(model), queue_(source) {}

    void add(std::size_t index) {
        needs_.emplace_back();
        Material& material = model_.materials.emplace_back();
        if (index == source_.file().materials.size()) {
            material.name = "Default";
            return;
        }
        const tinygltf::Material& input = source_.file().materials[index];
        material.name = input.name.empty() ? fmt::format("Material {}", index) : printable(input.name);
        if (input.alphaMode == "MASK") material.alphaMode = AlphaMode::Mask;
        if (input.alphaMode == "BLEND") material.alphaMode = AlphaMode::Blend;
        material.alphaCutoff = std::max(static_cast<float>(input.alphaCutoff), 0.0f);
        material.doubleSided = input.doubleSided;
        material.unlit = input.extensions.count("KHR_materials_unlit") != 0;
        material.depthWrite = flagOf(member(input.extras, "depthWrite"));
        material.invertedHull = flagOf(member(input.extras, "invertedHull"));

        const bool toon = readToon(index, material);
        const tinygltf::Value& glossy = extension(input.extensions, "KHR_materials_pbrSpecularGlossiness");
        if (glossy.IsObject() && !toon && !material.unlit) {
            readGlossy(glossy, material);
        } else {
            readSurface(input.pbrMetallicRoughness, !toon && !material.unlit, material);
        }
        if (!material.unlit) readDetail(input, material);
        readTransmission(extension(input.extensions, "KHR_materials_transmission"), material);
    }

    std::vector<VertexNeeds> finish() {
        model_.images = queue_.decode();
        for (const Conversion& conversion : conversions_) convert(conversion);
        mendFailedTextures();
        dropUnusedImages();
        return std::move(needs_);
    }

private:
    Texture texture(int index, int uvSet, const tinygltf::Value& transform) {
        if (index == none) return {};
        std::vector<int>& sets = needs_.back().uvSets;
        uvSet = integerOr(member(transform, "texCoord"), uvSet);
        const auto slot = std::find(sets.begin(), sets.end(), uvSet) - sets.begin();
        if (slot == maxUvSets) {
            source_.context().warn("model-approximated", "materials",
                                   fmt::format("\"{}\" reads more than {} UV sets; its last texture is left out.",
                                               model_.materials.back().name, maxUvSets));
            return {};
        }
        if (static_cast<std::size_t>(slot) == sets.size()) sets.push_back(uvSet);
        const int place = queue_.add(index);
        const int sampler = source_.file().textures[index].sampler;
        return {.image = place == none ? failedImage : place,
                .sampler = sampler == none ? Sampler() : samplerOf(source_.file().samplers[sampler]),
                .uvSet = static_cast<int>(slot),
                .transform = uvTransformOf(transform)};
    }

    template <class TextureInfo>
    Texture texture(const TextureInfo& use) {
        return texture(use.index, use.texCoord, extension(use.extensions, "KHR_texture_transform"));
    }

    Texture extensionTexture(const tinygltf::Value& use) {
        return texture(integerOr(member(use, "index"), none), integerOr(member(use, "texCoord"), 0),
                       member(member(use, "extensions"), "KHR_texture_transform"));
    }

    /// MToon becomes a matte, lit material. Its outline is drawn by its shader, not stored, so there is none to draw.
    bool readToon(std::size_t index, Material& material) {
        const tinygltf::Value& list = member(extension(source_.file().extensions, "VRM"), "materialProperties");
        const tinygltf::Value& current = extension(source_.file().materials[index].extensions, "VRMC_materials_mtoon");
        bool toon = current.IsObject();
        bool writesDepth = flagOf(member(current, "transparentWithZWrite")).value_or(false);
        if (list.ArrayLen() == source_.file().materials.size()) {
            const tinygltf::Value& legacy = list.Get(static_cast<int>(index));
            const std::string_view shader = textOf(member(legacy, "shader"));
            toon = toon || shader == "VRM/MToon";
            material.unlit = material.unlit || shader.starts_with("VRM/Unlit");
            writesDepth = writesDepth || shader == "VRM/UnlitTransparentZWrite" ||
                          (toon && numberOr(member(member(legacy, "floatProperties"), "_ZWrite"), 0) != 0);
        }
        if (writesDepth && material.alphaMode == AlphaMode::Blend && !material.depthWrite) material.depthWrite = true;
        if (toon) {
            material.unlit = false;
            needs_.back().colors = false;  // MToon ignores them, and avatars keep masks there.
        }
        return toon;
    }

    void readSurface(const tinygltf::PbrMetallicRoughness& input, bool physical, Material& material) {
        material.baseColor = glm::max(vectorOr(input.baseColorFactor, glm::vec4(1)), 0.0f);
        material.baseColor.a = saturate(material.baseColor.a);
        material.baseColorTexture = texture(input.baseColorTexture);
        material.metallic = physical ? saturate(static_cast<float>(input.metallicFactor)) : 0;
        if (!physical) return;
        material.roughness = saturate(static_cast<float>(input.roughnessFactor));
        material.metallicRoughnessTexture = texture(input.metallicRoughnessTexture);
    }

    void readDetail(const tinygltf::Material& input, Material& material) {
        const float strength = numberOr(
            member(extension(input.extensions, "KHR_materials_emissive_strength"), "emissiveStrength"),
            numberOr(member(extension(input.extensions, "VRMC_materials_hdr_emissiveMultiplier"), "emissiveMultiplier"),
                     1));
        constexpr float brightestHalfFloat = 65504;
        material.emissive =
            glm::clamp(vectorOr(input.emissiveFactor, glm::vec3(0)) * strength, 0.0f, brightestHalfFloat);
        material.emissiveTexture = texture(input.emissiveTexture);
        material.normalTexture = texture(input.normalTexture);
        material.normalScale = static_cast<float>(input.normalTexture.scale);
        material.occlusionTexture = texture(input.occlusionTexture);
        material.occlusionStrength = saturate(static_cast<float>(input.occlusionTexture.strength));
    }

    static void readTransmission(const tinygltf::Value& input, Material& material) {
        constexpr float clearest = 0.75f;
        const float share = saturate(numberOr(member(input, "transmissionFactor"), 0));
        // A texture marks panes in a solid frame, which must not fade with them.
        const bool uniform = !member(input, "transmissionTexture").IsObject();
        const bool metal = material.metallic == 1 && !material.metallicRoughnessTexture;
        if (share == 0 || !uniform || metal || material.unlit || material.alphaMode != AlphaMode::Opaque) return;
        material.transmissive = true;
        material.baseColor.a = 1 - clearest * share;
    }

    void readGlossy(const tinygltf::Value& input, Material& material) {
        Glossy factors{saturate(vectorOr(member(input, "diffuseFactor"), glm::vec4(1))),
                       saturate(vectorOr(member(input, "specularFactor"), glm::vec3(1))),
                       saturate(numberOr(member(input, "glossinessFactor"), 1))};
        const Texture diffuse = extensionTexture(member(input, "diffuseTexture"));
        const Texture gloss = extensionTexture(member(input, "specularGlossinessTexture"));
        const bool aligned = !diffuse || (diffuse.uvSet == gloss.uvSet && diffuse.transform == gloss.transform);
        if (gloss && !aligned) {
            source_.context().warn(
                "model-approximated", "materials",
                fmt::format("\"{}\" maps its specular unlike its diffuse; it is drawn matte.", material.name));
        }
        // This also stands if the textures turn out not to decode.
        const bool varies = gloss || (diffuse && !factors.dielectric());
        const MetalSurface plain = varies ? MetalSurface{factors.diffuse, 0, 1} : toMetalSurface(factors);
        material.baseColor = plain.baseColor;
        material.metallic = plain.metallic;
        material.roughness = plain.roughness;
        material.baseColorTexture = diffuse;
        if (!varies || (gloss && !aligned) || diffuse.image == failedImage || gloss.image == failedImage) return;
        material.metallicRoughnessTexture = gloss;
        planConversion({factors, diffuse.image, gloss.image, {}});
    }

    void planConversion(const Conversion& wanted) {
        auto found = std::find_if(conversions_.begin(), conversions_.end(), [&](const Conversion& other) {
            return other.diffuse == wanted.diffuse && other.specularGlossiness == wanted.specularGlossiness &&
                   other.factors == wanted.factors;
        });
        if (found == conversions_.end()) {
            const ImageSize first = wanted.diffuse == none ? ImageSize() : queue_.size(wanted.diffuse);
            const ImageSize second =
                wanted.specularGlossiness == none ? ImageSize() : queue_.size(wanted.specularGlossiness);
            queue_.reserveBytes(std::uint64_t{8} * std::max(first.width, second.width) *
                                std::max(first.height, second.height));
            found = conversions_.insert(found, wanted);
        }
        found->materials.push_back(model_.materials.size() - 1);
    }

    bool failed(int image) const { return image == failedImage || (image != none && !model_.images[image]); }

    void convert(const Conversion& conversion) {
        source_.context().progress(1, 1);
        if (failed(conversion.diffuse) || failed(conversion.specularGlossiness)) {
            for (const std::size_t index : conversion.materials) model_.materials[index].metallicRoughnessTexture = {};
            return;
        }
        const auto imageAt = [&](int image) { return image == none ? nullptr : model_.images[image].get(); };
        MetalImages images =
            toMetalImages(conversion.factors, imageAt(conversion.diffuse), imageAt(conversion.specularGlossiness));
        const int first = static_cast<int>(model_.images.size());
        model_.images.push_back(shareImage(std::move(images.baseColor)));
        model_.images.push_back(shareImage(std::move(images.metallicRoughness)));
        for (const std::size_t index : conversion.materials) {
            Material& material = model_.materials[index];
            material.baseColor = glm::vec4(1);
            material.metallic = material.roughness = 1;
            if (!material.baseColorTexture) material.baseColorTexture = material.metallicRoughnessTexture;
            material.metallicRoughnessTexture = material.baseColorTexture;
            material.baseColorTexture.image = first;
            material.metallicRoughnessTexture.image = first + 1;
        }
    }

    /// Neutral means light grey, not metal, not glowing and not bumpy.
    void mendFailedTextures() {
        const int standIn = static_cast<int>(model_.images.size());
        model_.images.push_back(shareImage({1, 1, {204, 204, 204, 255}}));
        for (Material& material : model_.materials) {
            material.baseColorTexture.standIn = failed(material.baseColorTexture.image);
            if (material.baseColorTexture.standIn) material.baseColorTexture.image = standIn;
            if (failed(material.metallicRoughnessTexture.image)) material.metallic = 0;
            if (failed(material.emissiveTexture.image)) material.emissive = glm::vec3(0);
            for (Texture* texture : texturesOf(material)) {
                if (failed(texture->image)) *texture = {};
            }
        }
    }

    void dropUnusedImages() {
        std::vector<SharedImage> used;
        std::vector<int> places(model_.images.size(), none);
        for (Material& material : model_.materials) {
            for (Texture* texture : texturesOf(material)) {
                if (!*texture) continue;
                int& place = places[texture->image];
                if (place == none) {
                    place = static_cast<int>(used.size());
                    used.push_back(std::move(model_.images[texture->image]));
                }
                texture->image = place;
            }
        }
        model_.images = std::move(used);
    }

    Source& source_;
    Model& model_;
    ImageQueue queue_;
    std::vector<VertexNeeds> needs_;
    std::vector<Conversion> conversions_;
};

}  // namespace

std::vector<VertexNeeds> readMaterials(Source& source, const Selection& selection, Model& model) {
    MaterialReader reader(source, model);
    for (std::size_t index = 0; index < selection.materials.size(); ++index) {
        if (selection.materials[index] != none) reader.add(index);
    }
    return reader.finish();
}

}  // namespace scrim::model::gltf
