// KHR_materials_pbrSpecularGlossiness as metallic-roughness, so that the renderer needs one lighting model.
#pragma once

#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include "model/image.hpp"

namespace scrim::model::gltf {

/// Linear.
struct Glossy {
    glm::vec4 diffuse{1};
    glm::vec3 specular{1};
    float glossiness = 1;

    bool operator==(const Glossy&) const = default;
    /// Whether it reflects no more than any non-metal, so that its diffuse colour serves as the base colour.
    bool dielectric() const;
};

struct MetalSurface {
    glm::vec4 baseColor{1};
    float metallic = 1;
    float roughness = 1;
};

MetalSurface toMetalSurface(const Glossy& glossy);

struct MetalImages {
    Image baseColor;
    Image metallicRoughness;
};

/// Converts texel by texel, with the factors applied, at the greater size of the two. One of them may be null.
MetalImages toMetalImages(const Glossy& factors, const Image* diffuse, const Image* specularGlossiness);

}  // namespace scrim::model::gltf
