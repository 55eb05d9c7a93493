// What the runtime costs a game besides GPU time, against its budget. Exits with 1 if a figure is over.
#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <fstream>
#include <scrim/silhouette.hpp>

#include "counters.hpp"
#include "engine.hpp"
#include "support/allocations.hpp"

namespace {

namespace fs = std::filesystem;

bool report(const char* what, double figure, double limit, const char* unit) {
    std::printf("%-52s %9.4g %-2s  (budget %g)%s\n", what, figure, unit, limit, figure > limit ? "  OVER" : "");
    return figure <= limit;
}

/// Every section on, and two groups.
scrim::Look fullLook() {
    scrim::Look look = *scrim::builtInLook("diorama");
    scrim::LookCharacterSilhouette& silhouette = *look.characterSilhouette;
    silhouette.characters = scrim::SilhouetteCharacters::All;
    silhouette.groups = {{"ally", scrim::SilhouetteStyle{.outlineWidth = 4}},
                         {"enemy", scrim::SilhouetteStyle{.rimStrength = 2}}};
    return look;
}

double medianLoadMilliseconds(const fs::path& file) {
    std::vector<double> times(2001);
    for (double& time : times) {
        const auto start = std::chrono::steady_clock::now();
        scrim::loadLook(file);
        time = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
    }
    std::sort(times.begin(), times.end());
    return times[times.size() / 2];
}

bool measureLoading(const fs::path& folder) {
    const fs::path file = folder / "bench_preset.json";
    std::ofstream(file) << scrim::exportLook(*scrim::builtInLook("diorama"));
    bool within = report("Loading the export of diorama from disk", medianLoadMilliseconds(file), 0.2, "ms");
    std::ofstream(file) << scrim::exportLook(fullLook());
    within &= report("The same with two groups", medianLoadMilliseconds(file), 0.2, "ms");
    return within;
}

bool measureSize(const fs::path& folder) {
    const auto added = [&](const char* host) {
        return static_cast<double>(fs::file_size(folder / host) - fs::file_size(folder / "host_without_scrim")) / 1000;
    };
    bool within = report("Added to the stripped host of docs/runtime.md", added("host_with_scrim"), 600, "KB");
    within &= report("The same with every function linked in", added("host_with_all_of_scrim"), 600, "KB");
    within &= report("What scrim::post adds to that", added("host_with_post_too") - added("host_with_all_of_scrim"),
                     150, "KB");
    within &= report("Every function, with Vulkan in place of OpenGL", added("host_with_vulkan"), 600, "KB");
    return within;
}

struct Counts {
    long allocations = scrim::test::allocationCount();
    long readBacks = readBackCount();
};

/// 32 characters walk to and fro across the wall's edge: once to warm up, then for 600 frames. The count takes in
/// the driver's allocations too, and a software one compiles a draw's code when it first has a triangle.
bool measureFrames() {
    Engine engine;
    const scrim::Look look = fullLook();
    const Counts atStart;
    scrim::SilhouettePass pass({.loadGl = countingLoader});
    const GLuint program = engine.linkWithMeshShader(std::string(scrim::twinShaderSnippet()) +
                                                     "uniform uint code;"
                                                     "void main() { scrimWriteTwin(code, vec3(1.0), 1.0); }");
    engine.actors.resize(32);
    std::vector<scrim::Character> characters(engine.actors.size());
    const auto drawFrame = [&](int frame) {
        for (std::size_t i = 0; i < characters.size(); ++i) {
            const float x = 1.5F * std::sin(0.05F * static_cast<float>(frame + 9 * i));
            const float y = 0.11F * static_cast<float>(i) - 1.9F;
            const Actor& actor = engine.actors[i] = {i, {x, y, -6}, {x + 0.3F, y + 0.4F, -6}};
            characters[i] = {i, scrim::Bounds{actor.min, actor.max}, i % 2 == 0 ? "ally" : "enemy"};
        }
        engine.drawScene();
        pass.draw(look,
                  {.encoding = scrim::Encoding::Gamma,
                   .viewport = {0, 0, Engine::width, Engine::height},
                   .view = Engine::view,
                   .projection = Engine::projection,
                   .deltaSeconds = Engine::deltaSeconds,
                   .characters = characters},
                  [&](const scrim::Twin& twin) {
                      glUseProgram(program);
                      glUniform1ui(glGetUniformLocation(program, "code"), twin.code);
                      engine.drawMesh(program, engine.actors[twin.index]);
                  });
    };
    constexpr int thereAndBack = 126;
    for (int frame = 0; frame < thereAndBack; ++frame) drawFrame(frame);
    const Counts warm;
    for (int frame = thereAndBack; frame < thereAndBack + 600; ++frame) drawFrame(frame);
    const Counts after;

    // Zeros mean something only if the counters can count, and the pass had work to do.
    const std::vector<scrim::Rail> rails = pass.readRails();
    if (warm.allocations == atStart.allocations || readBackCount() == after.readBacks ||
        std::none_of(rails.begin(), rails.end(), [](const scrim::Rail& rail) { return rail.shown; })) {
        throw std::logic_error("The frames were not measured.");
    }
    bool within = report("Allocations in 600 frames of 32 characters", after.allocations - warm.allocations, 0, "");
    within &= report("Read-backs and waits in those frames", after.readBacks - warm.readBacks, 0, "");
    return within;
}

}  // namespace

int main(int /*count*/, char** words) {
    const fs::path folder = fs::absolute(words[0]).parent_path();
    bool within = measureSize(folder);
    within &= measureLoading(folder);
    within &= measureFrames();
    return within ? 0 : 1;
}
