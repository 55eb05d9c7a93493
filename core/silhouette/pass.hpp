#pragma once

#include <chrono>
#include <memory>
#include <tuple>

#include "look/reporter.hpp"
#include "silhouette/planner.hpp"
#include "silhouette/recent_rails.hpp"

namespace scrim::silhouette {

/// One view's silhouettes without a GPU: it checks and plans each frame, and has a Backend execute it. The public
/// passes forward to it, and scrim/basic_pass.hpp says what each call does.
class Pass {
public:
    Pass(std::optional<int> capacity, Mode mode, Log log);

    /// Replaces the back end. Without one the pass draws nothing. Rails start off.
    void connect(std::unique_ptr<Backend> backend);
    Backend* backend() const { return backend_.get(); }
    look::Reporter& reporter() { return reporter_; }
    Roster& roster() { return roster_; }

    void prepare(const Look& look, const Frame& frame);
    Twins begin(const Look& look, const Frame& frame);
    Twins finish();
    /// Ends a round whose twins could not be drawn.
    void abandon();

    std::vector<Rail> readRails() const;
    std::span<const Rail> recentRails();
    void restoreRails(std::span<const Rail> rails);

    /// See Feature::DepthProbe.
    void probeDepth(bool on) { probe_ = on ? DepthProbe : Features{}; }

private:
    /// What decides whether a back end accepts a frame.
    using Demands = std::tuple<Viewport, std::array<std::uint64_t, 2>, Encoding, Features>;

    void adopt(const std::optional<LookCharacterSilhouette>& section, float pixelRatio);
    float secondsSinceLastFrame(const Frame& frame);
    Targets describe(const Frame& frame, bool drawsToThem);
    void start(const Frame& frame, Features features, bool mustPrepare);
    /// Goes on until a round has twins for the host, or the frame is done.
    Twins advance();
    void endRound();
    template <class Work>
    Twins attempt(const Work& work);

    Mode mode_;
    look::Reporter reporter_;
    bool validCapacity_;
    Palette palette_;
    Roster roster_;
    Planner planner_;
    std::unique_ptr<Backend> backend_;
    std::optional<std::size_t> round_;  ///< The one that the back end has entered.

    std::vector<Rail> restored_;  ///< By id.
    std::optional<RecentRails> recent_;
    std::optional<std::chrono::steady_clock::time_point> lastFrame_;
    Features probe_ = 0;
    std::optional<std::pair<Encoding, Features>> prepared_;
    Demands demands_;
    bool failed_ = false;     ///< At demands_.
    bool hasFailed_ = false;  ///< Since a frame was last drawn.
    bool warnedOfLook_ = false, hadPixels_ = false;
};

}  // namespace scrim::silhouette
