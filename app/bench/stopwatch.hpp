#pragma once

#include <array>
#include <functional>
#include <vector>

#include "gl/object.hpp"

namespace scrim::bench {

/// Gives the median of several batches, in milliseconds a frame.
class Stopwatch {
public:
    using Work = std::function<void()>;

    Stopwatch(const gl::Api& gl, bool quick);

    /// On the GPU, by timer queries. `leadIn` runs before each batch, untimed, and keeps the GPU busy while the batch
    /// is submitted, as the rest of a game's frame would. Slow frames get smaller batches.
    double gpuTime(const Work& leadIn, const Work& frame) const;

    /// On the calling thread, with the GPU idle before each batch so that the driver never has to wait for it.
    double cpuTime(const Work& frame) const;

    /// The GPU's time from the start of `frame` to its first call of lap(), from there to the next, and so on.
    std::vector<double> laps(const Work& leadIn, const Work& frame);
    void lap();

private:
    double batchTime(const Work& leadIn, const Work& frame, int frames) const;
    double between(std::size_t first, std::size_t second) const;

    const gl::Api& gl_;
    bool quick_;
    std::array<gl::Query, 16> stamps_;
    std::size_t nextLap_ = 0;
};

}  // namespace scrim::bench
