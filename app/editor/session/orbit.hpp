// Moving a free camera. Drags are in heights of the picture, right and down.
#pragma once

#include "stage/view.hpp"

namespace scrim::editor {

/// Round its target, with Y staying up. It stops short of the poles.
stage::View orbited(stage::View view, glm::vec2 drag);
/// So that what is at the target's depth stays under the pointer.
stage::View panned(stage::View view, glm::vec2 drag);
/// Nearer for positive `notches` of a wheel, toward the point `offset` from the picture's middle.
stage::View zoomed(stage::View view, float notches, glm::vec2 offset);
/// With near and far planes that hold `bounds` from where it stands.
stage::View withDepthRange(stage::View view, const model::Bounds& bounds);

}  // namespace scrim::editor
