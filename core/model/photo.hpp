// A picture as a picture viewer shows it. Textures are read without this, since glTF has their tags ignored.
#pragma once

#include "model/image.hpp"

namespace scrim::model {

struct Photo {
    /// Upright by its EXIF orientation, and brought to sRGB from its ICC profile.
    Image image;
    /// It has a profile that is more than primaries and curves, such as a printer's, so its values are left as they
    /// are.
    bool profileIgnored = false;
};

/// One with a side over `longestSide` is shrunk by the least whole factor that fits. Throws as decodeImage() does, and
/// "image-invalid" for an animated WebP.
Photo decodePhoto(std::string_view bytes, const std::string& file, int longestSide);

}  // namespace scrim::model
