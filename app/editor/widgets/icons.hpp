// Fork Awesome's glyphs, as UTF-8. They are merged into every font, so they mix with text.
#pragma once

namespace scrim::editor::icon {

inline constexpr const char* add = "\uf067";
inline constexpr const char* adjust = "\uf042";
inline constexpr const char* blocker = "\uf05e";
inline constexpr const char* bolt = "\uf0e7";
inline constexpr const char* camera = "\uf03d";
inline constexpr const char* capture = "\uf030";
inline constexpr const char* character = "\uf183";
inline constexpr const char* chart = "\uf1fe";
inline constexpr const char* check = "\uf00c";
inline constexpr const char* close = "\uf00d";
inline constexpr const char* code = "\uf121";
inline constexpr const char* collapsed = "\uf105";
inline constexpr const char* copy = "\uf24d";
inline constexpr const char* crowd = "\uf0c0";
inline constexpr const char* desktop = "\uf108";
inline constexpr const char* drive = "\uf0a0";
inline constexpr const char* error = "\uf06a";
inline constexpr const char* expanded = "\uf107";
inline constexpr const char* exportFile = "\uf045";
inline constexpr const char* eye = "\uf06e";
inline constexpr const char* eyeOff = "\uf070";
inline constexpr const char* eyedropper = "\uf1fb";
inline constexpr const char* family = "\uf0e8";
inline constexpr const char* fit = "\uf066";
inline constexpr const char* folder = "\uf07b";
inline constexpr const char* folderOpen = "\uf07c";
inline constexpr const char* frame = "\uf065";
inline constexpr const char* gallery = "\uf009";
inline constexpr const char* gamepad = "\uf11b";
inline constexpr const char* home = "\uf015";
inline constexpr const char* image = "\uf03e";
inline constexpr const char* info = "\uf05a";
inline constexpr const char* level = "\uf1b2";
inline constexpr const char* light = "\uf0eb";
inline constexpr const char* look = "\uf1fc";
inline constexpr const char* map = "\uf279";
inline constexpr const char* marker = "\uf041";
inline constexpr const char* move = "\uf047";
inline constexpr const char* path = "\uf018";
inline constexpr const char* pause = "\uf04c";
inline constexpr const char* phone = "\uf10b";
inline constexpr const char* play = "\uf04b";
inline constexpr const char* pointer = "\uf245";
inline constexpr const char* question = "\uf059";
inline constexpr const char* recent = "\uf017";
inline constexpr const char* redo = "\uf064";
inline constexpr const char* remove = "\uf1f8";
inline constexpr const char* revert = "\uf0e2";
inline constexpr const char* rewind = "\uf048";
inline constexpr const char* rotate = "\uf021";
inline constexpr const char* save = "\uf0c7";
inline constexpr const char* scale = "\uf0b2";
inline constexpr const char* search = "\uf002";
inline constexpr const char* settings = "\uf1de";
inline constexpr const char* smoke = "\uf0c2";
inline constexpr const char* snap = "\uf076";
inline constexpr const char* split = "\uf0db";
inline constexpr const char* stage = "\uf1b3";
inline constexpr const char* success = "\uf058";
inline constexpr const char* undo = "\uf112";
inline constexpr const char* up = "\uf062";
inline constexpr const char* viewTarget = "\uf140";
inline constexpr const char* vision = "\uf2a8";
inline constexpr const char* warning = "\uf071";

}  // namespace scrim::editor::icon
