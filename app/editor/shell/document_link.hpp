#pragma once

#include "editor/workspace.hpp"

namespace scrim::editor {

/// Carries what has changed in the document to the preview, the selection and the user.
class DocumentLink {
public:
    explicit DocumentLink(Workspace& workspace) : workspace_(workspace) {}

    /// Cheap when nothing has changed.
    void update();

private:
    void followLook();
    void followStage();
    void showNotices();
    void askAboutOutsideChange();
    void offerRecovery();

    Workspace& workspace_;
    std::optional<Document::Revisions> seen_;
    /// As they were at the last update.
    std::shared_ptr<const stage::Scene> scene_;
    std::optional<stage::ItemRef> selection_;
    bool offeredRecovery_ = false;
};

}  // namespace scrim::editor
