// How the picture shows what is selected or pointed at, and what the stage says of each item.
#pragma once

#include "editor/session/preview.hpp"
#include "editor/session/selection.hpp"
#include "editor/widgets/tool.hpp"

namespace scrim::editor {

/// A piece's own box in thin lines, or a ring at a character's feet: they leave the look to be judged.
void drawChosen(const PictureArea& area, const stage::Scene& scene, stage::ItemRef item, double time, ImU32 tint);

/// The selection, and Selection::pointed, which it takes. With `markers`, also each item's group, whether it blocks,
/// and an icon for one that has no body.
void drawItemMarks(const PictureArea& area, const Document& document, Selection& selection, Preview& preview,
                   bool markers);
/// The item whose icon is under the pointer.
std::optional<stage::ItemRef> markerUnderPointer(const PictureArea& area, const stage::Stage& stage, double time);

}  // namespace scrim::editor
