#include "shape.hpp"

#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>
#include <scrim/character_silhouette.hpp>

namespace sample {

glm::vec3 rgb(std::uint32_t hex) {
    const auto byte = [hex](int shift) { return static_cast<std::uint8_t>(hex >> shift); };
    const scrim::LinearColor color = scrim::toLinear({byte(16), byte(8), byte(0)});
    return {color.red, color.green, color.blue};
}

void Shape::quad(glm::vec3 a, glm::vec3 b, glm::vec3 c, glm::vec3 d, glm::vec3 color) {
    // From the diagonals, so that two corners may coincide.
    const glm::vec3 normal = glm::normalize(glm::cross(c - a, d - b));
    for (const glm::vec3& corner : {a, b, c, a, c, d}) vertices_.push_back({corner, normal, color, 0});
}

void Shape::box(glm::vec3 low, glm::vec3 high, glm::vec3 color) {
    const auto corner = [&](int x, int y, int z) {
        return glm::vec3(x ? high.x : low.x, y ? high.y : low.y, z ? high.z : low.z);
    };
    quad(corner(0, 0, 1), corner(1, 0, 1), corner(1, 1, 1), corner(0, 1, 1), color);
    quad(corner(1, 0, 0), corner(0, 0, 0), corner(0, 1, 0), corner(1, 1, 0), color);
    quad(corner(1, 0, 1), corner(1, 0, 0), corner(1, 1, 0), corner(1, 1, 1), color);
    quad(corner(0, 0, 0), corner(0, 0, 1), corner(0, 1, 1), corner(0, 1, 0), color);
    quad(corner(0, 1, 1), corner(1, 1, 1), corner(1, 1, 0), corner(0, 1, 0), color);
}

void Shape::gable(glm::vec3 low, glm::vec3 high, glm::vec3 color) {
    const glm::vec3 left{low.x, high.y, (low.z + high.z) / 2};
    const glm::vec3 right{high.x, left.y, left.z};
    quad({low.x, low.y, high.z}, {high.x, low.y, high.z}, right, left, color);
    quad({high.x, low.y, low.z}, low, left, right, color);
    quad({high.x, low.y, high.z}, {high.x, low.y, low.z}, right, right, color);
    quad(low, {low.x, low.y, high.z}, left, left, color);
}

void Shape::lathe(glm::vec3 base, std::initializer_list<glm::vec2> profile, glm::vec3 color, int sides,
                  Surface surface) {
    const auto turned = [sides](glm::vec2 point, int side) {
        const float angle =
            2 * std::numbers::pi_v<float> * static_cast<float>(side % sides) / static_cast<float>(sides);
        return glm::vec3(point.x * std::sin(angle), point.y, point.x * std::cos(angle));
    };
    for (const glm::vec2* low = profile.begin(); low + 1 != profile.end(); ++low) {
        const glm::vec2 high = low[1];
        const glm::vec2 outward = glm::normalize(glm::vec2(high.y - low->y, low->x - high.x));
        for (int side = 0; side < sides; ++side) {
            quad(base + turned(*low, side), base + turned(*low, side + 1), base + turned(high, side + 1),
                 base + turned(high, side), color);
            if (surface == Surface::Faceted) continue;
            auto vertex = vertices_.end() - 6;
            for (const int next : {0, 1, 1, 0, 1, 0}) (vertex++)->normal = turned(outward, side + next);
        }
    }
}

void Shape::ball(glm::vec3 center, glm::vec3 radii, glm::vec3 color, int sides, Surface surface) {
    const std::size_t first = vertices_.size();
    if (surface == Surface::Faceted) {
        lathe({}, {{0, -1}, {0.7F, -0.7F}, {1, -0.1F}, {0.8F, 0.6F}, {0, 1}}, color, sides, surface);
    } else {
        // clang-format off
        lathe({}, {{0, -1}, {0.38F, -0.92F}, {0.71F, -0.71F}, {0.92F, -0.38F}, {1, 0},
                   {0.92F, 0.38F}, {0.71F, 0.71F}, {0.38F, 0.92F}, {0, 1}}, color, sides, surface);
        // clang-format on
    }
    for (auto vertex = vertices_.begin() + static_cast<std::ptrdiff_t>(first); vertex != vertices_.end(); ++vertex) {
        vertex->normal = glm::normalize((surface == Surface::Smooth ? vertex->position : vertex->normal) / radii);
        vertex->position = center + vertex->position * radii;
    }
}

void Shape::limb(const Shape& limb, float pivot, float swing) {
    for (Vertex vertex : limb.vertices_) {
        vertex.stride = (pivot - vertex.position.y) * swing;
        vertices_.push_back(vertex);
    }
}

}  // namespace sample
