#include "editor/session/live_readability.hpp"

#include <utility>

namespace scrim::editor {

void LiveReadability::advance(bool wanted) {
    const Document::Revisions before = std::exchange(revisions_, document_.revisions());
    if (before != revisions_) alike_ = analysis::findAlikeGroups(document_.look(), document_.stage());
    if (before.opened != revisions_.opened) audit_ = {};
    if (before.stage != revisions_.stage || !scene_) scene_ = audits_.known(document_.sharedScene());
    Pairing pairing = judgedFrameOf(preview_);
    pairing.scene = scene_;
    pairing.look = document_.look();
    if (audit_.follow(audits_, std::move(pairing))) lull_.restart();
    if (wanted && lull_.hasCome()) audits_.want(audit_.ticket(), Verdict::Depth::Whole, true);
}

}  // namespace scrim::editor
