// A stage from assets/, drawn under its own look.
#pragma once

#include <gtest/gtest.h>

#include <glm/vec3.hpp>
#include <string>
#include <vector>

#include "headless/context.hpp"
#include "io/file.hpp"
#include "render/renderer.hpp"

namespace scrim::test {

/// A pixel that the silhouette changed.
struct Change {
    glm::ivec2 pixel{0};
    glm::ivec3 before{0};
    glm::ivec3 after{0};
};

class Shipped {
public:
    explicit Shipped(const std::string& file)
        : scene(stage::loadScene(std::filesystem::path(SCRIM_SOURCE_DIR) / "assets" / file, warnings)),
          look(loadLook(io::pathFromUtf8(scene.stage().look),
                        {.log = [this](const Problem& problem) { warnings.push_back(problem); }})) {}

    std::vector<Problem> warnings;
    stage::Scene scene;
    Look look;
    render::Settings settings{.size = {426, 240}, .quality = render::Quality::Minimum};

    stage::Snapshot snapshot(double time) const {
        return scene.snapshot(time, stage::cameraAt(scene, time, settings.size));
    }

    /// What the silhouettes of those characters, or with no names of all, change once the rails have settled.
    std::vector<Change> changes(double time, const std::vector<std::string>& names = {}) {
        stage::Snapshot now = snapshot(time);
        for (std::vector<stage::Instance>* instances : {&now.level, &now.characters}) {
            for (stage::Instance& each : *instances) {
                if (!names.empty() && std::find(names.begin(), names.end(), each.name) == names.end())
                    each.silhouette = false;
            }
        }
        render::Settings drawn = settings;
        canvas().drawSettled(now, look, drawn);
        const model::Image with = canvas().readPicture();
        drawn.strength = 0;
        canvas().draw(now, look, drawn);
        const model::Image without = canvas().readPicture();

        std::vector<Change> changes;
        for (int index = 0; index < with.width * with.height; ++index) {
            const auto at = [index](const model::Image& image) {
                return glm::ivec3(image.pixels[index * 4], image.pixels[index * 4 + 1], image.pixels[index * 4 + 2]);
            };
            if (at(with) != at(without))
                changes.push_back({{index % with.width, index / with.width}, at(without), at(with)});
        }
        return changes;
    }

    /// One for all tests, since compiling the shaders takes longer than any of them.
    static render::Renderer& renderer() {
        static const headless::Context context;
        static render::Renderer renderer(headless::loadGl);
        return renderer;
    }
    static render::Canvas& canvas() {
        static render::Canvas canvas(renderer());
        return canvas;
    }
};

}  // namespace scrim::test
