// One line of text on an image, in the editor's font.
#pragma once

#include <glm/vec2.hpp>
#include <string>
#include <string_view>

#include "model/image.hpp"
#include "scrim/character_silhouette.hpp"

namespace scrim::capture {

struct Lettering {
    float size = 16;  ///< Pixels to the em.
    Color color;
    bool strong = false;
};

float widthOf(std::string_view text, const Lettering& lettering);
/// If it is wider than `width`, its middle gives way to an ellipsis: files' names often differ only at their end.
std::string shortened(std::string_view text, const Lettering& lettering, float width);
/// From the left end of its baseline. A letter that no font has becomes "?".
void write(model::Image& image, glm::ivec2 start, std::string_view text, const Lettering& lettering);

}  // namespace scrim::capture
