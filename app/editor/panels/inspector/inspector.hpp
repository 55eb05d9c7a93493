#pragma once

#include "editor/panels/inspector/item_page.hpp"
#include "editor/panels/inspector/look_page.hpp"
#include "editor/session/preview.hpp"

namespace scrim::editor {

/// The right side of the window: a page each for the look, the selected item and the game's camera.
class Inspector {
public:
    Inspector(Document& document, Selection& selection, Preview& preview, Dialogs& dialogs, Files& files,
              Commands& commands)
        : document_(document),
          selection_(selection),
          preview_(preview),
          look_(document, selection, dialogs, files),
          item_(document, selection, dialogs, files, commands) {}

    void draw(ui::Box box);

private:
    void drawTabs(const ui::Box& box);

    Document& document_;
    Selection& selection_;
    Preview& preview_;
    LookPage look_;
    ItemPage item_;
};

/// The game's camera, and the stage's clipping plane.
void drawCameraPage(Document& document, Preview& preview);

}  // namespace scrim::editor
