#pragma once

#include "editor/workspace.hpp"

namespace scrim::editor {

/// Chooses whose style the silhouette's rows edit, and adds, renames and removes groups. An empty `group` is everyone.
/// Returns whether that one has a style to edit.
bool drawGroupChooser(Workspace& workspace, std::string& group);

/// Those of the look and those of the stage's characters, each once.
std::vector<std::string> knownGroups(const Document& document);

}  // namespace scrim::editor
