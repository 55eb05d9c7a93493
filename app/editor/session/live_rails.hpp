#pragma once

#include <cstdint>
#include <optional>

#include "analysis/rail_timeline.hpp"
#include "editor/session/pacing.hpp"

namespace scrim::editor {

class Workspace;

/// Keeps a RailTimeline of the open work up to date, and gives the viewport its rails. Get it with Workspace::shared().
class LiveRails {
public:
    /// Of a longer path, only this much is surveyed.
    static constexpr double longestSeconds = 600;

    explicit LiveRails(Workspace& workspace);

    /// Once a frame.
    void update();

    /// Null for a moment after the stage or the picture's size has changed.
    const analysis::RailTimeline* survey() const { return survey_ ? &*survey_ : nullptr; }
    bool isExact() const;
    /// Whether it has been exact, so that after a change of threshold its estimates are better than none.
    bool isTrusted() const { return survey_ && trusted_; }
    /// Grows whenever the survey's answers may have changed.
    std::uint64_t revision() const { return revision_; }

private:
    analysis::Playthrough wantedCourse() const;
    std::optional<std::vector<Rail>> railsAt(const Look& look, double time) const;
    void showRails();

    Workspace& workspace_;
    analysis::Playthrough course_;
    std::optional<analysis::RailTimeline> survey_;
    Lull lull_;
    std::uint64_t lookRevision_ = 0;
    std::uint64_t revision_ = 0;
    bool working_ = false;
    bool trusted_ = false;
};

}  // namespace scrim::editor
