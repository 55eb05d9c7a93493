#include "analysis/perception.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

namespace scrim::analysis {

std::string_view nameOf(ColorVision vision) {
    constexpr std::array<std::string_view, allVisions.size()> names{"normal", "protan", "deutan", "tritan"};
    return names.at(static_cast<std::size_t>(vision));
}

float luminance(glm::vec3 color) {
    return glm::dot(color, glm::vec3(0.2126F, 0.7152F, 0.0722F));
}

float contrastRatio(glm::vec3 one, glm::vec3 other, ColorVision vision) {
    const float first = luminance(render::simulate(vision, one)) + 0.05F;
    const float second = luminance(render::simulate(vision, other)) + 0.05F;
    return std::max(first / second, second / first);
}

glm::vec3 toOklab(glm::vec3 color) {
    const glm::vec3 cones(std::cbrt(glm::dot(color, {0.4122215F, 0.5363325F, 0.0514460F})),
                          std::cbrt(glm::dot(color, {0.2119035F, 0.6806995F, 0.1073970F})),
                          std::cbrt(glm::dot(color, {0.0883025F, 0.2817188F, 0.6299787F})));
    return {glm::dot(cones, {0.2104543F, 0.7936178F, -0.0040720F}),
            glm::dot(cones, {1.9779985F, -2.4285922F, 0.4505937F}),
            glm::dot(cones, {0.0259040F, 0.7827718F, -0.8086758F})};
}

}  // namespace scrim::analysis
