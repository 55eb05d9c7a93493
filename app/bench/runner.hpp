#pragma once

#include <memory>

#include "bench/crowd.hpp"
#include "bench/stopwatch.hpp"

namespace scrim::bench {

/// Times the pass on one graphics API.
class Runner : public Stopwatch {
public:
    explicit Runner(const Options& options) : Stopwatch(options.quick), profile_(options.profile) {}

    virtual std::string renderer() const = 0;
    /// Fills in all but the baselines, and returns the picture.
    virtual Pixels measure(Row& row) = 0;
    virtual CpuRow measureCpu(int characters) = 0;
    virtual InstancingRow measureInstancing(int characters) = 0;

protected:
    /// Wide outlines earn one. Errors throw.
    static void ignoreWarnings(const Problem& /*problem*/) {}
    static int capacityFor(const Setup& setup) { return std::max(setup.characters, 32); }
    bool profiles(const Setup& setup) const { return profile_ && setup.subject != Subject::OffScreen; }

    /// Draws a twin, with a lap before the first and after the last.
    void lapRoundTwins(const Twin& twin, const Frame& frame, const Work& draw) {
        if (twin.index == 0) lap();
        draw();
        if (twin.index + 1 == frame.characters.size()) lap();
    }
    static void nameSteps(Row& row, std::initializer_list<const char*> names, const std::vector<double>& times) {
        for (const char* name : names) {
            if (row.setup.smoothEdges || std::string_view(name) != "smooth")
                row.steps.emplace_back(name, times.at(row.steps.size()));
        }
    }

private:
    bool profile_;
};

/// Throws std::runtime_error if the build or the machine has no Vulkan.
std::unique_ptr<Runner> makeVulkanRunner(const Options& options);

}  // namespace scrim::bench
