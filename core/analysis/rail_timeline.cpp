#include "analysis/rail_timeline.hpp"

#include <algorithm>

namespace scrim::analysis {
namespace {

constexpr int coarsestStride = 64;
/// Shorter than the default hold at 60 frames a second, so that little is left in doubt once it is measured.
constexpr int estimatingStride = 8;

bool countsAlike(const Selection& left, const Selection& right) {
    return left.id == right.id && left.style.occluderGap == right.style.occluderGap;
}

}  // namespace

RailTimeline::RailTimeline(render::Renderer& renderer, const Playthrough& playthrough, const Look& look, int stride)
    : RailTimeline(std::make_shared<render::Canvas>(renderer, playthrough.capacity), playthrough, look, stride) {}

RailTimeline::RailTimeline(std::shared_ptr<render::Canvas> canvas, Playthrough playthrough, const Look& look,
                           int stride)
    : canvas_(std::move(canvas)), playthrough_(std::move(playthrough)), stride_(stride), gridDone_(2 * coarsestStride) {
    setLook(look);
}

void RailTimeline::setLook(const Look& look) {
    look_ = look;
    std::vector<Selection> selected = selectedCharacters(look, playthrough_.scene->stage());
    if (selected == selected_) return;
    if (!hasCountsFor(selected)) {
        tracks_.clear();
        measured_.clear();
    }
    selected_ = std::move(selected);
    planned_.clear();
    gridDone_ = 2 * coarsestStride;
    replayed_ = false;
    replay();
}

bool RailTimeline::hasCountsFor(const std::vector<Selection>& selected) const {
    return std::equal(selected.begin(), selected.end(), selected_.begin(), selected_.end(), countsAlike);
}

void RailTimeline::planGrid(int stride) {
    gridDone_ = stride;
    const int last = playthrough_.frames.count - 1;
    planned_.push_back(last);
    for (int frame = last - last % stride; frame >= 0; frame -= stride) planned_.push_back(frame);
}

bool RailTimeline::advance() {
    if (selected_.empty()) return false;
    for (;;) {
        while (!planned_.empty() && measured_.contains(planned_.back())) planned_.pop_back();
        if (!planned_.empty()) break;
        replay();
        if (gridDone_ <= std::max(stride_, estimatingStride)) {
            for (const RailTrack& track : tracks_) {
                planned_.insert(planned_.end(), track.doubtful().rbegin(), track.doubtful().rend());
            }
            if (!planned_.empty()) continue;
        }
        if (gridDone_ <= stride_) return false;
        planGrid(gridDone_ / 2);
    }
    measure(planned_.back());
    return true;
}

void RailTimeline::measure(int frame) {
    if (selected_.empty() || measured_.contains(frame)) return;
    canvas_->step(playthrough_.snapshotAt(frame), look_, playthrough_.settings);
    const std::vector<Rail> rails = canvas_->readRails();
    // The same characters are listed, in the same order, on every frame.
    for (std::size_t index = 0; index < rails.size(); ++index) {
        if (index == tracks_.size()) tracks_.emplace_back(rails[index].id, playthrough_.frames);
        tracks_[index].record(frame, {rails[index].drawnPixels, rails[index].hiddenPixels});
    }
    measured_.insert(frame);
    replayed_ = false;
}

void RailTimeline::replay() {
    if (replayed_) return;
    for (RailTrack& track : tracks_) {
        track.replay(selectionOf(look_, playthrough_.scene->stage(), stage::itemOf(track.id())).style);
    }
    replayed_ = true;
}

bool RailTimeline::isExact() const {
    const auto settled = [](const RailTrack& track) { return track.doubtful().empty(); };
    return selected_.empty() ||
           (replayed_ && !measured_.empty() && std::all_of(tracks_.begin(), tracks_.end(), settled));
}

float RailTimeline::progress() const {
    if (isExact()) return 1;
    std::size_t doubtful = 0;
    for (const RailTrack& track : tracks_) doubtful = std::max(doubtful, track.doubtful().size());
    const auto grid = static_cast<std::size_t>(playthrough_.frames.count / estimatingStride) + 1;
    return static_cast<float>(measured_.size()) / static_cast<float>(std::max(measured_.size() + doubtful, grid));
}

const RailTrack* RailTimeline::trackOf(CharacterId id) const {
    const auto track =
        std::find_if(tracks_.begin(), tracks_.end(), [id](const RailTrack& each) { return each.id() == id; });
    return track == tracks_.end() ? nullptr : &*track;
}

}  // namespace scrim::analysis
