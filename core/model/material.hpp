#pragma once

#include <glm/mat3x2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <optional>
#include <string>

namespace scrim::model {

/// An index that refers to nothing.
inline constexpr int none = -1;

/// How many UV sets one material can read.
inline constexpr int maxUvSets = 4;

enum class Wrap { Repeat, ClampToEdge, MirroredRepeat };
enum class Filter { Linear, Nearest };
enum class Mipmaps { Linear, Nearest, None };

struct Sampler {
    Wrap wrapU = Wrap::Repeat;
    Wrap wrapV = Wrap::Repeat;
    Filter magnify = Filter::Linear;
    Filter minify = Filter::Linear;
    Mipmaps mipmaps = Mipmaps::Linear;

    bool operator==(const Sampler&) const = default;
};

/// One use of an image. Upload its rows as they are, top first, and glTF's UVs need no flip.
struct Texture {
    int image = none;  ///< Into Model::images. With none, the material's factor stands alone.
    Sampler sampler;
    int uvSet = 0;             ///< Into Primitive::uvs: sets are renumbered from 0 for each material.
    glm::mat3x2 transform{1};  ///< Sample at transform * vec3(uv, 1).
    bool standIn = false;      ///< The file's own image could not be had.

    explicit operator bool() const { return image != none; }
};

enum class AlphaMode { Opaque, Mask, Blend };

/// Metallic-roughness or unlit. Specular-glossiness and toon materials are converted to these on loading.
/// Factors are linear.
struct Material {
    std::string name;
    glm::vec4 baseColor{1};
    float metallic = 1;
    float roughness = 1;
    glm::vec3 emissive{0};  ///< With its strength applied, so it can pass 1.
    float normalScale = 1;
    float occlusionStrength = 1;
    Texture baseColorTexture;          ///< sRGB, with alpha.
    Texture metallicRoughnessTexture;  ///< Linear: roughness in green, metallic in blue.
    Texture normalTexture;             ///< Linear, tangent space.
    Texture occlusionTexture;          ///< Linear, in red.
    Texture emissiveTexture;           ///< sRGB.
    AlphaMode alphaMode = AlphaMode::Opaque;
    float alphaCutoff = 0.5f;  ///< Mask keeps alpha >= this.
    bool doubleSided = false;
    bool unlit = false;
    /// Glass: Opaque to the silhouette's rules, but drawn at baseColor.a wherever it is not metal.
    bool transmissive = false;
    std::optional<bool> depthWrite;    ///< The file's extras.depthWrite. Ask rulesOf() for what follows from it.
    std::optional<bool> invertedHull;  ///< The file's extras.invertedHull. Part::invertedHull has the verdict.
};

}  // namespace scrim::model
