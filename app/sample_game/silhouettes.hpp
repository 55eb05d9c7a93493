// The game's use of Scrim's pass, whole.
#pragma once

#include <ostream>
#include <scrim/silhouette.hpp>
#include <vector>

#include "looks.hpp"
#include "renderer.hpp"

namespace sample {

/// What one player sees through walls. Each half of a split screen has its own, so each has its own rails.
class Silhouettes {
public:
    Silhouettes(GLADloadfunc loadGl, const scrim::Log& log);

    void togglePartner() { showPartner_ = !showPartner_; }
    /// Has the next draw say, of each player and the spirit, why it shows a silhouette or none.
    void diagnose(std::ostream& out) { diagnosisOut_ = &out; }
    /// 0..1, as it was a frame or three ago: asking never waits for the GPU.
    float hiddenShare(std::uint64_t actor) { return friends_.recentRail(actor).value_or(scrim::Rail()).hiddenShare(); }

    /// After the scene and its depth of field, before bloom.
    void draw(const Renderer& renderer, const World& world, const Looks& looks, const View& view, float pixelRatio,
              float seconds);

private:
    void list(const World& world, const scrim::Look& look);

    scrim::SilhouettePass friends_;
    /// A pass of its own, so that its strength leaves the friends as they are.
    scrim::SilhouettePass xray_;
    std::vector<scrim::Character> characters_;  ///< Kept, so that a frame allocates nothing.
    bool showPartner_ = true;
    std::ostream* diagnosisOut_ = nullptr;
};

}  // namespace sample
