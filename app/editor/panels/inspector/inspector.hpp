#pragma once

#include "editor/panels/inspector/item_page.hpp"
#include "editor/panels/inspector/look_page.hpp"
#include "editor/widgets/widgets.hpp"

namespace scrim::editor {

/// The right side of the window: a page each for the look, the selected item and the game's camera.
class Inspector {
public:
    explicit Inspector(Workspace& workspace) : workspace_(workspace), look_(workspace), item_(workspace) {}

    void draw(ui::Box box);

private:
    void drawTabs(const ui::Box& box);

    Workspace& workspace_;
    LookPage look_;
    ItemPage item_;
};

}  // namespace scrim::editor
