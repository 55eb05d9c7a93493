#include "model/gltf/specular_glossiness.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace scrim::model::gltf {
namespace {

constexpr float dielectricReflectance = 0.04f;

float perceivedBrightness(const glm::vec3& color) {
    return std::sqrt(glm::dot(color * color, glm::vec3(0.299f, 0.587f, 0.114f)));
}

float greatestOf(const glm::vec3& color) {
    return std::max({color.r, color.g, color.b});
}

std::uint8_t toByte(float share) {
    return static_cast<std::uint8_t>(std::lrint(share * 255));
}

/// Both ways by table, since a large texture has tens of millions of values.
class SrgbTables {
public:
    SrgbTables() {
        for (std::size_t byte = 0; byte < linear_.size(); ++byte) {
            const float value = static_cast<float>(byte) / 255;
            linear_[byte] = value <= 0.04045f ? value / 12.92f : std::pow((value + 0.055f) / 1.055f, 2.4f);
        }
        std::size_t byte = 0;
        for (std::size_t step = 0; step <= steps; ++step) {
            while (byte < 255 && 2 * static_cast<float>(step) / steps > linear_[byte] + linear_[byte + 1]) ++byte;
            encoded_[step] = static_cast<std::uint8_t>(byte);
        }
    }

    glm::vec4 decode(const std::uint8_t* texel) const {
        return {linear_[texel[0]], linear_[texel[1]], linear_[texel[2]], static_cast<float>(texel[3]) / 255};
    }
    std::uint8_t encode(float linear) const { return encoded_[std::lrint(linear * steps)]; }

private:
    static constexpr std::size_t steps = 8191;
    std::array<float, 256> linear_{};
    std::array<std::uint8_t, steps + 1> encoded_{};
};

}  // namespace

bool Glossy::dielectric() const {
    return perceivedBrightness(specular) <= dielectricReflectance * 1.01f;
}

// Solves the two models' equations for diffuse and specular colour for the one metallic that satisfies both.
MetalSurface toMetalSurface(const Glossy& glossy) {
    if (glossy.dielectric()) return {glossy.diffuse, 0, 1 - glossy.glossiness};
    constexpr float a = dielectricReflectance;
    const glm::vec3 diffuse = glm::vec3(glossy.diffuse) * (1 - greatestOf(glossy.specular)) / (1 - a);
    const float specular = perceivedBrightness(glossy.specular);
    const float b = perceivedBrightness(diffuse) + specular - 2 * a;
    const float metallic = std::clamp((std::sqrt(b * b + 4 * a * (specular - a)) - b) / (2 * a), 0.0f, 1.0f);

    constexpr float tiny = 1e-6f;
    const glm::vec3 fromDiffuse = diffuse / std::max(1 - metallic, tiny);
    const glm::vec3 fromSpecular = (glossy.specular - a * (1 - metallic)) / std::max(metallic, tiny);
    const glm::vec3 color = glm::clamp(glm::mix(fromDiffuse, fromSpecular, metallic * metallic), 0.0f, 1.0f);
    return {glm::vec4(color, glossy.diffuse.a), metallic, 1 - glossy.glossiness};
}

MetalImages toMetalImages(const Glossy& factors, const Image* diffuse, const Image* specularGlossiness) {
    static const SrgbTables srgb;
    const int width = std::max(diffuse ? diffuse->width : 1, specularGlossiness ? specularGlossiness->width : 1);
    const int height = std::max(diffuse ? diffuse->height : 1, specularGlossiness ? specularGlossiness->height : 1);
    const auto sample = [&](const Image* image, int x, int y) {
        if (image == nullptr) return glm::vec4(1);
        const std::size_t row = y * image->height / height;
        return srgb.decode(&image->pixels[(row * image->width + x * image->width / width) * 4]);
    };

    const Image blank{width, height, std::vector<std::uint8_t>(std::size_t{4} * width * height, 255)};
    MetalImages images{blank, blank};
    std::size_t at = 0;
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x, at += 4) {
            const glm::vec4 gloss = sample(specularGlossiness, x, y);
            const MetalSurface surface =
                toMetalSurface({factors.diffuse * sample(diffuse, x, y), factors.specular * glm::vec3(gloss),
                                factors.glossiness * gloss.a});
            for (int channel = 0; channel < 3; ++channel) {
                images.baseColor.pixels[at + channel] = srgb.encode(surface.baseColor[channel]);
            }
            images.baseColor.pixels[at + 3] = toByte(surface.baseColor.a);
            images.metallicRoughness.pixels[at + 1] = toByte(surface.roughness);
            images.metallicRoughness.pixels[at + 2] = toByte(surface.metallic);
        }
    }
    return images;
}

}  // namespace scrim::model::gltf
