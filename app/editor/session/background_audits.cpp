#include "editor/session/background_audits.hpp"

#include <algorithm>
#include <chrono>
#include <map>
#include <utility>

#include "editor/session/live_rails.hpp"

namespace scrim::editor {
namespace {

std::vector<Problem> problemsOf(const std::exception& failure) {
    if (const auto* error = dynamic_cast<const Error*>(&failure)) return error->problems();
    return {{.code = "unexpected", .message = failure.what()}};
}

Verdict unjudged(std::vector<Problem> why) {
    return {.depth = Verdict::Depth::Whole, .failures = std::move(why)};
}

}  // namespace

Pairing judgedFrameOf(const Preview& preview) {
    const render::Settings settings = judgedSettings(preview);
    return {.size = settings.size, .pixelRatio = settings.pixelRatio, .renderScale = settings.renderScale};
}

/// All that lives on the other thread.
class BackgroundAudits::Worker {
public:
    explicit Worker(BackgroundAudits& owner) : owner_(owner) {}

    /// Null if every wish is met.
    std::shared_ptr<Ticket> next(const std::vector<Wish>& wishes) {
        std::shared_ptr<Ticket> best;
        int bestRank = 0;
        for (const Wish& wish : wishes) {
            const Run& run = runs_[wish.ticket];
            const int rank = rankOf(wish, run);
            if (run.depth >= wish.depth || (best && rank >= bestRank)) continue;
            best = wish.ticket;
            bestRank = rank;
        }
        return best;
    }

    void advance(const std::shared_ptr<Ticket>& ticket) {
        std::erase_if(runs_, [](const auto& entry) { return entry.first.expired(); });
        Run& run = runs_[ticket];
        try {
            if (step(*ticket, run)) owner_.publish(ticket, verdictOf(*run.audit, run.depth, run.picture));
        } catch (const std::exception& failure) {
            run.depth = Verdict::Depth::Whole;
            owner_.publish(ticket, unjudged(problemsOf(failure)));
        }
    }

private:
    struct Run {
        std::optional<analysis::Audit> audit;
        Verdict::Depth depth = Verdict::Depth::Begun;
        bool plannedAll = false;
        std::shared_ptr<const model::Image> picture;
        Clock::time_point nextNews;

        std::size_t framesJudged() const { return audit && audit->judge() ? audit->judge()->judged().size() : 0; }
    };

    /// An edit that harms a pair mostly does so where that was weakest, so those frames come before all else. Then
    /// every pair gets a rough verdict before any gets a fine one.
    static int rankOf(const Wish& wish, const Run& run) {
        constexpr std::size_t roughFrames = 3;
        if (run.depth != Verdict::Depth::Begun) return wish.watched ? 5 : 6;
        if (run.framesJudged() == 0 && wish.ticket->suspect) return 0;
        if (wish.watched) return 1;
        return run.framesJudged() == 0 ? 2 : run.framesJudged() < roughFrames ? 3 : 4;
    }

    /// Returns whether it is time for a new verdict.
    bool step(const Ticket& ticket, Run& run) {
        if (!run.audit) {
            const Pairing& pairing = ticket.pairing;
            const double seconds =
                std::min(analysis::auditSeconds(*pairing.scene, pairing.look), LiveRails::longestSeconds);
            const analysis::Playthrough playthrough{
                pairing.scene,
                {seconds, Playback::framesPerSecond},
                {.size = pairing.size, .pixelRatio = pairing.pixelRatio, .renderScale = pairing.renderScale}};
            run.audit.emplace(auditor_, playthrough, pairing.look, renderer_.isSoftware() ? 20 : 240);
        }
        analysis::Audit& audit = *run.audit;
        if (!audit.judge()) {
            audit.advance();
            if (audit.judge() && ticket.suspect) audit.judge()->planFirst(*ticket.suspect);
            return false;
        }
        analysis::ReadabilityJudge& judge = *audit.judge();
        if (run.depth == Verdict::Depth::Sampled && !std::exchange(run.plannedAll, true)) judge.planAll();
        if (!audit.advance()) {
            run.depth =
                judge.judged().size() == judge.candidateCount() ? Verdict::Depth::Whole : Verdict::Depth::Sampled;
            if (!run.picture) run.picture = tileOf(judge.pictureAt(audit.playthrough().frames.count / 2), nullptr);
            return true;
        }
        if (!audit.worst()) return false;
        const bool isWorst = audit.worst()->frame == judge.lastFrame();
        if (isWorst) run.picture = tileOf(judge.lastPicture(), &audit.worst()->contrast);
        if (!isWorst && Clock::now() < run.nextNews) return false;
        // A verdict holds every judgement, so a long one is made less often.
        run.nextNews = Clock::now() + std::chrono::milliseconds(150 + judge.judged().size() / 10);
        return true;
    }

