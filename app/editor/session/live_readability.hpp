#pragma once

#include "analysis/likeness.hpp"
#include "analysis/readability.hpp"
#include "editor/session/live_rails.hpp"

namespace scrim::editor {

/// Keeps the verdict on the open work's contrast, and on its groups' colours, up to date.
class LiveReadability {
public:
    LiveReadability(const Document& document, Preview& preview, const LiveRails& rails)
        : document_(document), preview_(preview), rails_(rails) {}

    /// Once a frame, after the rails. The contrast is judged only while it is `wanted`.
    void advance(bool dragging, bool wanted);

    /// The last verdict stays until the next has begun.
    const analysis::Judgements& judged() const { return judged_; }
    bool isCurrent() const { return done_ || judge_; }
    bool isDone() const { return done_ && inputs_.revisions == document_.revisions(); }
    float progress() const { return judge_ ? judge_->progress() : 0; }
    const std::vector<analysis::AlikePair>& alike() const { return alike_; }

private:
    struct Inputs {
        Document::Revisions revisions;
        glm::ivec2 size{0};
        float pixelRatio = 0;
        float renderScale = 0;

        bool operator==(const Inputs&) const = default;
    };

    const Document& document_;
    Preview& preview_;
    const LiveRails& rails_;
    Inputs inputs_;
    Lull lull_;
    std::optional<analysis::ReadabilityJudge> judge_;
    analysis::Judgements judged_;
    bool done_ = false;
    std::vector<analysis::AlikePair> alike_;
};

}  // namespace scrim::editor
