// The curves of the timeline: one character's over the whole graph, or a lane each for several.
#pragma once

#include <span>

#include "analysis/rail_timeline.hpp"
#include "editor/document/document.hpp"
#include "editor/widgets/time_graph.hpp"

namespace scrim::editor {

/// "2 flashes".
std::string describeFlashes(std::size_t count);

/// Dimmed until it is `exact`.
void drawTrack(const TimeGraph& graph, const analysis::RailTrack& track, const analysis::Frames& frames, bool exact);

/// `timeline` is null while there is none of this stage. Returns the one whose name was clicked.
std::optional<stage::ItemRef> drawLanes(const Document& document, Playback& playback, double seconds,
                                        std::span<const stage::ItemRef> items, const analysis::RailTimeline* timeline,
                                        bool exact);

}  // namespace scrim::editor
