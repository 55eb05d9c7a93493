#include "bench/bench.hpp"

#include <algorithm>
#include <cstdlib>
#include <string_view>

#include "bench/baselines.hpp"
#include "bench/post_effects.hpp"
#include "bench/stopwatch.hpp"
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

/// Each stage after the twins is one instanced draw, so a loader that wraps those times the product as it ships.
/// A loader is a plain function, which leaves statics as the only place for its state.
struct LapAfterDraws {
    static inline Stopwatch* stopwatch = nullptr;
    static inline const gl::Api* gl = nullptr;
    static inline bool pastTwins = false;

    static void GLAD_API_PTR drawArrays(GLenum mode, GLint first, GLsizei count, GLsizei instances) {
        gl->DrawArraysInstanced(mode, first, count, instances);
        if (pastTwins) stopwatch->lap();
    }
    static void GLAD_API_PTR drawElements(GLenum mode, GLsizei count, GLenum type, const void* offset,
                                          GLsizei instances) {
        gl->DrawElementsInstanced(mode, count, type, offset, instances);
        stopwatch->lap();
    }
    static headless::GlFunction load(const char* function) {
        const std::string_view name = function;
        if (name == "glDrawArraysInstanced") return reinterpret_cast<headless::GlFunction>(drawArrays);
        if (name == "glDrawElementsInstanced") return reinterpret_cast<headless::GlFunction>(drawElements);
        return headless::loadGl(function);
    }
};

/// Wide outlines earn one. Errors throw.
void ignoreWarnings(const Problem& /*problem*/) {}

std::vector<double> profile(const gl::Api& gl, Stopwatch& stopwatch, const Scene& scene) {
    LapAfterDraws::stopwatch = &stopwatch;
    LapAfterDraws::gl = &gl;
    const std::size_t characters = scene.frame().characters.size();
    SilhouettePass pass(
        {.loadGl = LapAfterDraws::load, .capacity = static_cast<int>(characters), .log = ignoreWarnings});
    const auto drawTwin = [&](const Twin& twin) {
        if (twin.index == 0) stopwatch.lap();
        LapAfterDraws::pastTwins = true;
        scene.drawTwin(twin.index, twin.code);
        if (twin.index + 1 == characters) stopwatch.lap();
    };
    return stopwatch.laps([&] { scene.draw(); },
                          [&] {
                              LapAfterDraws::pastTwins = false;
                              pass.draw(scene.look(), scene.frame(), drawTwin);
                          });
}

/// But for the last bit of a half float.
bool samePixels(const std::vector<std::uint16_t>& left, const std::vector<std::uint16_t>& right) {
    return std::equal(left.begin(), left.end(), right.begin(), [](int a, int b) { return std::abs(a - b) <= 1; });
}

Row measure(const gl::Api& gl, Stopwatch& stopwatch, const Setup& setup, const Options& options) {
    const Scene scene(gl, setup);
    const Baselines baselines(gl, scene);
    SilhouettePass pass(
        {.loadGl = headless::loadGl, .capacity = std::max(setup.characters, 32), .log = ignoreWarnings});
    const auto time = [&](const Stopwatch::Work& frame) { return stopwatch.gpuTime([&] { scene.draw(); }, frame); };

    // The look is opaque, so that many frames leave the same picture as one.
    Row row{setup};
    row.scrim = time([&] {
        pass.draw(scene.look(), scene.frame(), [&](const Twin& twin) { scene.drawTwin(twin.index, twin.code); });
    });
    const std::vector<std::uint16_t> pixels = scene.readPixels();
    row.wholeFrame = time([&] { baselines.drawWholeFrame(); });
    row.samePixels = samePixels(pixels, scene.readPixels());
    row.jumpFlood = time([&] { baselines.drawJumpFlood(); });
    row.twins = time([&] { baselines.drawTwins(); });
    row.gpuBytes = pass.gpuBytes();
    if (options.profile && setup.subject != Subject::OffScreen) row.stages = profile(gl, stopwatch, scene);
    return row;
}

CpuRow measureCpu(const gl::Api& gl, const Stopwatch& stopwatch, int characters) {
    const Scene scene(gl, {characters});
    const auto time = [&](bool guarded) {
        SilhouettePass pass({.loadGl = headless::loadGl, .capacity = characters, .restoreGlState = guarded});
        return stopwatch.cpuTime([&] { pass.draw(scene.look(), scene.frame(), [](const Twin&) {}); });
    };
    return {characters, time(true), time(false)};
}

}  // namespace

Results run(const Options& options, const std::function<void(const Setup&)>& progress) {
    const headless::Context context;
    const gl::Api gl(headless::loadGl);
    Stopwatch stopwatch(gl, options.quick);
    Results results{reinterpret_cast<const char*>(gl.GetString(GL_RENDERER))};
    for (const Setup& setup : setupsFor(options)) {
        progress(setup);
        results.rows.push_back(measure(gl, stopwatch, setup, options));
    }
    for (const std::string_view look : builtInLookNames()) {
        if (!options.quick || look == "diorama") results.postRows.push_back(measurePost(gl, stopwatch, look));
    }
    if (options.quick) return results;
    for (const int characters : {1, 32, 256, 1024, 4096})
        results.cpuRows.push_back(measureCpu(gl, stopwatch, characters));
    return results;
}

}  // namespace scrim::bench
