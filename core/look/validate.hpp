#pragma once

#include "scrim/character_silhouette.hpp"

namespace scrim::look {

/// As validate(). Without warnings, a section that can be drawn allocates nothing, however costly its values.
std::vector<Problem> problemsOf(const LookCharacterSilhouette& silhouette, bool wantsWarnings);

}  // namespace scrim::look
