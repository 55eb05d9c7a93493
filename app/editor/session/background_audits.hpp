// Audits that run on a thread and an OpenGL context of their own, since one judged frame can outlast many of the
// window's.
#pragma once

#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "editor/session/verdict.hpp"
#include "headless/context.hpp"

namespace scrim::editor {

/// All that a verdict depends on.
struct Pairing {
    std::shared_ptr<const stage::Scene> scene;
    Look look;
    glm::ivec2 size{0};
    float pixelRatio = 1;
    float renderScale = 1;

    bool operator==(const Pairing&) const = default;
};

class Preview;
/// judgedSettings(), without a scene or a look.
Pairing judgedFrameOf(const Preview& preview);

/// Use it from the thread that draws the window.
class BackgroundAudits {
public:
    /// Its work is kept for as long as anyone holds it.
    struct Ticket {
        const Pairing pairing;
        /// A frame to judge before the others.
        const std::optional<int> suspect;
        /// Null until a frame has been judged. Only poll() changes it.
        std::shared_ptr<const Verdict> verdict;
    };

    /// `wake` is called on the other thread when poll() has something new.
    explicit BackgroundAudits(std::function<void()> wake) : wake_(std::move(wake)) {}
    ~BackgroundAudits();

    /// That scene, or an equal one that is being audited already. Pairings take theirs from here.
    std::shared_ptr<const stage::Scene> known(std::shared_ptr<const stage::Scene> scene);
    /// The same ticket for the same pairing. It starts no work.
    std::shared_ptr<Ticket> ticketFor(Pairing pairing, std::optional<int> suspect);

    /// Asks for it in the next commit(). What is `watched` comes before the rest.
    void want(const std::shared_ptr<Ticket>& ticket, Verdict::Depth depth, bool watched);
    /// Once a frame: work goes on with what has been wanted since the last call, and with nothing else. It rests
    /// during a drag, which then has the GPU and the cores to itself.
    void commit(bool dragging);
    /// Hands new verdicts to their tickets. Returns whether there were any.
    bool poll();

private:
    struct Wish {
        std::shared_ptr<Ticket> ticket;
        Verdict::Depth depth;
        bool watched = false;

        bool operator==(const Wish&) const = default;
    };
    class Worker;

    void start();
    void work();
    void publish(const std::shared_ptr<Ticket>& ticket, Verdict verdict);

    std::function<void()> wake_;
    std::vector<std::weak_ptr<const stage::Scene>> scenes_;
    std::vector<std::weak_ptr<Ticket>> tickets_;
    std::vector<Wish> gathered_;
    std::optional<headless::Context> context_;
    std::vector<Problem> failure_;  ///< Why nothing can be drawn. It is the other thread's once that runs.
    std::thread thread_;

    std::mutex mutex_;  ///< Over all that follows.
    std::condition_variable changed_;
    std::vector<Wish> wishes_;
    std::vector<std::pair<std::shared_ptr<Ticket>, std::shared_ptr<const Verdict>>> news_;
    bool ending_ = false;
};

/// The audit of a pair that goes on being edited. The last verdict stays until the next has begun.
class LiveAudit {
public:
    /// Returns whether that needs another audit than before.
    bool follow(BackgroundAudits& audits, Pairing pairing);
    /// For when there is nothing to audit.
    void drop();

    const std::shared_ptr<BackgroundAudits::Ticket>& ticket() const { return ticket_; }
    bool isCurrent() const { return ticket_ && ticket_->verdict; }
    bool hasReached(Verdict::Depth depth) const { return isCurrent() && ticket_->verdict->depth >= depth; }
    /// These two may be null.
    std::shared_ptr<const Verdict> verdict() const { return isCurrent() ? ticket_->verdict : earlierVerdict(); }
    std::shared_ptr<const Verdict> earlierVerdict() const { return earlier_ ? earlier_->verdict : nullptr; }

private:
    std::shared_ptr<BackgroundAudits::Ticket> ticket_;
    /// It also keeps the stage's pixel counts for the next, and its own work for an undo.
    std::shared_ptr<BackgroundAudits::Ticket> earlier_;
};

}  // namespace scrim::editor
