#pragma once

#include "analysis/likeness.hpp"
#include "editor/session/background_audits.hpp"
#include "editor/session/live_rails.hpp"

namespace scrim::editor {

/// Keeps the verdict on the open work's contrast, and on its groups' colours, up to date.
class LiveReadability {
public:
    LiveReadability(const Document& document, const Preview& preview, BackgroundAudits& audits)
        : document_(document), preview_(preview), audits_(audits) {}

    /// Once a frame. The contrast is judged only while it is `wanted`.
    void advance(bool wanted);

    /// The last one stays until the next has begun. Null before the first on this stage.
    std::shared_ptr<const Verdict> verdict() const { return audit_.verdict(); }
    bool hasReached(Verdict::Depth depth) const {
        return audit_.hasReached(depth) && revisions_ == document_.revisions();
    }
    const std::vector<analysis::AlikePair>& alike() const { return alike_; }

private:
    const Document& document_;
    const Preview& preview_;
    BackgroundAudits& audits_;
    Document::Revisions revisions_;
    std::shared_ptr<const stage::Scene> scene_;
    Lull lull_;
    LiveAudit audit_;
    std::vector<analysis::AlikePair> alike_;
};

}  // namespace scrim::editor
