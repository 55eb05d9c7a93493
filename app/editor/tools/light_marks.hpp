// How the picture shows lights.
#pragma once

#include "editor/editing/lights.hpp"
#include "editor/session/selection.hpp"
#include "editor/widgets/tool.hpp"

namespace scrim::editor {

/// An icon in its own colour for each of the stage's lights, and for a selected one its range or its cone.
void drawLightMarks(const PictureArea& area, const stage::Scene& scene, const Selection& selection, double time);
/// The light whose icon is under the pointer.
std::optional<LightRef> lightUnderPointer(const PictureArea& area, const stage::Scene& scene, double time);
/// Where a spot's axis meets the level, or else ends.
glm::vec3 aimOf(const stage::Scene& scene, const stage::PlacedLight& spot, double time);

}  // namespace scrim::editor
