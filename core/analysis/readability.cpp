#include "analysis/readability.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <set>

#include "render/hard_edges.hpp"
#include "stage/motion.hpp"

namespace scrim::analysis {
namespace {

/// Of the frames in which its silhouette has faded in, or else is on, those in which the item is most opaque.
std::vector<int> fullestFrames(const RailTrack& track, const stage::Item& item, const Frames& frames) {
    std::vector<int> settled, on;
    for (int frame = 0; frame < frames.count; ++frame) {
        const Rail rail = track.railAt(frame);
        if (ignoresRail(track.style()) || rail.fade == 1) settled.push_back(frame);
        if (rail.shown) on.push_back(frame);
    }
    if (settled.empty()) settled = std::move(on);
    const auto opacityIn = [&](int frame) { return stage::opacityAt(item, frames.timeOf(frame)); };
    float most = 0;
    for (const int frame : settled) most = std::max(most, opacityIn(frame));
    std::erase_if(settled, [&](int frame) { return opacityIn(frame) < most; });
    return settled;
}

bool holds(const std::vector<int>& sorted, int frame) {
    return std::binary_search(sorted.begin(), sorted.end(), frame);
}

/// Evenly spread, and ordered so that those taken from the back are evenly spread at any time.
std::vector<int> spread(const std::vector<int>& frames, std::size_t count) {
    std::vector<int> taken;
    for (std::size_t stride = 1; stride <= std::bit_ceil(count); stride *= 2) {
        for (std::size_t place = stride; place <= count; place += 2 * stride) {
            taken.push_back(frames[(2 * place - 1) * frames.size() / (2 * count)]);
        }
    }
    return taken;
}

}  // namespace

std::vector<Moment> worstMoments(const Judgements& judged, ColorVision vision, std::size_t count, int apart) {
    struct Ranked {
        float ratio;
        int frame;
        const Contrast* contrast;
    };
    std::vector<Ranked> ranking;
    for (const auto& [frame, contrasts] : judged) {
        for (const Contrast& contrast : contrasts) ranking.push_back({contrast.ratio(vision), frame, &contrast});
    }
    std::stable_sort(ranking.begin(), ranking.end(),
                     [](const Ranked& one, const Ranked& other) { return one.ratio < other.ratio; });

    std::vector<Moment> worst;
    for (const Ranked& next : ranking) {
        if (worst.size() == count) break;
        const auto isNear = [&](const Moment& moment) { return std::abs(moment.frame - next.frame) <= apart; };
        if (std::none_of(worst.begin(), worst.end(), isNear)) worst.push_back({next.frame, *next.contrast});
    }
    return worst;
}

std::optional<OutlineRemedy> findOutlineRemedy(const Look& look, const Judgements& judged, ColorVision vision) {
    std::optional<OutlineRemedy> best;
    for (const std::uint8_t grey : {0xff, 0x00, 0xc0, 0x80}) {
        const Color color{grey, grey, grey};
        std::optional<float> lowest;
        for (const auto& entry : judged) {
            for (const Contrast& contrast : entry.second) {
                const glm::vec3 outline = render::finalColor(look, render::linearColor(color) * contrast.tint);
                const float ratio =
                    std::max(contrast.fillRatio(vision), contrastRatio(outline, contrast.surround, vision));
                lowest = std::min(lowest.value_or(ratio), ratio);
            }
        }
        if (lowest && (!best || *lowest > best->ratio)) best = OutlineRemedy{color, *lowest};
    }
    return best;
}

void applyOutlineRemedy(look::Preset& preset, const stage::Stage& stage, const OutlineRemedy& remedy) {
    std::set<std::string> groups;
    for (const Selection& selection : selectedCharacters(preset.resolve().look, stage)) {
        if (!groups.insert(selection.group).second) continue;
        setForGroup(preset, selection.group, "outlineColor", remedy.color);
        setForGroup(preset, selection.group, "outlineOpacity", 1.0F);
        setForGroup(preset, selection.group, "outlineIntensity", 1.0F);
        setForGroup(preset, selection.group, "outlineSoftness", 0.0F);
        if (selection.style.outlineWidth < 2) setForGroup(preset, selection.group, "outlineWidth", 2);
    }
}

ReadabilityJudge::ReadabilityJudge(render::Renderer& renderer, const RailTimeline& rails, Look look,
                                   std::optional<int> samples)
    : ReadabilityJudge(std::make_shared<JudgeCanvases>(renderer, rails.playthrough().capacity), rails, std::move(look),
                       samples) {}

ReadabilityJudge::ReadabilityJudge(std::shared_ptr<JudgeCanvases> canvases, const RailTimeline& rails, Look look,
                                   std::optional<int> samples)
    : canvases_(std::move(canvases)),
      playthrough_(rails.playthrough()),
      look_(render::withHardEdges(std::move(look))),
      tracks_(rails.tracks()) {
    playthrough_.settings.quality = judgedQuality;
    std::set<int> candidates;
    for (const RailTrack& track : tracks_) {
        const stage::Item& item = playthrough_.scene->stage()[stage::itemOf(track.id())];
        const std::vector<int>& frames = fullest_[track.id()] = fullestFrames(track, item, playthrough_.frames);
        candidates.insert(frames.begin(), frames.end());
    }
    candidates_.assign(candidates.begin(), candidates.end());
    planned_ = spread(candidates_, samples ? std::min<std::size_t>(*samples, candidates_.size()) : candidates_.size());
    for (const auto& entry : fullest_) {
        const std::vector<int>& frames = entry.second;
        const auto isTheirs = [&](int frame) { return holds(frames, frame); };
        if (!frames.empty() && std::none_of(planned_.begin(), planned_.end(), isTheirs))
            planned_.insert(planned_.begin(), frames[frames.size() / 2]);
    }
}

void ReadabilityJudge::planFirst(int frame) {
    if (candidates_.empty()) return;
    const int nearest = *std::lower_bound(candidates_.begin(), candidates_.end() - 1, frame);
    std::erase(planned_, nearest);
    if (!judged_.contains(nearest)) planned_.push_back(nearest);
}

void ReadabilityJudge::planAll() {
    planned_ = spread(candidates_, candidates_.size());
    std::erase_if(planned_, [this](int frame) { return judged_.contains(frame); });
}

/// One that the time played cuts off before it has faded in is judged as it would have been.
std::vector<Rail> ReadabilityJudge::railsToJudge(int frame) const {
    std::vector<Rail> rails = railsAt(tracks_, frame);
    for (Rail& rail : rails) {
        if (rail.shown && holds(fullest_.at(rail.id), frame)) rail.fade = 1;
    }
    return rails;
}

std::optional<int> ReadabilityJudge::nextFrame() {
    if (!planned_.empty()) {
        const int frame = planned_.back();
        planned_.pop_back();
        return frame;
    }
    for (const ColorVision vision : allVisions) {
        const std::vector<Moment> worst = worstMoments(judged_, vision);
        if (const std::optional<int> frame = worst.empty() ? std::nullopt : frameBeside(worst.front().frame))
            return frame;
    }
    return std::nullopt;
}

/// Halves the wider of the two gaps between that frame and its judged neighbours.
std::optional<int> ReadabilityJudge::frameBeside(int judgedFrame) const {
    const auto placeOf = [&](int frame) { return std::lower_bound(candidates_.begin(), candidates_.end(), frame); };
    const auto entry = judged_.find(judgedFrame);
    const auto place = placeOf(entry->first);
    const auto before = place - (entry == judged_.begin() ? candidates_.begin() : placeOf(std::prev(entry)->first) + 1);
    const auto after =
        (std::next(entry) == judged_.end() ? candidates_.end() : placeOf(std::next(entry)->first)) - place - 1;
    if (before == 0 && after == 0) return std::nullopt;
    return before > after ? *(place - (before + 1) / 2) : *(place + (after + 1) / 2);
}

bool ReadabilityJudge::advance() {
    const std::optional<int> frame = nextFrame();
    if (!frame) return false;
    const stage::Stage& stage = playthrough_.scene->stage();
    const stage::Snapshot snapshot = playthrough_.snapshotAt(*frame);
    const std::vector<Rail> rails = railsToJudge(*frame);
    const LayerMap layers = drawLayers(canvases_->layers, stage, snapshot, look_, playthrough_.settings, rails);

    const render::Settings plain = plainSettings(snapshot.view, playthrough_.settings);
    const float logicalPixel = std::max(plain.pixelRatio, static_cast<float>(snapshot.view.pixelScale));
    const int reach = std::max(1, static_cast<int>(std::lround(surroundReach * logicalPixel)));
    std::vector<Contrast> contrasts = measureContrast(draw(snapshot, rails), layers, reach);

    const auto isInFull = [&](CharacterId id) { return holds(fullest_.at(id), *frame); };
    std::erase_if(contrasts, [&](const Contrast& each) {
        return std::none_of(each.characters.begin(), each.characters.end(), isInFull);
    });
    for (Contrast& each : contrasts) {
        glm::vec3 sum(0);
        for (const CharacterId id : each.characters) sum += stage::linearTint(stage[stage::itemOf(id)]);
        each.tint = sum / static_cast<float>(each.characters.size());
    }
    judged_[*frame] = std::move(contrasts);
    lastFrame_ = *frame;
    return true;
}

float ReadabilityJudge::progress() const {
    return planned_.empty() ? 1
                            : static_cast<float>(judged_.size()) / static_cast<float>(judged_.size() + planned_.size());
}

model::Image ReadabilityJudge::draw(const stage::Snapshot& snapshot, const std::vector<Rail>& rails) {
    canvases_->picture.restoreRails(rails);
    canvases_->picture.draw(snapshot, look_, plainSettings(snapshot.view, playthrough_.settings));
    return lastPicture();
}

model::Image ReadabilityJudge::pictureAt(int frame) {
    return draw(playthrough_.snapshotAt(frame), railsToJudge(frame));
}

}  // namespace scrim::analysis
