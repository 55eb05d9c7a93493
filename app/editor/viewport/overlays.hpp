// What lies over the picture, whichever tool is in use.
#pragma once

#include "editor/session/preview.hpp"
#include "editor/viewport/pictures.hpp"
#include "editor/widgets/commands.hpp"
#include "editor/widgets/widgets.hpp"

namespace scrim::editor {

/// Each selected character's hidden share and rail, at the upper right.
void drawRails(const Document& document, const Preview& preview, std::optional<std::size_t> subject,
               const ui::Box& room);
/// A's and B's: each under its pane where they are side by side with room below, and else at the lower right.
void drawHistograms(const Preview& preview, const Panes& panes, const ui::Box& room);
/// Says so while the picture is not the plain one.
void drawViewLegend(const Document& document, const Preview& preview, const ui::Box& room);
/// The progress of loads, with Cancel; or what to do with an empty stage.
void drawLoading(Document& document, Commands& commands, const ui::Box& room);

/// Beside the pointer, within `room`.
void drawLoupe(const Pictures::Spot& spot, const ui::Box& room);

}  // namespace scrim::editor
