#pragma once

#include "editor/panels/inspector/look_row.hpp"
#include "editor/session/files.hpp"
#include "editor/widgets/widgets.hpp"

namespace scrim::editor {

/// Every value of the look, by walking the field table.
class LookPage {
public:
    LookPage(Document& document, Selection& selection, Dialogs& dialogs, Files& files)
        : document_(document), selection_(selection), dialogs_(dialogs), files_(files) {}

    void draw(ui::Box box);

private:
    void drawBase();
    void takeRevealRequest();
    void drawSection(const look::Section& section);
    void drawSectionMenu(const look::Section& section);
    void drawFields(const look::Section& section, const std::string& group);
    bool isFound(const look::Section& section, const look::Field& field) const;

    Document& document_;
    Selection& selection_;
    Dialogs& dialogs_;
    Files& files_;
    FinalColorPick pick_;
    std::string query_;
    /// The silhouette group whose style is being edited; empty for everyone's.
    std::string group_;
    /// Unfolded and scrolled to in this pass.
    std::optional<look::Key> revealed_;
};

}  // namespace scrim::editor
