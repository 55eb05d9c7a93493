#pragma once

#include <imgui.h>

#include <string>
#include <string_view>

#include "scrim/look.hpp"

namespace scrim::editor {

/// A dot of the group's fill in a ring of its outline. It is hollow and grey if the look gives the group no style.
void drawGroupChip(const Look& look, std::string_view group, ImVec2 centre, float radius = 6.5F);
/// The same in words; empty for no group.
std::string describeGroup(const Look& look, std::string_view group);

}  // namespace scrim::editor
