#include "silhouette/pass.hpp"

#include <algorithm>
#include <utility>

#include "look/validate.hpp"
#include "look/view_checks.hpp"
#include "silhouette/warnings.hpp"

namespace scrim::silhouette {
namespace {

Features featuresOf(const Frame& frame) {
    Features features = 0;
    if (frame.depthConvention.logarithmicFar > 0) features |= Logarithmic;
    if (frame.depthConvention.resolved) features |= Multisampled;
    if (frame.debugView != DebugView::None) features |= Debug;
    return features;
}

Features featuresOf(const Targets& targets) {
    return (targets.gamma ? Gamma : Features{}) | (targets.multisampled ? Multisampled : Features{});
}

Twins twinsOf(const Round& round) {
    Twins twins{round.twins, round.codes};
    for (const Twin& twin : twins) {
        twins.wantsColor = twins.wantsColor || twin.wantsColor;
        twins.wantsNormal = twins.wantsNormal || twin.wantsNormal;
    }
    return twins;
}

}  // namespace

Pass::Pass(std::optional<int> capacity, Mode mode, Log log)
    : mode_(mode),
      reporter_(mode, std::move(log)),
      validCapacity_(!capacity || (*capacity >= 1 && *capacity <= maxCapacity)),
      roster_(validCapacity_ ? capacity : 1) {
    if (!validCapacity_)
        reporter_.fail("bad-options", "capacity is " + std::to_string(*capacity) + ", but must be in 1..4096.");
}

void Pass::connect(std::unique_ptr<Backend> backend) {
    if (std::exchange(round_, std::nullopt)) backend_->forget();
    backend_ = validCapacity_ ? std::move(backend) : nullptr;
    roster_.vacate();
    prepared_.reset();
    failed_ = hasFailed_ = false;
}

/// Runs `work`, and reports what the back end refuses. Whatever is thrown, by the host's log too, ends the frame.
template <class Work>
Twins Pass::attempt(const Work& work) {
    try {
        const Twins twins = work();
        if (twins.empty()) hasFailed_ = false;
        return twins;
    } catch (const Failure& failure) {
        abandon();
        failed_ = mode_ == Mode::Deployed;
        // A window that is dragged while the driver refuses would otherwise log every size.
        if (!std::exchange(hasFailed_, failed_)) reporter_.fail(failure.code(), failure.what());
        return {};
    } catch (...) {
        abandon();
        throw;
    }
}

// What is wrong with the look or the targets is left for begin() to report.
void Pass::prepare(const Look& look, const Frame& frame) {
    const std::optional<LookCharacterSilhouette>& section = look.characterSilhouette;
    if (!backend_ || round_ || !section || look::faultOf(frame.viewport, frame.pixelRatio)) return;
    if (!look::problemsOf(*section, false).empty()) return;
    Palette palette;
    palette.set(section, frame.pixelRatio, true);
    backend_->noteTargets(frame);
    backend_->enter(planner_.plan(), false);
    const Targets targets = describe(frame, false);
    backend_->startCompiling({Schedule::Extent::Any, palette.features() | featuresOf(frame) | featuresOf(targets)});
    backend_->leave();
}

Twins Pass::begin(const Look& look, const Frame& frame) {
    if (!backend_) return {};
    backend_->noteTargets(frame);
    if (std::exchange(round_, std::nullopt)) {
        backend_->forget();
        roster_.vacate();
        reporter_.fail("unfinished-frame", "The last frame was not finished. Call finish() until it returns no twins.");
    }
    const float deltaSeconds = secondsSinceLastFrame(frame);
    const bool hasPixels = frame.viewport.width > 0 && frame.viewport.height > 0;
    std::optional<Camera> camera;
    const char* fault = look::faultOf(frame.viewport, frame.pixelRatio);
    if (!fault && hasPixels) fault = camera.emplace(frame, backend_->clipSpaceOf(frame)).fault();
    if (fault) {
        reporter_.fail("bad-frame", fault);
        return {};
    }
    hadPixels_ = hadPixels_ || hasPixels;
    if (!hadPixels_ && !frame.characters.empty())
        look::warnOfEmptyViewport(reporter_, frame.projection, frame.pixelRatio);

    adopt(look.characterSilhouette, hasPixels ? frame.pixelRatio : 1);
    roster_.update(frame, palette_);
    const Features features = palette_.features() | featuresOf(frame) | probe_;
    const Demands demands{frame.viewport, backend_->identityOfTargets(frame), frame.encoding, features};
    // What failed would fail again, and compiling or allocating in every frame would slow the game.
    failed_ = std::exchange(demands_, demands) == demands && failed_;
    if (failed_) {
        roster_.vacate();
        return {};
    }

    return attempt([&] {
        warnAboutCharacters(reporter_, frame, roster_);
        planner_.place(
            {frame, camera ? &*camera : nullptr, palette_, roster_, restored_, deltaSeconds, recent_.has_value()});
        restored_.clear();
        if (recent_) recent_->note(planner_.plan().number, roster_);
        const bool mustPrepare = hasPixels && palette_.section() && prepared_ != std::pair(frame.encoding, features);
        if (mustPrepare || !planner_.plan().rounds.empty()) start(frame, features, mustPrepare);
        return advance();
    });
}

Targets Pass::describe(const Frame& frame, bool drawsToThem) {
    try {
        return backend_->describe(frame);
    } catch (const Failure&) {
        if (drawsToThem) throw;
        return {};  // A menu's frame may well have no depth.
    }
}

void Pass::start(const Frame& frame, Features features, bool mustPrepare) {
    const Plan& plan = planner_.plan();
    round_ = 0;
    backend_->enter(plan, plan.rounds.size() > 1);
    const Targets targets = mustPrepare || plan.anyoneOnScreen() ? describe(frame, plan.anyoneOnScreen()) : Targets{};
    look::warnIfOversized(reporter_, frame.viewport, targets.width, targets.height);
    if (mustPrepare) {
        backend_->prepare({Schedule::Extent::Any, features | featuresOf(targets)});
        prepared_ = {frame.encoding, features};
    }
    planner_.schedule(targets, features | featuresOf(targets));
}

Twins Pass::advance() {
    const Plan& plan = planner_.plan();
    while (round_) {
        if (*round_ < plan.rounds.size()) {
            const Round& round = plan.rounds[*round_];
            if (!round.reach.empty()) backend_->beginTwins(plan, round);
            if (!round.twins.empty()) return twinsOf(round);
        }
        endRound();
    }
    return {};
}

void Pass::endRound() {
    const Plan& plan = planner_.plan();
    if (*round_ < plan.rounds.size()) backend_->execute(plan, plan.rounds[*round_]);
    const std::size_t next = *std::exchange(round_, std::nullopt) + 1;
    backend_->leave();
    if (next >= plan.rounds.size()) return;
    round_ = next;
    backend_->enter(plan, next + 1 < plan.rounds.size());
}

Twins Pass::finish() {
    if (!round_) return {};
    return attempt([&] {
        if (const char* fault = mode_ == Mode::Development ? backend_->faultOfTwins(planner_.plan()) : nullptr)
            reporter_.log(Severity::Warning, "twin-changed-state", fault, [&] { return fault; });
        endRound();
        return advance();
    });
}

void Pass::abandon() {
    if (std::exchange(round_, std::nullopt)) backend_->leave();
    roster_.vacate();
}

/// An invalid section counts as off.
void Pass::adopt(const std::optional<LookCharacterSilhouette>& section, float pixelRatio) {
    if (!palette_.differsFrom(section, pixelRatio)) return;
    // Wording a warning allocates, so a look that changes in every frame gets it once.
    const auto problems = section ? look::problemsOf(*section, !warnedOfLook_) : std::vector<Problem>();
    const bool valid = reporter_.accept(problems);
    warnedOfLook_ = warnedOfLook_ || (valid && !problems.empty());
    palette_.set(section, pixelRatio, valid);
}

float Pass::secondsSinceLastFrame(const Frame& frame) {
    const auto now = std::chrono::steady_clock::now();
    const std::chrono::duration<float> passed = now - std::exchange(lastFrame_, now).value_or(now);
    return frame.deltaSeconds.value_or(passed.count());
}

std::vector<Rail> Pass::readRails() const {
    if (!backend_ || roster_.members().empty()) return {};
    const std::vector<RailRecord> records = backend_->readRails(planner_.plan().slotsInUse);
    std::vector<Rail> rails;
    for (const Roster::Member& member : roster_.members()) rails.push_back(unpackRail(member.id, records[member.slot]));
    return rails;
}

std::span<const Rail> Pass::recentRails() {
    if (!recent_) recent_.emplace();
    return backend_ ? recent_->update(*backend_, planner_.plan()) : std::span<const Rail>();
}

void Pass::restoreRails(std::span<const Rail> rails) {
    roster_.vacate();
    restored_.assign(rails.begin(), rails.end());
    sortById(restored_);
}

}  // namespace scrim::silhouette
