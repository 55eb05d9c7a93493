// What lies over the picture, whichever tool is in use.
#pragma once

#include "editor/session/preview.hpp"
#include "editor/widgets/commands.hpp"
#include "editor/widgets/tool.hpp"
#include "editor/widgets/widgets.hpp"

namespace scrim::editor {

/// Each selected character's hidden share and rail, at the upper right.
void drawRails(const Document& document, const Preview& preview, std::optional<std::size_t> subject,
               const ui::Box& room);
/// The line between A and B, and their names.
void drawWipe(const Comparison& comparison, const PictureArea& area);
/// Says so while the picture is not the plain one.
void drawViewLegend(const Document& document, const Preview& preview, const ui::Box& room);
/// The progress of loads, with Cancel; or what to do with an empty stage.
void drawLoading(Document& document, Commands& commands, const ui::Box& room);

/// The pixels within `reach` of the one shown at that point of the screen, top row first.
std::vector<Color> pixelsAround(const Preview& preview, const PictureArea& area, ImVec2 screen, int reach);
void drawLoupe(const Preview& preview, const PictureArea& area);

}  // namespace scrim::editor
