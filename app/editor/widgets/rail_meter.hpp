#pragma once

#include <imgui.h>

#include <string>

#include "editor/document/document.hpp"
#include "scrim/silhouette.hpp"

namespace scrim::editor {

/// "62%"
std::string hiddenPercent(const Rail& rail);
/// A bar of the character's hidden share, lit while its rail is on, with a tick at its threshold.
void drawRailMeter(const Document& document, const Rail& rail, ImVec2 leftMiddle, float width);

}  // namespace scrim::editor
