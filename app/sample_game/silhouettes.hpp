// The game's use of Scrim's pass, whole.
#pragma once

#include <scrim/silhouette.hpp>
#include <vector>

#include "looks.hpp"
#include "renderer.hpp"

namespace sample {

/// What one player sees through walls. Each half of a split screen has its own, so each has its own rails.
class Silhouettes {
public:
    Silhouettes(GLADloadfunc loadGl, const scrim::Log& log);

    void show(std::uint64_t actor, bool shown) { friends_.setCharacterSilhouette(actor, shown); }
    /// After the scene and its depth of field, before bloom.
    void draw(const Renderer& renderer, const World& world, const Looks& looks, const View& view, float pixelRatio,
              float seconds);

private:
    scrim::SilhouettePass friends_;
    /// A pass of its own, so that its strength leaves the friends as they are.
    scrim::SilhouettePass xray_;
    std::vector<scrim::Character> characters_;  ///< Kept, so that a frame allocates nothing.
};

}  // namespace sample
