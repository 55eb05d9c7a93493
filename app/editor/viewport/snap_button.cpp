#include "editor/viewport/snap_button.hpp"

#include <fmt/core.h>

#include "editor/widgets/fields.hpp"

namespace scrim::editor {

void drawSnapButton(Preferences& preferences) {
    const std::string help =
        fmt::format("Drags go by {:g} m and {:g}\u00b0 {}.  (Shift+S)", preferences.snapMetres, preferences.snapDegrees,
                    preferences.snaps ? "unless Ctrl is held" : "while Ctrl is held");
    if (ui::iconButton(icon::snap, "Snapping", preferences.snaps, help)) ui::openPopupBelow("snapping");
    ImGui::SetNextWindowSize({px(230), 0});
    if (!ui::beginPopup("snapping")) return;
    ui::toggleRow("Snap", preferences.snaps, "Holding Ctrl during a drag does the other.");
    ui::numberRow(
        "Move by", preferences.snapMetres,
        {.min = finestSnap, .max = widestSnapMetres, .unit = "m", .help = "New pieces land on this grid too."});
    ui::numberRow("Turn by", preferences.snapDegrees, {.min = finestSnap, .max = widestSnapDegrees, .unit = "\u00b0"});
    ImGui::EndPopup();
}

}  // namespace scrim::editor
