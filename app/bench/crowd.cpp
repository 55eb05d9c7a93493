#include "bench/crowd.hpp"

#include <algorithm>
#include <cmath>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace scrim::bench {
namespace {

/// A 30 degree lens at 1080p. It is the same at 4K, where a character therefore keeps its size in pixels.
constexpr float focalPixels = 2015;
constexpr float characterDistance = 20;
constexpr float slatDistance = 10;

int characterHeight(int characters) {
    return characters == 1 ? 270 : characters <= 32 ? 135 : characters <= 256 ? 68 : 16;
}

}  // namespace

bool samePixels(const Pixels& left, const Pixels& right) {
    return std::equal(left.begin(), left.end(), right.begin(), right.end(),
                      [](int a, int b) { return std::abs(a - b) <= 1; });
}

Crowd::Crowd(const Setup& setup, bool zeroToOne)
    : figure(setup.subject == Subject::Skinned ? demoHero() : ellipsoid()) {
    const glm::vec2 size(setup.size.width, setup.size.height);
    const glm::vec2 half = size / 2.0F * nearPlane / focalPixels;
    const auto frustum = zeroToOne ? glm::frustumRH_ZO<float> : glm::frustumRH_NO<float>;
    const glm::mat4 projection = frustum(-half.x, half.x, -half.y, half.y, nearPlane, farPlane);
    const float metresInPixel = characterDistance / focalPixels;
    const float scale = characterHeight(setup.characters) * metresInPixel / figure.bounds.size().y;
    const glm::mat4 centred = glm::translate(glm::scale(glm::mat4(1), glm::vec3(scale)), -figure.bounds.center());

    const int rows = std::max(1, static_cast<int>(std::lround(std::sqrt(setup.characters * size.y / size.x))));
    const glm::vec2 cells((setup.characters + rows - 1) / rows, rows);
    const float ahead = setup.subject == Subject::OffScreen ? -characterDistance : characterDistance;
    for (int i = 0; i < setup.characters; ++i) {
        const glm::vec2 cell(i / rows, i % rows);
        const glm::vec2 place = ((cell + 0.5F) / cells - 0.5F) * size * metresInPixel;
        // Neighbours stand at different distances, so that a tie between two sources cannot change the picture.
        const glm::mat4 stagger = glm::scale(glm::mat4(1), glm::vec3((i / rows + i % rows) % 2 == 0 ? 1 : 1.1F));
        const glm::mat4 toWorld = glm::translate(stagger, glm::vec3(place, -ahead)) * centred;
        const model::Bounds box = figure.bounds.transformed(toWorld);
        toClip.push_back(projection * toWorld);
        characters.push_back({.id = static_cast<CharacterId>(i),
                              .bounds = Bounds{{box.min.x, box.min.y, box.min.z}, {box.max.x, box.max.y, box.max.z}}});
    }
    if (setup.subject != Subject::InPlainSight)
        slatDepth = (projection * glm::vec4(0, 0, -slatDistance, 1)).z / slatDistance;
    frame = {.viewport = {0, 0, setup.size.width, setup.size.height},
             .projection = &projection[0][0],
             .deltaSeconds = 1,
             .characters = characters};

    LookCharacterSilhouette& silhouette = look.characterSilhouette.emplace();
    silhouette.characters = SilhouetteCharacters::All;
    silhouette.outlineWidth = setup.width;
    silhouette.smoothEdges = setup.smoothEdges;
}

}  // namespace scrim::bench
