#include "bench/bench.hpp"

#include "bench/baselines.hpp"
#include "bench/gl_runner.hpp"
#include "bench/post_effects.hpp"
#include "headless/context.hpp"

namespace scrim::bench {
namespace {

std::vector<Setup> setupsFor(const Options& options) {
    if (options.quick) return {{1, 2}, {1, 8}, {32, 2}};
    return {{1, 2},
            {1, 8},
            {1, 32},
            {32, 2},
            {32, 8},
            {32, 32},
            {255, 2},
            {255, 32},
            {.size = {3840, 2160}},
            {.subject = Subject::Skinned},
            {.characters = 32, .subject = Subject::Skinned},
            {.characters = 32, .subject = Subject::InPlainSight},
            {.characters = 32, .subject = Subject::OffScreen}};
}

/// The look is opaque, so that many frames leave the same picture as one.
void addBaselines(const gl::Api& gl, Stopwatch& stopwatch, const Pixels& ours, Row& row) {
    const Scene scene(gl, row.setup);
    const Baselines baselines(gl, scene);
    const auto time = [&](const Stopwatch::Work& frame) { return stopwatch.gpuTime([&] { scene.draw(); }, frame); };
    row.wholeFrame = time([&] { baselines.drawWholeFrame(); });
    row.samePixels = samePixels(ours, scene.readPixels());
    row.jumpFlood = time([&] { baselines.drawJumpFlood(); });
}

}  // namespace

Results run(const Options& options, const std::function<void(const Setup&)>& progress) {
    const std::unique_ptr<Runner> vulkan = options.vulkan ? makeVulkanRunner(options) : nullptr;
    const headless::Context context;
    const gl::Api gl(headless::loadGl);
    GlRunner openGl(gl, options);
    Runner& runner = vulkan ? *vulkan : openGl;

    Results results{runner.renderer()};
    for (const Setup& setup : setupsFor(options)) {
        progress(setup);
        Row& row = results.rows.emplace_back(Row{setup});
        addBaselines(gl, openGl, runner.measure(row), row);
    }
    for (const std::string_view look : builtInLookNames()) {
        if (!vulkan && (!options.quick || look == "diorama")) results.postRows.push_back(measurePost(gl, openGl, look));
    }
    if (options.quick) return results;
    const Setup heroes{.characters = 32, .subject = Subject::Skinned};
    for (Setup setup : {Setup{1, 2}, Setup{32, 2}, Setup{32, 32}, Setup{255, 2}, heroes}) {
        setup.smoothEdges = true;
        progress(setup);
        runner.measure(results.smoothRows.emplace_back(Row{setup}));
    }
    for (const int characters : {1, 32, 256, 1024, 4096}) results.cpuRows.push_back(runner.measureCpu(characters));
    results.instancing = runner.measureInstancing(1000);
    return results;
}

}  // namespace scrim::bench
