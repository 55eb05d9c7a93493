#include "editor/document/jobs.hpp"

#include <utility>

#include "model/load.hpp"

namespace scrim::editor {

Jobs::Jobs(std::function<void()> wake) : wake_(wake ? std::move(wake) : [] {}) {}

Jobs::~Jobs() {
    if (!running_) return;
    running_->cancelled = true;
    running_->thread.join();
}

void Jobs::add(Job job) {
    waiting_.push_back(std::move(job));
    if (!takingIn_) startNext();
}

void Jobs::startNext() {
    if (running_ || waiting_.empty()) return;
    running_ = std::make_unique<Running>();
    running_->job = std::move(waiting_.front());
    waiting_.pop_front();
    running_->status.label = running_->job.label;
    running_->thread =
        std::thread([this, running = running_.get(), work = running_->job.start()] { run(*running, work); });
}

void Jobs::run(Running& running, const Work& work) const {
    const Report report = [&](const std::string& label, float share) {
        const std::lock_guard lock(running.mutex);
        // Each wake costs the editor a frame.
        constexpr float leastStep = 0.02f;
        if (label != running.status.label || share >= running.status.progress + leastStep) {
            running.status = {label, share};
            running.advanced = true;
            wake_();
        }
        return !running.cancelled;
    };
    try {
        running.finish = work(report);
    } catch (const model::Cancelled&) {
        running.cancelled = true;
    } catch (const Error& error) {
        running.problems = error.problems();
    } catch (const std::exception& error) {
        // Running out of memory, above all, must not take the open work with it.
        running.problems = {{.code = "load-failed", .message = running.job.label + " failed: " + error.what()}};
    }
    running.done = true;
    wake_();
}

void Jobs::takeIn() {
    const std::unique_ptr<Running> ended = std::move(running_);
    ended->thread.join();
    takingIn_ = true;
    if (ended->finish && !ended->cancelled) {
        ended->finish();
    } else if (ended->job.failed) {
        ended->job.failed(ended->problems);
    }
    takingIn_ = false;
    startNext();
}

bool Jobs::poll() {
    if (!running_) return false;
    if (!running_->done) return running_->advanced.exchange(false);
    takeIn();
    return true;
}

void Jobs::cancelAll() {
    if (running_) running_->cancelled = true;
    for (const Job& job : std::exchange(waiting_, {})) {
        if (job.failed) job.failed({});
    }
}

void Jobs::finishAll() {
    while (running_) takeIn();
}

std::vector<JobStatus> Jobs::status() const {
    std::vector<JobStatus> all;
    if (running_ && !running_->cancelled) {
        const std::lock_guard lock(running_->mutex);
        all.push_back(running_->status);
    }
    for (const Job& job : waiting_) all.push_back({job.label});
    return all;
}

}  // namespace scrim::editor
