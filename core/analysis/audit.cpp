#include "analysis/audit.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "problem/printable.hpp"
#include "stage/motion.hpp"

namespace scrim::analysis {

double auditSeconds(const stage::Scene& scene, const Look& look) {
    constexpr double settledSeconds = 0.5;
    if (stage::pathsLength(scene.stage()) > 0) return scene.duration();
    float settling = 0;
    for (const Selection& selected : selectedCharacters(look, scene.stage())) {
        settling = std::max(settling, selected.style.holdSeconds + selected.style.fadeSeconds);
    }
    return std::max<double>(scene.duration(), settling + settledSeconds);
}

Auditor::Auditor(render::Renderer& renderer, std::optional<int> capacity)
    : counting_(std::make_shared<render::Canvas>(renderer, capacity)),
      judging_(std::make_shared<JudgeCanvases>(renderer, capacity)) {}

std::shared_ptr<RailTimeline> Auditor::timelineFor(Playthrough playthrough, const Look& look) {
    std::erase_if(timelines_, [](const auto& each) { return each.expired(); });
    const std::vector<Selection> selected = selectedCharacters(look, playthrough.scene->stage());
    for (const std::weak_ptr<RailTimeline>& each : timelines_) {
        std::shared_ptr<RailTimeline> timeline = each.lock();
        if (timeline->playthrough().playsAs(playthrough) && timeline->hasCountsFor(selected)) return timeline;
    }
    auto timeline = std::make_shared<RailTimeline>(counting_, std::move(playthrough), look);
    timelines_.push_back(timeline);
    return timeline;
}

Audit::Audit(Auditor& auditor, Playthrough playthrough, Look look, std::optional<int> samples)
    : rails_(auditor.timelineFor(std::move(playthrough), look)),
      canvases_(auditor.judging_),
      look_(std::move(look)),
      samples_(samples),
      selectedCount_(rails_->selected().size()) {}

bool Audit::advance() {
    if (!judge_) {
        rails_->setLook(look_);  // Another audit may have had the last turn.
        if (!rails_->advance()) judge_.emplace(canvases_, *rails_, look_, samples_);
        return true;
    }
    if (!judge_->advance()) return false;
    const int frame = judge_->lastFrame();
    for (const Contrast& contrast : judge_->judged().at(frame)) {
        if (!worst_ || std::pair(contrast.ratio(), frame) < std::pair(worst_->contrast.ratio(), worst_->frame))
            worst_ = Moment{frame, contrast};
    }
    return true;
}

std::span<const RailTrack> Audit::tracks() const {
    return judge_ ? judge_->tracks() : std::span<const RailTrack>();
}

std::size_t Audit::flashCount() const {
    std::size_t count = 0;
    for (const RailTrack& track : tracks()) count += track.flashes().size();
    return count;
}

std::string Audit::nameOf(CharacterId id) const {
    return stage::displayName(playthrough().scene->stage()[stage::itemOf(id)]);
}

std::string Audit::describe(const Moment& moment, ColorVision vision) const {
    return fmt::format("{:.2f}:1 for {} at {:.2f} s", moment.contrast.ratio(vision),
                       printable(nameOf(moment.contrast.characters.front())),
                       playthrough().frames.timeOf(moment.frame));
}

std::vector<Problem> Audit::failures(double leastContrast, std::string_view limitName) const {
    std::vector<Problem> failures;
    const auto unseen = [&](std::string why) {
        failures.push_back({.code = "no-silhouette", .message = std::move(why)});
    };
    if (worst_ && worst_->contrast.ratio() < leastContrast) {
        failures.push_back({.code = "low-contrast",
                            .message = fmt::format("The contrast falls to {}, below {} {}.", describe(*worst_),
                                                   limitName, leastContrast)});
    } else if (selectedCount_ == 0) {
        unseen(fmt::format("No silhouette shows, so none meets {}: the look selects nobody.", limitName));
    } else if (!worst_) {
        unseen(fmt::format("No silhouette shows in full in the time played, so none meets {}.", limitName));
    }
    for (const RailTrack& track : tracks()) {
        if (track.flips().empty() || hasFill(track.style()) || hasOutline(track.style())) continue;
        unseen(nameOf(track.id()) +
               " is hidden, and its style has neither a fill nor an outline. To show none on purpose, set its group "
               "to false.");
    }
    if (!playthrough().capacity && tracks().size() < selectedCount_) {
        unseen(fmt::format("{} characters are selected, but only {} can show a silhouette.", selectedCount_,
                           tracks().size()));
    }
    return failures;
}

std::vector<Moment> listedMoments(const Audit& audit) {
    constexpr std::size_t count = 8;
    constexpr double secondsApart = 0.5;  // So that they are not all one.
    return worstMoments(audit.judge()->judged(), ColorVision::Normal, count,
                        static_cast<int>(secondsApart * audit.playthrough().frames.rate));
}

}  // namespace scrim::analysis
