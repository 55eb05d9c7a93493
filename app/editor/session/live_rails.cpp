#include "editor/session/live_rails.hpp"

#include <algorithm>

#include "editor/workspace.hpp"

namespace scrim::editor {
namespace {

bool playsTheSame(const analysis::Playthrough& one, const analysis::Playthrough& other) {
    return one.scene == other.scene && one.settings.size == other.settings.size &&
           one.settings.pixelRatio == other.settings.pixelRatio &&
           one.settings.renderScale == other.settings.renderScale;
}

}  // namespace

LiveRails::LiveRails(Workspace& workspace) : workspace_(workspace), course_(wantedCourse()) {
    lull_.restart();
    workspace.preview.railsAt = [this](const Look& look, double time) { return railsAt(look, time); };
}

analysis::Playthrough LiveRails::wantedCourse() const {
    const Document& document = workspace_.document;
    return {document.sharedScene(),
            {std::min<double>(document.scene().duration(), longestSeconds), Playback::framesPerSecond},
            workspace_.preview.settings(),
            analysis::capacityFor(document.stage())};
}

bool LiveRails::isExact() const {
    return survey_ && survey_->isExact() && course_.scene == workspace_.document.sharedScene() &&
           lookRevision_ == workspace_.document.revisions().look;
}

void LiveRails::update() {
    const Document& document = workspace_.document;
    const Playback& playback = workspace_.preview.playback;
    const bool software = workspace_.renderer.isSoftware();
    if (analysis::Playthrough wanted = wantedCourse(); !playsTheSame(wanted, course_)) {
        course_ = std::move(wanted);
        survey_.reset();
        lull_.restart();
        ++revision_;
    }
    if (!survey_) {
        if (workspace_.preview.liveRails || !lull_.hasCome()) return;
        survey_.emplace(workspace_.renderer, course_, document.look(), software ? 8 : 1);
        trusted_ = false;
        working_ = true;
    }
    if (lookRevision_ != document.revisions().look) {
        lookRevision_ = document.revisions().look;
        survey_->setLook(document.look());
        trusted_ = trusted_ && !survey_->tracks().empty();
        working_ = true;
        ++revision_;
    }

    // So that a paused picture's share is a count, and not an estimate.
    if (!playback.playing && trusted_) survey_->measure(course_.frames.nearest(playback.time));
    const bool works = working_ && !(software && ImGui::IsAnyMouseDown());
    if (works) {
        working_ = workFor(std::chrono::milliseconds(software ? 80 : 8), [&] { return survey_->advance(); });
        ++revision_;
    }
    survey_->replay();
    trusted_ = trusted_ || survey_->isExact();
    if (works) showRails();
}

std::optional<std::vector<Rail>> LiveRails::railsAt(const Look& look, double time) const {
    if (!isTrusted() || time > longestSeconds) return std::nullopt;
    const int frame = course_.frames.nearest(time);
    const std::vector<analysis::Selection> selected = analysis::selectedCharacters(look, course_.scene->stage());
    if (selected == survey_->selected()) return analysis::railsAt(survey_->tracks(), frame);
    return analysis::railsUnder(selected, survey_->tracks(), frame);
}

void LiveRails::showRails() {
    Preview& preview = workspace_.preview;
    const std::optional<std::vector<Rail>> rails = railsAt(workspace_.document.look(), preview.playback.time);
    if (!rails || preview.freeView || preview.playback.duration <= 0) return;
    const auto looksTheSame = [](const Rail& one, const Rail& other) {
        return one.shown == other.shown && one.fade == other.fade;
    };
    if (!std::equal(rails->begin(), rails->end(), preview.rails().begin(), preview.rails().end(), looksTheSame))
        preview.invalidate();
}

}  // namespace scrim::editor
