#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "analysis/audit.hpp"

namespace scrim::editor {

/// What an audit has found so far, as plain data for another thread.
struct Verdict {
    /// More frames can only lower the contrast. With all of them it is what `scrim audit` gives.
    enum class Depth { Begun, Sampled, Whole };

    Depth depth = Depth::Begun;
    std::size_t frameCount = 0;  ///< Of those that may show a silhouette.
    float progress = 0;          ///< Towards the next depth.
    analysis::Judgements judged;
    std::vector<analysis::Span> shown;  ///< In which anyone's silhouette may show.
    std::optional<analysis::Moment> worst;
    std::string worstInWords;
    std::size_t flashes = 0;
    /// Those of `scrim audit --min-contrast 3`, or why it could not be judged.
    std::vector<Problem> failures;
    std::shared_ptr<const model::Image> picture;  ///< Of the worst moment. Null if it could not be judged.
};

/// Of one whose rails are exact.
Verdict verdictOf(const analysis::Audit& audit, Verdict::Depth depth, std::shared_ptr<const model::Image> picture);

inline constexpr glm::ivec2 tileSize{240, 160};
/// A frame brought to `tileSize`: that silhouette with some of the scene round it, or without one its middle.
std::shared_ptr<const model::Image> tileOf(const model::Image& frame, const analysis::Contrast* subject);

/// "2.9:1", rounded down, so that what fails never reads as 3.0.
std::string describeRatio(float ratio);

}  // namespace scrim::editor
