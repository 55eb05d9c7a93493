#include "render/gpu_image.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "render/cutout_coverage.hpp"

namespace scrim::render {
namespace {

/// The next mipmap: the mean of each four texels. Squaring stands in for the sRGB curve.
model::Image halved(const model::Image& image, bool srgb) {
    model::Image half{std::max(image.width / 2, 1), std::max(image.height / 2, 1), {}};
    half.pixels.resize(std::size_t{4} * half.width * half.height);
    const std::size_t row = std::size_t{4} * image.width;
    const std::size_t right = image.width > 1 ? 4 : 0;
    const std::size_t down = image.height > 1 ? row : 0;
    std::uint8_t* result = half.pixels.data();
    for (std::size_t y = 0; y < static_cast<std::size_t>(half.height); ++y) {
        for (std::size_t x = 0; x < static_cast<std::size_t>(half.width); ++x) {
            for (std::size_t channel = 0; channel < 4; ++channel) {
                const std::uint8_t* first = &image.pixels[2 * y * row + 8 * x + channel];
                const bool squared = srgb && channel < 3;
                int sum = 0;
                for (const int value : {first[0], first[right], first[down], first[down + right]}) {
                    sum += squared ? value * value : value;
                }
                const int quadrupled = squared ? static_cast<int>(2 * std::sqrt(static_cast<float>(sum))) : sum;
                *result++ = static_cast<std::uint8_t>((quadrupled + 2) / 4);
            }
        }
    }
    return half;
}

void uploadLevel(const gl::Api& gl, int level, const model::Image& image, bool srgb) {
    gl.TexImage2D(GL_TEXTURE_2D, level, srgb ? GL_SRGB8_ALPHA8 : GL_RGBA8, image.width, image.height, 0, GL_RGBA,
                  GL_UNSIGNED_BYTE, image.pixels.data());
}

}  // namespace

gl::Texture uploadImage(const gl::Api& gl, const model::Image& image, ImageUse use, bool softwareRasteriser) {
    const bool srgb = use.srgb;
    if (std::max(image.width, image.height) > gl.integer(GL_MAX_TEXTURE_SIZE)) {
        return uploadImage(gl, halved(image, srgb), use, softwareRasteriser);
    }
    gl::Texture texture(gl);
    gl.BindTexture(GL_TEXTURE_2D, texture.name());
    uploadLevel(gl, 0, image, srgb);
    if (!softwareRasteriser && use.cutoff == 0) {
        gl.GenerateMipmap(GL_TEXTURE_2D);
        return texture;
    }
    // llvmpipe compiles a program for glGenerateMipmap in every run, which takes a quarter of a second.
    const auto coverage = use.cutoff > 0 ? std::optional(CutoutCoverage(image, use.cutoff)) : std::nullopt;
    model::Image smaller;
    int level = 0;
    for (const model::Image* last = &image; last->width > 1 || last->height > 1; last = &smaller) {
        smaller = halved(*last, srgb);
        uploadLevel(gl, ++level, coverage ? coverage->restored(smaller) : smaller, srgb);
    }
    return texture;
}

}  // namespace scrim::render
