#pragma once

#include <cstdint>
#include <optional>

#include "analysis/rail_timeline.hpp"
#include "editor/session/pacing.hpp"
#include "editor/session/preview.hpp"

namespace scrim::editor {

/// What the analyses play the stage with: the chosen device, and else the frame that `scrim audit` takes by default, in
/// the picture's proportions. The viewport's size plays no part, so they agree with each other and do not change with
/// the window.
render::Settings judgedSettings(const Preview& preview);

/// Keeps a RailTimeline of the open work up to date, and gives the viewport its rails.
class LiveRails {
public:
    /// Of a longer path, only this much is measured.
    static constexpr double longestSeconds = 600;

    LiveRails(const Document& document, Preview& preview);

    /// Once a frame.
    void advance(bool dragging);

    /// Null for a moment after the stage or the device has changed.
    const analysis::RailTimeline* timeline() const { return timeline_ ? &*timeline_ : nullptr; }
    bool isExact() const;
    /// Whether it has been exact, so that after a change of threshold its estimates are better than none.
    bool isTrusted() const { return timeline_ && trusted_; }
    /// Of every selected character; 0 until it is exact.
    std::size_t flashCount() const { return flashCount_; }
    /// Where the character is mostly in view now, the moment at which it is most hidden.
    std::optional<stage::Snapshot> hiddenMoment(std::size_t character) const;
    /// Grows whenever the timeline's answers may have changed.
    std::uint64_t revision() const { return revision_; }

private:
    analysis::Playthrough wantedPlaythrough() const;
    std::optional<std::vector<Rail>> railsAt(const Look& look, double time) const;
    void showRails();

    const Document& document_;
    Preview& preview_;
    analysis::Playthrough playthrough_;
    std::optional<analysis::RailTimeline> timeline_;
    Lull lull_;
    std::uint64_t lookRevision_ = 0;
    std::uint64_t revision_ = 0;
    std::size_t flashCount_ = 0;
    bool working_ = false;
    bool trusted_ = false;
};

}  // namespace scrim::editor
