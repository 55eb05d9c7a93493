// The pass's selection, applied to a stage.
#pragma once

#include <cstddef>
#include <cstdint>
#include <scrim/look.hpp>
#include <string>
#include <vector>

#include "look/preset.hpp"
#include "silhouette/selection.hpp"
#include "stage/stage.hpp"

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

/// `character` is an index into Stage::characters.
Selection selectionOf(const Look& look, const stage::Stage& stage, std::size_t character);

/// Those who are selected and not hidden, in the stage's order.
std::vector<Selection> selectedCharacters(const Look& look, const stage::Stage& stage);

/// The reverse of stage::characterId().
constexpr stage::ItemRef characterOf(std::uint64_t id) {
    return {stage::Role::Character, static_cast<std::size_t>(id - 1)};
}

/// Gives a group's characters that value of the silhouette: in the section if they follow it there, and else in their
/// group. Without a group, in the section.
void setForGroup(look::Preset& preset, const std::string& group, std::string_view field, look::FieldValue value);

using silhouette::hasFill;
using silhouette::hasOutline;
using silhouette::ignoresRail;

}  // namespace scrim::analysis
