// Turns the quad of a sprite or of smoke into what shows at one moment.
#pragma once

#include <vector>

#include "stage/scene.hpp"

namespace scrim::stage {

/// The width and height of one frame, before the item's scale.
glm::vec2 frameMetres(const Sprite& sprite, const model::Model& quad);

/// Sizes the quad to one frame and picks that frame. With a view it also turns to it, as its billboard asks.
void showSprite(Instance& instance, const Item& item, const Sprite& sprite, double time, const View* view);

/// Appends a copy of `emitter` for each puff.
void addPuffs(std::vector<Instance>& instances, const Instance& emitter, const Smoke& smoke, double time,
              const View& view);

/// The nearest point that lies on the corner of a pixel-perfect view's texels, at the same depth.
glm::vec3 snapToTexels(const glm::vec3& point, const View& view);

}  // namespace scrim::stage
