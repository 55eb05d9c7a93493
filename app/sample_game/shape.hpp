#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <initializer_list>
#include <vector>

namespace sample {

struct Vertex {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec3 color;  ///< Linear.
    float stride;     ///< Metres that the vertex swings forward at the height of a step.
};

/// The linear colour of 0xrrggbb.
glm::vec3 rgb(std::uint32_t hex);

/// Coloured triangles, built from a few solids. Metres, Y up.
class Shape {
public:
    enum class Surface { Faceted, Smooth };

    /// Corners go anticlockwise, seen from outside.
    void quad(glm::vec3 a, glm::vec3 b, glm::vec3 c, glm::vec3 d, glm::vec3 color);
    /// It has no floor.
    void box(glm::vec3 low, glm::vec3 high, glm::vec3 color);
    /// A triangular prism that fills the box's floor, with its ridge along X.
    void gable(glm::vec3 low, glm::vec3 high, glm::vec3 color);
    /// Turns a profile of (radius, height) points, listed from the bottom, about the vertical through `base`.
    void lathe(glm::vec3 base, std::initializer_list<glm::vec2> profile, glm::vec3 color, int sides = 16,
               Surface surface = Surface::Smooth);
    void ball(glm::vec3 center, glm::vec3 radii, glm::vec3 color, int sides = 16, Surface surface = Surface::Smooth);
    /// Adds a limb that hangs from the height `pivot` and swings by `swing` metres for each metre below it.
    void limb(const Shape& limb, float pivot, float swing);

    const std::vector<Vertex>& vertices() const { return vertices_; }

private:
    std::vector<Vertex> vertices_;
};

}  // namespace sample
