// The pass's selection, applied to a stage.
#pragma once

#include <cstddef>
#include <cstdint>
#include <scrim/look.hpp>
#include <string>
#include <vector>

#include "look/preset.hpp"
#include "silhouette/selection.hpp"
#include "stage/scene.hpp"

namespace scrim::analysis {

struct Selection {
    using Rule = silhouette::Selection::Rule;

    std::uint64_t id = 0;  ///< stage::Instance::id.
    bool selected = false;
    Rule rule = Rule::LookOff;
    SilhouetteStyle style;
    /// The look's group that the style is from, as the look spells it; empty for the section's own.
    std::string group;

    bool operator==(const Selection&) const = default;
};

Selection selectionOf(const Look& look, const stage::Stage& stage, stage::ItemRef item);

/// Those who are selected and not hidden, in the order of their rails: the characters, then pieces of the level.
std::vector<Selection> selectedCharacters(const Look& look, const stage::Stage& stage);

/// Gives a group's characters that value of the silhouette: in the section if they follow it there, and else in their
/// group. Without a group, in the section.
void setForGroup(look::Preset& preset, const std::string& group, std::string_view field, look::FieldValue value);

using silhouette::hasFill;
using silhouette::hasOutline;
using silhouette::ignoresRail;

}  // namespace scrim::analysis
