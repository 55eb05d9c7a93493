#include "editor/session/live_readability.hpp"

namespace scrim::editor {

void LiveReadability::advance(bool dragging, bool wanted) {
    const render::Settings settings = preview_.settings();
    if (const Inputs now{document_.revisions(), settings.size, settings.pixelRatio, settings.renderScale};
        now != inputs_) {
        if (now.revisions != inputs_.revisions) alike_ = analysis::findAlikeGroups(document_.look(), document_.stage());
        if (now.revisions.stage != inputs_.revisions.stage) judged_.clear();
        inputs_ = now;
        judge_.reset();
        done_ = false;
        lull_.restart();
    }
    if (!wanted || done_ || !lull_.hasCome() || dragging || !rails_.isExact()) return;
    render::Renderer& renderer = preview_.renderer;
    if (!judge_) judge_.emplace(renderer, *rails_.timeline(), document_.look(), renderer.isSoftware() ? 20 : 240);
    done_ = !workFor(std::chrono::milliseconds(12), [&] { return judge_->advance(); });
    judged_ = judge_->judged();
    if (done_) judge_.reset();
}

}  // namespace scrim::editor
