// Why this pixel? The rule that drew or withheld the silhouette there.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "render/renderer.hpp"

namespace scrim::analysis {

enum class Verdict {
    Fill,
    Outline,
    Nobody,   ///< No character is there.
    NoTwin,   ///< A character's part that takes no twin, or draws a cover.
    LookOff,  ///< The look has no silhouette.
    Blocked,  ///< A blocker is in front.
    NotSelected,
    PastCapacity,
    Seen,    ///< Where the fill is for hidden pixels.
    Hidden,  ///< Where the fill is for seen pixels.
    RailOff,
    Transparent,  ///< The fill, or the character, has an opacity of 0.
    TooFar,
    PatternGap,
};

struct Explanation {
    Verdict verdict = Verdict::Nobody;
    std::string sentence;
    /// The look's value that decided, as Problem::path has it; empty if none did.
    std::string key;

    std::optional<stage::ItemRef> owner;
    std::optional<Rail> rail;  ///< The owner's, if it is selected.
    /// The level's nearest part that writes depth, if it is in front of the owner: "Fence in village".
    std::string occluder;
    std::optional<float> gap;  ///< From it to the owner, in metres along the view axis.

    bool drawn() const { return verdict == Verdict::Fill || verdict == Verdict::Outline; }
};

/// A frame, as a canvas drew it.
struct DrawnFrame {
    const stage::Scene& scene;
    const stage::Snapshot& snapshot;
    const Look& look;
    const render::Settings& settings;
    std::span<const Rail> rails;
};

/// `pixel` is counted from the picture's top left. It takes over the canvas's picture and rails.
Explanation explainPixel(render::Canvas& canvas, const DrawnFrame& frame, glm::ivec2 pixel);

}  // namespace scrim::analysis
