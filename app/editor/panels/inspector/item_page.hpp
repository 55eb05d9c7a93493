#pragma once

#include "editor/panels/inspector/form.hpp"
#include "editor/session/files.hpp"
#include "editor/session/path_check.hpp"
#include "editor/widgets/commands.hpp"

namespace scrim::editor {

/// The selected character, or piece of the level.
class ItemPage {
public:
    ItemPage(Document& document, Selection& selection, Dialogs& dialogs, Files& files, Commands& commands)
        : document_(document), selection_(selection), dialogs_(dialogs), files_(files), commands_(commands) {}

    /// `time` is the stage's, at which a new key goes.
    void draw(double time);

private:
    void drawIdentity(const stage::Scene& scene, stage::ItemRef reference);
    void drawFitOffer(const stage::Scene& scene, stage::ItemRef reference);
    void drawCopiesOffer(const stage::Scene& scene, stage::ItemRef reference);
    void drawCharacter(Form& form, stage::Item& item, stage::ItemRef reference);

    Document& document_;
    Selection& selection_;
    Dialogs& dialogs_;
    Files& files_;
    Commands& commands_;
    PathCheck paths_{document_};
    std::string partQuery_;
};

/// What that page shows for several items: the values that they can share.
void drawSeveral(Document& document, Selection& selection, Commands& commands, double time);

}  // namespace scrim::editor
