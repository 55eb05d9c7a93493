// The contrast of the silhouettes along the whole path, judged a frame at a time.
//
//     ReadabilityJudge judge(renderer, rails, look);
//     while (judge.advance()) {}
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "analysis/contrast.hpp"
#include "analysis/rail_timeline.hpp"

namespace scrim::analysis {

struct Moment {
    int frame = 0;
    Contrast contrast;
};

/// By frame. Each silhouette is judged at its fullest, and not while it fades in or out by its rail or its `fade`.
using Judgements = std::map<int, std::vector<Contrast>>;

/// The lowest first, no two of them within `apart` frames, and at most `count`.
std::vector<Moment> worstMoments(const Judgements& judged, ColorVision vision, std::size_t count = 1, int apart = 0);

struct OutlineRemedy {
    Color color;
    float ratio = 1;  ///< The lowest contrast to be expected with it.
};
/// The grey that, as an opaque outline on every silhouette, would make the worst moment best.
std::optional<OutlineRemedy> findOutlineRemedy(const Look& look, const Judgements& judged, ColorVision vision);
/// Gives every selected character the outline that the remedy was worked out for: opaque, crisp and 2 px or wider.
void applyOutlineRemedy(look::Preset& preset, const stage::Stage& stage, const OutlineRemedy& remedy);

/// Lower levels leave out bloom, blur and shadows, so that the verdict on a look would depend on who asks.
inline constexpr render::Quality judgedQuality = render::Quality::High;

/// What a judge draws on. Judges that take turns may share them.
struct JudgeCanvases {
    JudgeCanvases(render::Renderer& renderer, std::optional<int> capacity)
        : picture(renderer, capacity), layers(renderer, capacity) {}

    render::Canvas picture;
    render::Canvas layers;
};

class ReadabilityJudge {
public:
    /// Takes the rails as they stand, and draws their frames at `judgedQuality`. It judges every frame that may show a
    /// silhouette; or that many `samples` of them, evenly spread, with one more for anyone whom they miss, and then
    /// closes in on the worst for each kind of vision. Edges are drawn hard, or a thin outline would be judged by its
    /// mix with what lies round it.
    ReadabilityJudge(render::Renderer& renderer, const RailTimeline& rails, Look look,
                     std::optional<int> samples = std::nullopt);
    ReadabilityJudge(std::shared_ptr<JudgeCanvases> canvases, const RailTimeline& rails, Look look,
                     std::optional<int> samples);

    /// Takes the nearest frame that may show a silhouette next: for one that was the worst before an edit.
    void planFirst(int frame);
    /// Goes on from the samples to every frame.
    void planAll();

    /// Judges one more frame. Returns false if there was none left to judge.
    bool advance();
    /// 0..1
    float progress() const;

    const Judgements& judged() const { return judged_; }
    /// The one that advance() has just judged, and its picture until another is drawn on these canvases.
    int lastFrame() const { return lastFrame_; }
    model::Image lastPicture() { return canvases_->picture.readPicture(); }
    const std::vector<RailTrack>& tracks() const { return tracks_; }
    /// How many frames may show a silhouette.
    std::size_t candidateCount() const { return candidates_.size(); }
    /// A frame as it is judged.
    model::Image pictureAt(int frame);

private:
    std::optional<int> nextFrame();
    std::vector<Rail> railsToJudge(int frame) const;
    std::optional<int> frameBeside(int judgedFrame) const;
    model::Image draw(const stage::Snapshot& snapshot, const std::vector<Rail>& rails);

    std::shared_ptr<JudgeCanvases> canvases_;
    Playthrough playthrough_;
    Look look_;
    std::vector<RailTrack> tracks_;
    std::map<CharacterId, std::vector<int>> fullest_;  ///< The frames in which each is judged, in order.
    std::vector<int> candidates_;                      ///< In order.
    std::vector<int> planned_;                         ///< The next is the last.
    Judgements judged_;
    int lastFrame_ = 0;
};

}  // namespace scrim::analysis
