#pragma once

#include <optional>

#include "silhouette_gl/pipeline.hpp"
#include "silhouette_gl/rail_copies.hpp"

namespace scrim::silhouette {

/// Executes plans on OpenGL, and keeps the host's state safe from them.
class GlBackend final : public Backend {
public:
    /// `gl` meets the baseline. Throws Failure.
    GlBackend(std::unique_ptr<gl::Api> gl, bool restoresState, Mode mode);

    /// See gl::Api::abandon().
    void abandonObjects() { gl_->abandon(); }

    void noteTargets(const Frame& frame) override { pipeline_->host().note(frame, mode_); }
    ClipSpace clipSpaceOf(const Frame& frame) const override;
    std::array<std::uint64_t, 2> identityOfTargets(const Frame& frame) const override;
    void enter(const Plan& plan, bool roundFollows) override;
    Targets describe(const Frame& frame) override;
    void startCompiling(const Schedule& schedule) override { pipeline_->programs().start(schedule); }
    void prepare(const Schedule& schedule) override;
    void beginTwins(const Plan& plan, const Round& round) override;
    const char* faultOfTwins(const Plan& plan) const override;
    void execute(const Plan& plan, const Round& round) override;
    void leave() override;
    void forget() override;
    std::vector<RailRecord> readRails(int slots) override;
    ArrivedRails arrivedRails(const Plan& latest) override { return copies_.take(latest.number); }
    int railDelay() const override { return RailCopies::delay; }
    std::size_t bytes() const override { return pipeline_->bytes(); }

private:
    std::unique_ptr<gl::Api> gl_;
    bool restoresState_;
    Mode mode_;
    std::optional<Pipeline> pipeline_;
    RailCopies copies_;
    std::optional<gl::StateGuard> guard_;
};

}  // namespace scrim::silhouette
