#include "bench/gl_runner.hpp"

#include <algorithm>
#include <string_view>

#include "bench/baselines.hpp"
#include "headless/context.hpp"

namespace scrim::bench {
namespace {

/// Each step after the twins is one instanced draw, so a loader that wraps those times the product as it ships.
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

void drawListed(SilhouettePass& pass, const Scene& scene) {
    pass.draw(scene.look(), scene.frame(), [&](const Twin& twin) { scene.drawTwin(twin.index, twin.code); });
}

}  // namespace

GlRunner::GlRunner(const gl::Api& gl, const Options& options) : Runner(options), gl_(gl) {
    for (gl::Query& query : stamps_) query = gl::Query(gl);
}

// Timestamps, since Mesa's software rasteriser leaves most of the work out of GL_TIME_ELAPSED.
void GlRunner::stamp(std::uint32_t index) {
    gl_.QueryCounter(stamps_.at(index).name(), GL_TIMESTAMP);
}

double GlRunner::between(std::uint32_t first, std::uint32_t second) const {
    GLuint64 start = 0, end = 0;
    gl_.GetQueryObjectui64v(stamps_[first].name(), GL_QUERY_RESULT, &start);
    gl_.GetQueryObjectui64v(stamps_[second].name(), GL_QUERY_RESULT, &end);
    return static_cast<double>(end - start) / 1e6;
}

std::string GlRunner::renderer() const {
    return reinterpret_cast<const char*>(gl_.GetString(GL_RENDERER));
}

void GlRunner::profile(const Scene& scene, Row& row) {
    LapAfterDraws::stopwatch = this;
    LapAfterDraws::gl = &gl_;
    SilhouettePass pass({.loadGl = LapAfterDraws::load, .capacity = row.setup.characters, .log = ignoreWarnings});
    const auto drawTwin = [&](const Twin& twin) {
        LapAfterDraws::pastTwins = true;
        lapRoundTwins(twin, scene.frame(), [&] { scene.drawTwin(twin.index, twin.code); });
    };
    const auto frame = [&] {
        LapAfterDraws::pastTwins = false;
        pass.draw(scene.look(), scene.frame(), drawTwin);
    };
    nameSteps(row, {"wipe", "twins", "survey", "count", "summary", "rail", "spread", "smooth", "paint", "search"},
              laps([&] { scene.draw(); }, frame));
}

Pixels GlRunner::measure(Row& row) {
    const Scene scene(gl_, row.setup);
    const Baselines baselines(gl_, scene);
    SilhouettePass pass({.loadGl = headless::loadGl, .capacity = capacityFor(row.setup), .log = ignoreWarnings});
    const auto leadIn = [&] { scene.draw(); };
    row.scrim = gpuTime(leadIn, [&] { drawListed(pass, scene); });
    Pixels pixels = scene.readPixels();
    row.twins = gpuTime(leadIn, [&] { baselines.drawTwins(); });
    row.gpuBytes = pass.gpuBytes();
    if (profiles(row.setup)) profile(scene, row);
    return pixels;
}

CpuRow GlRunner::measureCpu(int characters) {
    const Scene scene(gl_, {characters});
    const auto time = [&](bool guarded) {
        SilhouettePass pass({.loadGl = headless::loadGl, .capacity = characters, .restoreGlState = guarded});
        return cpuTime([&] { pass.draw(scene.look(), scene.frame(), [](const Twin&) {}); });
    };
    return {characters, time(true), time(false)};
}

InstancingRow GlRunner::measureInstancing(int characters) {
    const Scene scene(gl_, {characters});
    SilhouettePass pass({.loadGl = headless::loadGl, .capacity = characters});
    scene.draw();
    const double listed = cpuTime([&] { drawListed(pass, scene); });
    const Pixels expected = scene.readPixels();
    scene.draw();
    const double instanced = cpuTime([&] {
        for (Twins twins = pass.begin(scene.look(), scene.frame()); !twins.empty(); twins = pass.finish())
            scene.drawInstancedTwins(twins.codes);
    });
    return {characters, listed, instanced, samePixels(expected, scene.readPixels())};
}

}  // namespace scrim::bench
