#pragma once

#include <atomic>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

#include "scrim/problem.hpp"

namespace scrim::editor {

struct JobStatus {
    std::string label;  ///< "Loading knight.glb"
    float progress = 0;
};

/// Slow work, off the thread that draws. Jobs run one at a time, and each is made only once the one before has been
/// taken in, so it starts from what that left.
class Jobs {
public:
    /// Takes what is being done now and its share; false once the job is cancelled.
    using Report = std::function<bool(const std::string& label, float share)>;
    /// Runs in poll().
    using Finish = std::function<void()>;
    /// Runs on another thread, so it may touch only what it has captured. It may throw.
    using Work = std::function<Finish(const Report&)>;

    struct Job {
        std::string label;
        /// Runs on the calling thread when the job's turn comes.
        std::function<Work()> start;
        /// Runs in poll() if the work threw, or with no problems if it was cancelled.
        std::function<void(const std::vector<Problem>&)> failed;
    };

    /// `wake` is called on the other thread when there is progress to show, or a job to take in.
    explicit Jobs(std::function<void()> wake);
    ~Jobs();

    void add(Job job);
    /// Returns whether a job ended or moved on.
    bool poll();
    void cancelAll();
    void finishAll();
    std::vector<JobStatus> status() const;

private:
    struct Running {
        Job job;
        std::thread thread;
        std::atomic<bool> cancelled = false;
        std::atomic<bool> advanced = false;
        std::atomic<bool> done = false;
        std::mutex mutex;
        JobStatus status;  ///< Under `mutex`.
        Finish finish;
        std::vector<Problem> problems;
    };

    void startNext();
    void run(Running& running, const Work& work) const;
    void takeIn();

    std::function<void()> wake_;
    std::unique_ptr<Running> running_;
    std::deque<Job> waiting_;
    bool takingIn_ = false;
};

}  // namespace scrim::editor
