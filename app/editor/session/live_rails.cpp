#include "editor/session/live_rails.hpp"

#include <algorithm>

namespace scrim::editor {

render::Settings judgedSettings(const Preview& preview) {
    render::Settings settings{.renderScale = preview.renderScale};
    if (preview.device) {
        settings.size = preview.device->size;
        settings.pixelRatio = preview.device->density;
    } else if (preview.proportions.y > 0) {
        settings.size.x = settings.size.y * preview.proportions.x / preview.proportions.y;
    }
    return settings;
}

LiveRails::LiveRails(const Document& document, Preview& preview)
    : document_(document), preview_(preview), playthrough_(wantedPlaythrough()) {
    lull_.restart();
    preview_.railsAt = [this](const Look& look, double time) { return railsAt(look, time); };
}

analysis::Playthrough LiveRails::wantedPlaythrough() const {
    return {document_.sharedScene(),
            {std::min<double>(document_.scene().duration(), longestSeconds), Playback::framesPerSecond},
            judgedSettings(preview_)};
}

bool LiveRails::isExact() const {
    return timeline_ && timeline_->isExact() && playthrough_.scene == document_.sharedScene() &&
           lookRevision_ == document_.revisions().look;
}

void LiveRails::advance(bool dragging) {
    flashCount_ = 0;
    const Playback& playback = preview_.playback;
    const bool software = preview_.renderer.isSoftware();
    if (analysis::Playthrough wanted = wantedPlaythrough(); !wanted.playsAs(playthrough_)) {
        playthrough_ = std::move(wanted);
        timeline_.reset();
        lull_.restart();
        ++revision_;
    }
    if (!timeline_) {
        if (preview_.realTime || !lull_.hasCome() || dragging) return;
        timeline_.emplace(preview_.renderer, playthrough_, document_.look(), software ? 8 : 1);
        trusted_ = false;
        working_ = true;
    }
    if (lookRevision_ != document_.revisions().look) {
        lookRevision_ = document_.revisions().look;
        timeline_->setLook(document_.look());
        trusted_ = trusted_ && !timeline_->tracks().empty();
        working_ = true;
        ++revision_;
    }

    // So that a paused picture's share is a count, and not an estimate.
    if (!playback.playing && trusted_) timeline_->measure(playthrough_.frames.nearest(playback.time));
    const bool works = working_ && !(software && dragging);
    if (works) {
        working_ = workFor(std::chrono::milliseconds(software ? 80 : 8), [&] { return timeline_->advance(); });
        ++revision_;
    }
    timeline_->replay();
    trusted_ = trusted_ || timeline_->isExact();
    if (works) showRails();
    if (!isExact()) return;
    for (const analysis::RailTrack& track : timeline_->tracks()) flashCount_ += track.flashes().size();
}

std::optional<std::vector<Rail>> LiveRails::railsAt(const Look& look, double time) const {
    if (!isTrusted() || time > longestSeconds) return std::nullopt;
    const int frame = playthrough_.frames.nearest(time);
    const std::vector<analysis::Selection> selected = analysis::selectedCharacters(look, playthrough_.scene->stage());
    if (selected == timeline_->selected()) return analysis::railsAt(timeline_->tracks(), frame);
    return analysis::railsUnder(selected, timeline_->tracks(), frame);
}

std::optional<stage::Snapshot> LiveRails::hiddenMoment(std::size_t character) const {
    if (!isTrusted() || playthrough_.scene != document_.sharedScene() || preview_.freeView) return std::nullopt;
    const analysis::RailTrack* track = timeline_->trackOf(stage::characterId(character));
    if (track == nullptr) return std::nullopt;
    const float now = track->countsAt(playthrough_.frames.nearest(preview_.playback.time)).share();
    const auto isLess = [](const auto& one, const auto& other) { return one.second.share() < other.second.share(); };
    const auto most = std::max_element(track->measured().begin(), track->measured().end(), isLess);
    return now < most->second.share() / 2 ? std::optional(playthrough_.snapshotAt(most->first)) : std::nullopt;
}

void LiveRails::showRails() {
    const std::optional<std::vector<Rail>> rails = railsAt(document_.look(), preview_.playback.time);
    if (!rails || preview_.freeView || preview_.playback.duration <= 0) return;
    const auto looksTheSame = [](const Rail& one, const Rail& other) {
        return one.shown == other.shown && one.fade == other.fade;
    };
    if (!std::equal(rails->begin(), rails->end(), preview_.rails().begin(), preview_.rails().end(), looksTheSame))
        preview_.invalidate();
}

}  // namespace scrim::editor
