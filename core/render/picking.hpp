#pragma once

#include "render/camera.hpp"
#include "render/draw_list.hpp"

namespace scrim::render {

/// Draws one pixel of the frame again, by the rules of the mask and of the scene's depth, and reads back who is there.
/// `pixel` is from the frame's lower left.
Pick pickPixel(Device& device, const DrawList& list, const Camera& camera, glm::ivec2 pixel);

}  // namespace scrim::render
