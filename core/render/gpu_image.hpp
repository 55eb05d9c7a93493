#pragma once

#include <compare>

#include "gl/object.hpp"
#include "model/image.hpp"

namespace scrim::render {

/// What one image needs different textures for.
struct ImageUse {
    bool srgb = false;
    float cutoff = 0;  ///< Of a cut-out, the least alpha that is drawn, of 255: its mipmaps keep its coverage. Else 0.

    auto operator<=>(const ImageUse&) const = default;  // NOLINT(modernize-use-nullptr): clang 14 misreads it.
};

/// A texture with all of its mipmaps. An image that is larger than the driver allows is halved until it fits.
gl::Texture uploadImage(const gl::Api& gl, const model::Image& image, ImageUse use, bool softwareRasteriser);

}  // namespace scrim::render
