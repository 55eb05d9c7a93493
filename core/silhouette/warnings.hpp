// A host's mistakes that the pass can draw through, but which would otherwise leave it wondering.
#pragma once

#include "look/reporter.hpp"
#include "silhouette/plan.hpp"
#include "silhouette/roster.hpp"

namespace scrim::silhouette {

/// After the roster has taken the frame.
void warnAboutCharacters(look::Reporter& reporter, const Frame& frame, const Roster& roster);

}  // namespace scrim::silhouette
