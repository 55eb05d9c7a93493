#pragma once

#include "editor/session/preferences.hpp"

namespace scrim::editor {

/// A magnet that is lit while drags snap, and opens their steps.
void drawSnapButton(Preferences& preferences);

}  // namespace scrim::editor
