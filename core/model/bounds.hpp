#pragma once

#include <glm/common.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>
#include <limits>

namespace scrim::model {

/// An axis-aligned box. It starts empty.
struct Bounds {
    glm::vec3 min{std::numeric_limits<float>::max()};
    glm::vec3 max{std::numeric_limits<float>::lowest()};

    bool empty() const { return min.x > max.x; }
    glm::vec3 size() const { return empty() ? glm::vec3(0) : max - min; }
    glm::vec3 center() const { return empty() ? glm::vec3(0) : min * 0.5f + max * 0.5f; }

    void add(const glm::vec3& point) {
        min = glm::min(min, point);
        max = glm::max(max, point);
    }
    void add(const Bounds& other) {
        min = glm::min(min, other.min);
        max = glm::max(max, other.max);
    }

    /// The box round this one after an affine transform.
    Bounds transformed(const glm::mat4& matrix) const {
        if (empty()) return {};
        const glm::vec3 middle(matrix * glm::vec4(center(), 1));
        const glm::vec3 half = size() * 0.5f;
        const glm::vec3 reach = glm::abs(glm::vec3(matrix[0])) * half.x + glm::abs(glm::vec3(matrix[1])) * half.y +
                                glm::abs(glm::vec3(matrix[2])) * half.z;
        return {middle - reach, middle + reach};
    }
};

}  // namespace scrim::model
