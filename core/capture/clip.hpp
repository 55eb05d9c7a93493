// Plays a stage frame by frame, for its last picture or for a clip of them all.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "analysis/playthrough.hpp"
#include "render/renderer.hpp"

namespace scrim::capture {

struct Take {
    analysis::Playthrough playthrough;
    Look look;
    std::optional<stage::View> view;  ///< In place of the game's camera.
    int firstDrawn = 0;               ///< The frames before this only advance the rails.
};

/// Hears of each frame once the canvas has played it. Returning false cancels.
using AfterFrame = std::function<bool(int frame, const stage::Snapshot& snapshot)>;

/// Returns false if it was cancelled. The canvas is new, and has the playthrough's capacity.
bool play(render::Canvas& canvas, const Take& take, const AfterFrame& afterFrame);
/// The same, and saves the frames that are drawn as an animated WebP, unless it is cancelled. Their size and rate are
/// within the limits in webp_animation.hpp. Throws scrim::Error.
bool saveClip(render::Canvas& canvas, const Take& take, const std::filesystem::path& file,
              const AfterFrame& afterFrame);

}  // namespace scrim::capture