    BackgroundAudits& owner_;
    /// The viewport's renderer tells of the same warnings.
    render::Renderer renderer_{headless::loadGl, [](const Problem&) {}};
    analysis::Auditor auditor_{renderer_};
    std::map<std::weak_ptr<Ticket>, Run, std::owner_less<>> runs_;
};

BackgroundAudits::~BackgroundAudits() {
    if (!thread_.joinable()) return;
    {
        const std::lock_guard lock(mutex_);
        ending_ = true;
    }
    changed_.notify_one();
    thread_.join();
}

std::shared_ptr<const stage::Scene> BackgroundAudits::known(std::shared_ptr<const stage::Scene> scene) {
    std::erase_if(scenes_, [](const auto& each) { return each.expired(); });
    for (const auto& each : scenes_) {
        std::shared_ptr<const stage::Scene> other = each.lock();
        if (other && (other == scene || (other->assets() == scene->assets() && other->stage() == scene->stage())))
            return other;
    }
    scenes_.push_back(scene);
    return scene;
}

std::shared_ptr<BackgroundAudits::Ticket> BackgroundAudits::ticketFor(Pairing pairing, std::optional<int> suspect) {
    for (const std::weak_ptr<Ticket>& each : tickets_) {
        if (std::shared_ptr<Ticket> ticket = each.lock(); ticket && ticket->pairing == pairing) return ticket;
    }
    auto ticket = std::make_shared<Ticket>(Ticket{std::move(pairing), suspect});
    tickets_.push_back(ticket);
    return ticket;
}

void BackgroundAudits::want(const std::shared_ptr<Ticket>& ticket, Verdict::Depth depth, bool watched) {
    if (ticket && !(ticket->verdict && ticket->verdict->depth >= depth)) gathered_.push_back({ticket, depth, watched});
}

void BackgroundAudits::commit(bool dragging) {
    std::erase_if(tickets_, [](const auto& each) { return each.expired(); });
    std::vector<Wish> wishes = std::exchange(gathered_, {});
    if (dragging) wishes.clear();
    if (!wishes.empty() && !thread_.joinable()) start();
    const std::lock_guard lock(mutex_);
    if (wishes == wishes_) return;
    wishes_ = std::move(wishes);
    changed_.notify_one();
}

/// The context is made here, since on Windows it is a window, which only this thread may make.
void BackgroundAudits::start() {
    try {
        context_.emplace(headless::Context::Options{.current = false});
    } catch (const std::exception& failure) {
        failure_ = problemsOf(failure);
    }
    thread_ = std::thread([this] { work(); });
}

void BackgroundAudits::work() {
    std::optional<Worker> worker;
    try {
        if (context_) context_->makeCurrent();
        if (context_) worker.emplace(*this);
    } catch (const std::exception& failure) {
        failure_ = problemsOf(failure);
    }
    std::unique_lock lock(mutex_);
    while (!ending_) {
        std::shared_ptr<Ticket> ticket;
        if (worker) {
            ticket = worker->next(wishes_);
        } else if (!wishes_.empty()) {
            ticket = wishes_.back().ticket;
            wishes_.pop_back();
        }
        if (!ticket) {
            changed_.wait(lock);
            continue;
        }
        lock.unlock();
        worker ? worker->advance(ticket) : publish(ticket, unjudged(failure_));
        lock.lock();
    }
    worker.reset();
    if (context_) context_->release();
}

void BackgroundAudits::publish(const std::shared_ptr<Ticket>& ticket, Verdict verdict) {
    auto shared = std::make_shared<const Verdict>(std::move(verdict));
    const std::lock_guard lock(mutex_);
    news_.emplace_back(ticket, std::move(shared));
    if (wake_) wake_();
}

bool BackgroundAudits::poll() {
    const std::lock_guard lock(mutex_);
    for (auto& [ticket, verdict] : news_) ticket->verdict = std::move(verdict);
    return !std::exchange(news_, {}).empty();
}

bool LiveAudit::follow(BackgroundAudits& audits, Pairing pairing) {
    pairing.look.name.clear();
    if (ticket_ && ticket_->pairing == pairing) return false;
    const std::shared_ptr<const Verdict> last = verdict();
    auto next =
        audits.ticketFor(std::move(pairing), last && last->worst ? std::optional(last->worst->frame) : std::nullopt);
    drop();
    ticket_ = std::move(next);
    return true;
}

void LiveAudit::drop() {
    if (isCurrent()) earlier_ = ticket_;
    ticket_.reset();
}

}  // namespace scrim::editor
