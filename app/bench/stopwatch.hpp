#pragma once

#include <cstdint>
#include <functional>
#include <vector>

namespace scrim::bench {

/// Gives the median of several batches, in milliseconds a frame.
class Stopwatch {
public:
    using Work = std::function<void()>;

    /// As many as Vulkan's pass lets one command buffer hold.
    static constexpr int framesInBatch = 8;

    explicit Stopwatch(bool quick) : quick_(quick) {}
    virtual ~Stopwatch() = default;
    Stopwatch(const Stopwatch&) = delete;
    Stopwatch& operator=(const Stopwatch&) = delete;

    /// On the GPU, between timestamps. `leadIn` runs before each batch, untimed, and keeps the GPU busy while the batch
    /// is submitted, as the rest of a game's frame would. Slow frames get smaller batches.
    double gpuTime(const Work& leadIn, const Work& frame);

    /// On the calling thread, with the GPU idle before each batch so that the driver never has to wait for it.
    double cpuTime(const Work& frame);

    /// The GPU's time from the start of `frame` to its first call of lap(), from there to the next, and so on.
    std::vector<double> laps(const Work& leadIn, const Work& frame);
    void lap();

protected:
    static constexpr std::uint32_t mostStamps = 16;

private:
    virtual void stamp(std::uint32_t index) = 0;
    /// Waits for the GPU to do all that it has been given.
    virtual void finish() = 0;
    virtual double between(std::uint32_t first, std::uint32_t second) const = 0;

    double batchTime(const Work& leadIn, const Work& frame, int frames);

    bool quick_;
    std::uint32_t nextLap_ = 0;
};

}  // namespace scrim::bench
