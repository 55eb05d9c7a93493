#pragma once

#include "silhouette/camera.hpp"
#include "silhouette/plan.hpp"
#include "silhouette/roster.hpp"

namespace scrim::silhouette {

/// Makes each frame's Plan. Once warm it allocates nothing.
class Planner {
public:
    struct Input {
        const Frame& frame;
        const Camera* camera;  ///< Without one, nobody is on screen.
        const Palette& palette;
        const Roster& roster;
        std::span<const Rail> restored;  ///< By id. A member that is new starts from its entry.
        float deltaSeconds;
        bool copiesRails;
    };

    Planner() = default;
    Planner(const Planner&) = delete;
    Planner& operator=(const Planner&) = delete;

    /// Works out all that does not depend on the targets, which a frame with nobody on screen need not ask about.
    void place(const Input& input);
    /// Completes the plan. `features` are all that the look, the frame and the targets call for.
    void schedule(const Targets& targets, Features features);

    const Plan& plan() const { return plan_; }

private:
    void setConstants(Round& round, const Input& input) const;
    /// Returns whether anything of the round is painted.
    bool placeMembers(Round& round, const Input& input, bool occluders, bool isLast) const;
    void listTwins(Round& round, const Input& input, bool occluders) const;

    Plan plan_;
    std::array<Round, 2> rounds_;
    std::array<bool, 2> paints_{};
    std::vector<Rect> boxes_;  ///< Of each member, in pixels; empty if it has no twin.
};

}  // namespace scrim::silhouette
