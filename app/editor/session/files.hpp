// What the File menu does: each asks what it must, and says what came of it.
#pragma once

#include "editor/workspace.hpp"

namespace scrim::editor {

/// With none, the demo.
void openFiles(Workspace& workspace, const std::vector<std::filesystem::path>& files);
void browseToOpen(Workspace& workspace);
void browseToAdd(Workspace& workspace, stage::Role role);
/// Another model, or another sheet for a sprite, with all else about the item kept.
void browseToReplace(Workspace& workspace, stage::ItemRef item);
void browseForLook(Workspace& workspace, std::string title,
                   const std::function<void(const std::filesystem::path&)>& chosen);

/// Whichever of the look and the stage has edits.
void saveAll(Workspace& workspace);
void exportLook(Workspace& workspace, Workspace::Where where);
void capturePicture(Workspace& workspace);
void quit(Workspace& workspace);

}  // namespace scrim::editor
