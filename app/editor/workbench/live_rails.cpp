#include "editor/workbench/live_rails.hpp"

#include <algorithm>

#include "editor/workspace.hpp"

namespace scrim::editor {
namespace {

bool countsTheSame(const analysis::Course& one, const analysis::Course& other) {
    return one.scene == other.scene && one.settings.size == other.settings.size &&
           one.settings.renderScale == other.settings.renderScale;
}

}  // namespace

LiveRails::LiveRails(Workspace& workspace) : workspace_(workspace), course_(wantedCourse()) {
    lull_.restart();
    workspace.preview.railsAt = [this](double time) { return railsAt(time); };
}

analysis::Course LiveRails::wantedCourse() const {
    constexpr std::size_t largestCapacity = 4096;
    const Document& document = workspace_.document;
    return {document.sharedScene(),
            {std::min<double>(document.scene().duration(), longestSeconds), Playback::framesPerSecond},
            workspace_.preview.settings(),
            static_cast<int>(std::clamp<std::size_t>(document.stage().characters.size(), 1, largestCapacity))};
}

bool LiveRails::isExact() const {
    return survey_ && survey_->isExact() && course_.scene == workspace_.document.sharedScene() &&
           lookRevision_ == workspace_.document.revisions().look;
}

void LiveRails::update() {
    const Document& document = workspace_.document;
    const Playback& playback = workspace_.preview.playback;
    const bool software = workspace_.renderer.isSoftware();
    if (analysis::Course wanted = wantedCourse(); !countsTheSame(wanted, course_)) {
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

std::optional<std::vector<Rail>> LiveRails::railsAt(double time) const {
    if (!isTrusted() || time > longestSeconds) return std::nullopt;
    return analysis::railsAt(survey_->tracks(), course_.frames.nearest(time));
}

void LiveRails::showRails() {
    Preview& preview = workspace_.preview;
    const std::optional<std::vector<Rail>> rails = railsAt(preview.playback.time);
    if (!rails || preview.freeView || preview.playback.duration <= 0) return;
    const auto looksTheSame = [](const Rail& one, const Rail& other) {
        return one.shown == other.shown && one.fade == other.fade;
    };
    if (!std::equal(rails->begin(), rails->end(), preview.rails().begin(), preview.rails().end(), looksTheSame))
        preview.invalidate();
}

}  // namespace scrim::editor
