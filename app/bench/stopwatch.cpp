#include "bench/stopwatch.hpp"

#include <algorithm>
#include <chrono>

namespace scrim::bench {
namespace {

/// Longer than a batch takes to submit.
constexpr double busyMilliseconds = 5;

double medianOf(std::vector<double> values) {
    std::sort(values.begin(), values.end());
    return values[values.size() / 2];
}

}  // namespace

double Stopwatch::batchTime(const Work& leadIn, const Work& frame, int frames) {
    leadIn();
    stamp(0);
    for (int i = 0; i < frames; ++i) frame();
    stamp(1);
    finish();
    return between(0, 1) / frames;
}

double Stopwatch::gpuTime(const Work& leadIn, const Work& frame) {
    batchTime(leadIn, frame, 1);  // Drivers compile as they first draw.
    const double longestBatch = quick_ ? 200 : 2000;
    const double once = batchTime(leadIn, frame, 1);
    if (once > 5 * longestBatch) return once;
    const int frames = static_cast<int>(std::clamp<double>(longestBatch / once, 1, framesInBatch));
    const int leadIns = static_cast<int>(std::clamp(busyMilliseconds / batchTime([] {}, leadIn, 1), 1.0, 100.0));
    const auto keepBusy = [&] {
        for (int i = 0; i < leadIns; ++i) leadIn();
    };
    std::vector<double> batches(quick_ ? 3 : 5);
    for (double& batch : batches) batch = batchTime(keepBusy, frame, frames);
    return medianOf(batches);
}

double Stopwatch::cpuTime(const Work& frame) {
    std::vector<double> batches(15);
    for (double& batch : batches) {
        finish();
        const auto start = std::chrono::steady_clock::now();
        for (int i = 0; i < framesInBatch; ++i) frame();
        batch = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
    }
    finish();
    return medianOf(batches) / framesInBatch;
}

void Stopwatch::lap() {
    stamp(nextLap_++);
}

std::vector<double> Stopwatch::laps(const Work& leadIn, const Work& frame) {
    std::vector<std::vector<double>> times;
    for (int run = 0; run <= framesInBatch; ++run) {
        leadIn();
        nextLap_ = 0;
        lap();
        frame();
        finish();
        times.resize(nextLap_ - 1);
        for (std::uint32_t i = 0; i < times.size(); ++i) times[i].push_back(between(i, i + 1));
    }
    std::vector<double> medians(times.size());
    std::transform(times.begin(), times.end(), medians.begin(), medianOf);
    return medians;
}

}  // namespace scrim::bench
