// A/B: choosing the second look, and how much of it shows. Each choice keeps the wipe where it is.
#pragma once

#include "editor/workspace.hpp"

namespace scrim::editor {

void compareWithSaved(Workspace& workspace);
void compareWithBase(Workspace& workspace);
/// A file, or a built-in look's name. One with errors is refused in a prompt.
void compareWith(Workspace& workspace, const std::filesystem::path& look,
                 std::optional<LookCharacterSilhouette> borrowed = {});
/// Reads B again once its file or a base has changed. Returns whether one had.
bool followComparedFiles(Workspace& workspace);

/// These two start with the saved look if none is chosen.
void toggleWipe(Workspace& workspace);
void flipComparison(Workspace& workspace);

}  // namespace scrim::editor
