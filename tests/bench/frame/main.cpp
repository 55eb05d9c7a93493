// Times whole frames of the editor's renderer, without a window.
#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <ctime>
#include <glm/ext/matrix_transform.hpp>
#include <string>
#include <vector>

#include "headless/context.hpp"
#include "io/file.hpp"
#include "render/renderer.hpp"
#include "stage/arrange.hpp"

namespace scrim {
namespace {

constexpr const char* usage = R"(usage: frame_bench [--lights N] QUALITY HEIGHT STAGE [PICTURE.png]
       frame_bench [--lights N] QUALITY HEIGHT LEVEL CHARACTER [PICTURE.png]

Draws 16:9 frames under the diorama look. The second form walks 32 of the character about the level, all selected.
With --lights it times the stage with no local light, and then with N in place of its own, spread over the ground in
view. Each reaches 1.5 times as far as the next one stands, so about seven meet at any point.
)";

using Clock = std::chrono::steady_clock;

double millisecondsSince(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

double medianOf(std::vector<double> values) {
    std::sort(values.begin(), values.end());
    return values[values.size() / 2];
}

/// The arranged character and 31 more on a spiral round it, each at another moment of its clip.
stage::Scene crowdIn(const std::string& level, const std::string& character, std::vector<Problem>& warnings) {
    const stage::Scene alone = stage::arrangeFiles(io::pathFromUtf8(level), io::pathFromUtf8(character), warnings);
    stage::Stage crowd = alone.stage();
    const float spacing = 0.6F * alone.instanceAtRest({stage::Role::Character, 0}, 0).value().bounds.size().y;
    for (int index = 1; index < 32; ++index) {
        stage::Item other = crowd.characters.front();
        const auto place = static_cast<float>(index);
        const glm::vec3 offset =
            glm::vec3(std::cos(2.4F * place), 0, std::sin(2.4F * place)) * std::sqrt(place) * spacing;
        other.position += offset;
        for (stage::PathKey& key : other.path) key.position += offset;
        other.clipOffset = 0.13F * place;
        other.silhouette = true;
        stage::addItem(crowd, stage::Role::Character, other);
    }
    crowd.camera.position += crowd.camera.position - crowd.camera.target;
    return {crowd, alone.assets()};
}

/// The scene with `count` lights for its own, on a spiral over the ground that its camera sees. Every fourth is a spot.
stage::Scene litBy(int count, const stage::Scene& scene, glm::ivec2 size) {
    stage::Stage lit = scene.stage();
    for (const stage::Role role : {stage::Role::Level, stage::Role::Character}) {
        std::erase_if(lit.items(role), stage::isBareLight);
        for (stage::Item& item : lit.items(role)) {
            item.lights.clear();
            item.modelLights = false;
        }
    }
    const stage::View view = stage::cameraAt(scene, 0, size);
    const glm::vec4 target = view.viewMatrix() * glm::vec4(view.target, 1);
    const glm::mat4 projection = view.projectionMatrix(size);
    const float radius = 1.2F * (projection * target).w / projection[0][0];
    const float spacing = radius * std::sqrt(glm::pi<float>() / static_cast<float>(std::max(count, 1)));
    for (int index = 0; index < count; ++index) {
        const auto place = static_cast<float>(index);
        const float out = radius * std::sqrt((place + 0.5F) / static_cast<float>(count));
        const stage::Light light{.type = index % 4 == 3 ? stage::LightType::Spot : stage::LightType::Point,
                                 .color = 0.6F + 0.4F * glm::cos(place + glm::vec3(0, 2, 4)),
                                 .intensity = 0.2F * spacing * spacing,
                                 .range = 1.5F * spacing};
        const glm::vec3 offset(out * std::cos(2.4F * place), 0, out * std::sin(2.4F * place));
        lit.level.push_back({.position = view.target + offset, .lights = {light}});
    }
    return {lit, stage::loadAssets(lit, scene.assets())};
}

struct Bench {
    stage::Scene scene;
    render::Settings settings;
    Look look = builtInLook("diorama").value();
    headless::Context context;
    render::Renderer renderer{headless::loadGl};
    render::Canvas canvas{renderer};
    double time = 0;

    /// Poses, draws and waits. The camera is turned about its target by `degrees`.
    void frame(float degrees) {
        stage::View view = stage::cameraAt(scene, time, settings.size);
        const glm::mat3 turn(glm::rotate(glm::mat4(1), glm::radians(degrees), {0, 1, 0}));
        view.position = view.target + turn * (view.position - view.target);
        canvas.draw(scene.snapshot(time, view), look, settings);
        renderer.finish();
        time += settings.deltaSeconds;
    }

    /// Returns the median.
    double measure(const char* label, float degreesEachFrame) {
        std::vector<double> times;
        const std::clock_t cpuStart = std::clock();
        const Clock::time_point start = Clock::now();
        while (times.size() < 10 || (times.size() < 360 && millisecondsSince(start) < 2000)) {
            const Clock::time_point frameStart = Clock::now();
            frame(degreesEachFrame * static_cast<float>(times.size()));
            times.push_back(millisecondsSince(frameStart));
        }
        const double cpu = 1000.0 * static_cast<double>(std::clock() - cpuStart) / CLOCKS_PER_SEC;
        fmt::print("{}: median {:.2f} ms, worst {:.2f} ms, {:.2f} ms of CPU a frame, over {} frames\n", label,
                   medianOf(times), *std::max_element(times.begin(), times.end()),
                   cpu / static_cast<double>(times.size()), times.size());
        return medianOf(times);
    }
};

int run(std::vector<std::string> arguments) {
    const Clock::time_point start = Clock::now();
    std::optional<int> lights;
    if (arguments.size() > 1 && arguments[0] == "--lights") {
        lights = std::stoi(arguments[1]);
        arguments.erase(arguments.begin(), arguments.begin() + 2);
    }
    std::string picture;
    if (!arguments.empty() && arguments.back().ends_with(".png")) {
        picture = arguments.back();
        arguments.pop_back();
    }
    const auto& names = render::qualityNames;
    const auto quality = std::find(names.begin(), names.end(), arguments.empty() ? "" : arguments[0]);
    if (arguments.size() < 3 || arguments.size() > 4 || quality == names.end()) {
        fmt::print(stderr, usage);
        return 2;
    }
    const int height = std::stoi(arguments[1]);
    std::vector<Problem> warnings;
    Bench bench{arguments.size() == 3 ? stage::loadScene(io::pathFromUtf8(arguments[2]), warnings)
                                      : crowdIn(arguments[2], arguments[3], warnings),
                {.size = {height * 16 / 9, height},
                 .quality = static_cast<render::Quality>(quality - names.begin()),
                 .deltaSeconds = 1.0F / 60}};
    bench.frame(0);
    fmt::print("{}\nLoading and the first frame: {:.0f} ms, {:.0f} ms of CPU\n", bench.renderer.deviceName(),
               millisecondsSince(start), 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC);
    if (lights) {
        const stage::Scene scene = bench.scene;
        const auto measureWith = [&](int count) {
            bench.scene = litBy(count, scene, bench.settings.size);
            bench.time = 0;
            bench.frame(0);
            return bench.measure(fmt::format("{} lights", count).c_str(), 0);
        };
        const double unlit = measureWith(0);
        fmt::print("They take {:.2f} times the frame of none\n", measureWith(*lights) / unlit);
    } else {
        bench.measure("The stage's camera", 0);
    }
    if (!picture.empty()) io::saveFile(io::pathFromUtf8(picture), model::encodePng(bench.canvas.readPicture()));
    bench.measure("Orbiting", 1);
    return 0;
}

}  // namespace
}  // namespace scrim

int main(int argc, char** argv) {
    try {
        return scrim::run({argv + 1, argv + argc});
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
}
