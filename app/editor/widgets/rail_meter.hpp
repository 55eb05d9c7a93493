#pragma once

#include <string>

#include "editor/workspace.hpp"

namespace scrim::editor {

/// While the picture is paused on a silhouette that is about to come on, how long that will take.
std::optional<float> secondsUntilShown(const Workspace& workspace);

/// "62%"
std::string hiddenPercent(const Rail& rail);
/// A bar of the character's hidden share, lit while its rail is on, with a tick at its threshold.
void drawRailMeter(const Document& document, const Rail& rail, ImVec2 leftMiddle, float width);

}  // namespace scrim::editor
