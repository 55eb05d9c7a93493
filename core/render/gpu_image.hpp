#pragma once

#include "gl/object.hpp"
#include "model/image.hpp"

namespace scrim::render {

/// A texture with all of its mipmaps. An image that is larger than the driver allows is halved until it fits.
gl::Texture uploadImage(const gl::Api& gl, const model::Image& image, bool srgb, bool softwareRasteriser);

}  // namespace scrim::render
