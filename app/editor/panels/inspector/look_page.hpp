#pragma once

#include "editor/widgets/widgets.hpp"
#include "editor/workspace.hpp"

namespace scrim::editor {

/// Every value of the look, by walking the field table.
class LookPage {
public:
    explicit LookPage(Workspace& workspace) : workspace_(workspace) {}

    void draw(ui::Box box);

private:
    void drawBase();
    void takeRevealRequest();
    void drawSection(const look::Section& section);
    void drawSectionMenu(const look::Section& section);
    void drawFields(const look::Section& section, const std::string& group);
    bool isFound(const look::Section& section, const look::Field& field) const;

    Workspace& workspace_;
    std::string query_;
    /// The silhouette group whose style is being edited; empty for everyone's.
    std::string group_;
    /// Unfolded and scrolled to in this pass.
    std::optional<look::Key> revealed_;
};

}  // namespace scrim::editor
