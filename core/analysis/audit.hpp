// The verdict on one look on one stage. `scrim audit` and the editor both take it from here, so that they agree.
//
//     Auditor auditor(renderer);
//     Audit audit(auditor, playthrough, look);
//     while (audit.advance()) {}
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "analysis/readability.hpp"
#include "scrim/problem.hpp"

namespace scrim::analysis {

/// The length of the paths. Without any, long enough for every rail to come on: else a still stage would pass under any
/// look.
double auditSeconds(const stage::Scene& scene, const Look& look);

/// What audits share, so that a family costs far less than its pairs one by one: the canvases with their programs, and
/// a stage's pixel counts for as long as any audit holds them. Its playthroughs all have that `capacity`.
class Auditor {
public:
    explicit Auditor(render::Renderer& renderer, std::optional<int> capacity = std::nullopt);

private:
    friend class Audit;
    std::shared_ptr<RailTimeline> timelineFor(Playthrough playthrough, const Look& look);

    std::shared_ptr<render::Canvas> counting_;
    std::shared_ptr<JudgeCanvases> judging_;
    std::vector<std::weak_ptr<RailTimeline>> timelines_;
};

/// It measures the rails, and then judges frames. The audits of one auditor may take turns.
class Audit {
public:
    /// `samples` is as ReadabilityJudge takes it.
    Audit(Auditor& auditor, Playthrough playthrough, Look look, std::optional<int> samples = std::nullopt);

    /// Measures or judges one more frame. Returns false if there was none left.
    bool advance();
    /// Null until the rails are exact.
    ReadabilityJudge* judge() { return judge_ ? &*judge_ : nullptr; }
    const ReadabilityJudge* judge() const { return judge_ ? &*judge_ : nullptr; }

    const Playthrough& playthrough() const { return rails_->playthrough(); }
    const Look& look() const { return look_; }
    /// None until the rails are exact.
    std::span<const RailTrack> tracks() const;
    std::size_t flashCount() const;
    /// Of the frames judged so far, to normal vision.
    const std::optional<Moment>& worst() const { return worst_; }

    std::string nameOf(CharacterId id) const;
    /// "1.84:1 for hero at 12.35 s"
    std::string describe(const Moment& moment, ColorVision vision = ColorVision::Normal) const;
    /// Why the frames judged so far do not meet that contrast, which `limitName` names. What was not seen does not
    /// pass, unless the user has set the capacity that hides it.
    std::vector<Problem> failures(double leastContrast, std::string_view limitName) const;

private:
    std::shared_ptr<RailTimeline> rails_;
    std::shared_ptr<JudgeCanvases> canvases_;
    Look look_;
    std::optional<int> samples_;
    std::size_t selectedCount_ = 0;
    std::optional<ReadabilityJudge> judge_;
    std::optional<Moment> worst_;
};

/// The worst moments that its report and its contact sheet show, the lowest first. It has a judge.
std::vector<Moment> listedMoments(const Audit& audit);

}  // namespace scrim::analysis
