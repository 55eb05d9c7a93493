#pragma once

#include "editor/panels/inspector/form.hpp"
#include "editor/workspace.hpp"

namespace scrim::editor {

/// The selected character, or piece of the level.
class ItemPage {
public:
    explicit ItemPage(Workspace& workspace) : workspace_(workspace) {}

    void draw();

private:
    void drawIdentity(const stage::Scene& scene, stage::ItemRef reference);
    void drawFitOffer(const stage::Scene& scene, stage::ItemRef reference);
    void drawCharacter(Form& form, stage::Item& item, stage::ItemRef reference);

    Workspace& workspace_;
    std::string clipQuery_;
    std::string partQuery_;
};

}  // namespace scrim::editor
