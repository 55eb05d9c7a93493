// Every selected character's RailTrack, measured a frame at a time.
//
//     RailTimeline timeline(renderer, playthrough, look);
//     while (timeline.advance()) {}
#pragma once

#include <memory>
#include <set>
#include <vector>

#include "analysis/playthrough.hpp"
#include "analysis/selection.hpp"
#include "render/renderer.hpp"

namespace scrim::analysis {

class RailTimeline {
public:
    /// Every `stride`th frame, a power of two, is measured for the curve's sake; others only where a flip is in doubt.
    RailTimeline(render::Renderer& renderer, const Playthrough& playthrough, const Look& look, int stride = 8);
    /// On a canvas that others use too.
    RailTimeline(std::shared_ptr<render::Canvas> canvas, Playthrough playthrough, const Look& look, int stride = 8);

    /// What was measured is kept, unless the look selects other characters or changes an `occluderGap`.
    void setLook(const Look& look);
    /// Whether setLook() would keep it for a look that selects these.
    bool hasCountsFor(const std::vector<Selection>& selected) const;

    /// Measures one more frame. Returns false if there was none left to measure.
    bool advance();
    /// Measures that frame now, if it has not been.
    void measure(int frame);
    /// Brings the tracks' flips up to date with the frames measured so far. advance() does so only now and then.
    void replay();

    /// Whether the tracks' flips are those of playing every frame.
    bool isExact() const;
    /// 0..1, an estimate.
    float progress() const;

    const Playthrough& playthrough() const { return playthrough_; }
    const std::vector<Selection>& selected() const { return selected_; }
    /// Of the selected characters within capacity, in the order of selected().
    const std::vector<RailTrack>& tracks() const { return tracks_; }
    const RailTrack* trackOf(CharacterId id) const;

private:
    void planGrid(int stride);

    std::shared_ptr<render::Canvas> canvas_;
    Playthrough playthrough_;
    Look look_;
    int stride_;
    std::vector<Selection> selected_;
    std::vector<RailTrack> tracks_;
    std::set<int> measured_;
    std::vector<int> planned_;  ///< The next is the last.
    int gridDone_ = 0;          ///< The finest stride that has been planned.
    bool replayed_ = false;
};

}  // namespace scrim::analysis
