#pragma once

#include <compare>

#include "gl/object.hpp"
#include "model/image.hpp"

namespace scrim::render {

/// What one image needs different textures for.
struct ImageUse {
    bool srgb = false;

    auto operator<=>(const ImageUse&) const = default;  // NOLINT(modernize-use-nullptr): clang 14 misreads it.
};

/// A texture with all of its mipmaps. An image that is larger than the driver allows is halved until it fits.
gl::Texture uploadImage(const gl::Api& gl, const model::Image& image, ImageUse use, bool softwareRasteriser);

}  // namespace scrim::render
