// The parts of the window that are neither panels nor the viewport, each in a file of its own.
#pragma once

#include "editor/session/session.hpp"
#include "editor/widgets/commands.hpp"
#include "editor/widgets/widgets.hpp"

namespace scrim::editor {

/// Every command but those of the panels and tools, which their hosts add.
void addCommands(Commands& commands, Session& session);
/// The menus, the names of what is open, and Export.
void drawMenuBar(Session& session, Commands& commands, const ui::Box& box);
/// Play, pause, the time and a scrubber, on the current line.
void drawTransport(Playback& playback, Commands& commands, float width);
/// One above the other, from a point upwards.
void drawToasts(Dialogs& dialogs, ImVec2 bottomCentre, float maxWidth);
void drawPrompt(Dialogs& dialogs, std::span<const KeyPress> presses);
/// The File menu's lines for captures.
void drawCaptureMenu(Captures& captures, Commands& commands);
/// While there is a Dialogs::clip.
void drawClipDialog(Session& session, std::span<const KeyPress> presses);
/// While any is being saved. Returns the height that it takes.
float drawCaptureProgress(Captures& captures, ImVec2 bottomCentre);
/// The dialog that lists every command that has a key, and what the mouse does. False once it is closed.
bool drawShortcutList(const Commands& commands, std::span<const KeyPress> presses);
/// Tells the probe (widgets/probe.hpp) what is open and how it is being shown.
void reportState(const Session& session);

}  // namespace scrim::editor
