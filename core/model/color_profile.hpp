#pragma once

#include "model/image.hpp"

namespace scrim::model {

/// From an ICC profile of primaries and curves, as displays and cameras have, or of one grey curve. Colours that sRGB
/// lacks are clipped, and an sRGB profile changes no byte. Returns false, and changes nothing, for any other profile.
bool convertToSrgb(Image& image, std::string_view profile);

}  // namespace scrim::model
