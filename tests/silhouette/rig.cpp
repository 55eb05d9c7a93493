#include "silhouette/rig.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace scrim::test {

bool Rig::gamma() const {
    const bool converts = options_.colorFormat == GL_RGBA16F || options_.colorFormat == GL_SRGB8_ALPHA8;
    return options_.encoding == Encoding::Gamma || options_.defaultFramebuffer || !converts;
}

glm::mat4 Rig::projection(glm::vec2 jitter) const {
    constexpr float nearest = 1, farthest = 60;
    const glm::vec2 size(options_.width, options_.height);
    const glm::vec2 half = size / size.y * (options_.orthographic ? 2.0F : 0.4F);
    const glm::vec2 centre =
        (options_.offCentre ? glm::vec2(0.5F, -0.25F) : glm::vec2(0)) * half - jitter * 2.0F * half / size;
    const glm::vec2 low = centre - half, high = centre + half;
    glm::mat4 matrix = options_.orthographic ? glm::ortho(low.x, high.x, low.y, high.y, nearest, farthest)
                                             : glm::frustum(low.x, high.x, low.y, high.y, nearest, farthest);
    if (options_.infinite) {
        matrix[2][2] = -1;
        matrix[3][2] = -2 * nearest;
    }
    glm::mat4 remap(1);
    remap[2][2] = (options_.convention.reversed ? -1.0F : 1.0F) * (options_.convention.zeroToOne ? 0.5F : 1.0F);
    remap[3][2] = options_.convention.zeroToOne ? 0.5F : 0.0F;
    return glm::scale(remap * matrix, {1, 1, options_.leftHanded ? -1 : 1});
}

glm::mat4 Rig::clipFromView() const {
    return glm::scale(glm::mat4(1), {1, options_.yDown ? -1 : 1, 1}) * projection(options_.jitter);
}

glm::mat4 Rig::view() const {
    return options_.turned ? glm::lookAt(glm::vec3(4, 6, 9), glm::vec3(1, 0, -2), glm::vec3(0, 1, 0)) : glm::mat4(1);
}

glm::vec3 Rig::viewPoint(glm::vec2 pixel, float distance) const {
    const glm::vec2 device = pixel / glm::vec2(options_.width, options_.height) * 2.0F - 1.0F;
    const glm::vec4 point = glm::inverse(projection({0, 0})) * glm::vec4(device, 0.5F, 1);
    const glm::vec2 across = options_.orthographic ? glm::vec2(point) : glm::vec2(point) / std::abs(point.z) * distance;
    return {across, options_.leftHanded ? distance : -distance};
}

glm::vec3 Rig::rayThrough(int x, int y) const {
    return options_.orthographic ? glm::vec3(0, 0, 1) : viewPoint(glm::vec2(x, y) + 0.5F, 1);
}

std::array<glm::vec3, 4> Rig::cornersOf(const Card& card) const {
    const auto at = [&](int right, int up) {
        return viewPoint({card.left + right * card.width, card.bottom + up * card.height}, card.distance);
    };
    auto corners = card.corners ? *card.corners : std::array{at(0, 0), at(1, 0), at(1, 1), at(0, 1)};
    const glm::mat4 toWorld = glm::inverse(view());
    for (glm::vec3& corner : corners) corner = toWorld * glm::vec4(corner, 1);
    return corners;
}

Bounds Rig::boundsOf(const std::vector<Card>& cards) const {
    glm::vec3 low(1e9F), high(-1e9F);
    for (const Card& card : cards) {
        for (const glm::vec3& corner : cornersOf(card)) {
            low = glm::min(low, corner);
            high = glm::max(high, corner);
        }
    }
    return {{low.x, low.y, low.z}, {high.x, high.y, high.z}};
}

Frame Rig::describe(const Scene& scene) {
    characters_.clear();
    blockers_.clear();
    for (const Figure& figure : scene.figures) {
        const auto bounds = figure.hasBounds ? std::optional(boundsOf(figure.cards)) : std::nullopt;
        characters_.push_back({figure.id, bounds, figure.group, figure.opacity, figure.silhouette, figure.tint,
                               figure.occluder, figure.watched});
    }
    for (const Card& card : scene.blockers) blockers_.push_back({boundsOf({card})});
    return {
        .encoding = options_.encoding,
        .depthConvention = options_.convention,
        .viewport = {options_.origin.x, options_.origin.y, options_.width, options_.height},
        .view = &view()[0][0],
        .projection = &clipFromView()[0][0],
        .pixelRatio = scene.pixelRatio,
        .deltaSeconds = scene.deltaSeconds,
        .strength = scene.strength,
        .viewTarget = scene.figures.empty() ? std::nullopt : std::optional(scene.figures[0].id),
        .characters = characters_,
        .blockers = blockers_,
        .debugView = scene.debugView,
    };
}

}  // namespace scrim::test
