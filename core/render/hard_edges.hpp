#pragma once

#include <scrim/look.hpp>

namespace scrim::render {

/// With `smoothEdges` off for everyone: for pixel art, and for measuring a silhouette's own colours.
inline Look withHardEdges(Look look) {
    if (!look.characterSilhouette) return look;
    look.characterSilhouette->smoothEdges = false;
    for (SilhouetteGroup& group : look.characterSilhouette->groups) {
        if (group.style) group.style->smoothEdges = false;
    }
    return look;
}

}  // namespace scrim::render
