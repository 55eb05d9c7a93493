// Who shows a silhouette, in which style, and by which rule. The pass, the analyses and the editor all ask here.
#pragma once

#include "scrim/frame.hpp"

namespace scrim::silhouette {

struct Selection {
    /// In the order in which they decide.
    enum class Rule { LookOff, Override, Group, Characters };

    bool selected = false;
    Rule rule = Rule::LookOff;
    /// The look's group of the character's name, if it has one.
    const SilhouetteGroup* group = nullptr;
    /// Its group's, else the section's own; null if the section is off.
    const SilhouetteStyle* style = nullptr;
    float presence = 1;  ///< See SilhouetteGroup.
};

/// Reads the character's `group`, `silhouette` and `occluder`. The result points into `section`.
Selection select(const std::optional<LookCharacterSilhouette>& section, const Character& character, bool isViewTarget);

/// Whether the layer can put any colour on a pixel.
bool hasFill(const SilhouetteStyle& style);
bool hasOutline(const SilhouetteStyle& style);
/// Whether a layer that can be seen is drawn there.
bool drawsWhere(const SilhouetteStyle& style, SilhouetteWhere where);
/// Whether something is drawn while the rail is off.
bool ignoresRail(const SilhouetteStyle& style);

}  // namespace scrim::silhouette
