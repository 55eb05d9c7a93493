#include "render/shadow_fit.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

namespace scrim::render {
namespace {

using Corners = std::array<glm::vec3, 8>;
using Planes = std::array<glm::vec4, 6>;

/// Appends the ends of what lies inside `planes` of each of a hexahedron's edges.
void clipEdges(const Corners& corners, const Planes& planes, std::vector<glm::vec3>& points) {
    for (int corner = 0; corner < 8; ++corner) {
        for (const int axis : {1, 2, 4}) {
            if (corner & axis) continue;
            const glm::vec3 from = corners[corner];
            const glm::vec3 to = corners[corner | axis];
            float enter = 0;
            float leave = 1;
            for (const glm::vec4& plane : planes) {
                const float before = glm::dot(plane, glm::vec4(from, 1));
                const float after = glm::dot(plane, glm::vec4(to, 1));
                if (before < 0 && after < 0) leave = -1;
                if (before < 0 && after >= 0) enter = std::max(enter, before / (before - after));
                if (before >= 0 && after < 0) leave = std::min(leave, before / (before - after));
            }
            if (enter <= leave) points.insert(points.end(), {glm::mix(from, to, enter), glm::mix(from, to, leave)});
        }
    }
}

/// The vertices of what the camera sees of a box between two distances.
std::vector<glm::vec3> seenOf(const Camera& camera, const model::Bounds& box, float nearest, float farthest) {
    const glm::mat4 toWorld = glm::inverse(camera.view);
    Corners slice;
    Corners corners;
    for (int corner = 0; corner < 8; ++corner) {
        const glm::vec3 place = cornerOf({{-1, -1, nearest}, {1, 1, farthest}}, corner);
        const float spread = camera.source.orthographic ? 1 : place.z;
        slice[corner] = toWorld * glm::vec4(place.x * spread / camera.projection[0][0],
                                            place.y * spread / camera.projection[1][1], -place.z, 1);
        corners[corner] = cornerOf(box, corner);
    }
    Planes sliceSides = camera.frustum().planes;
    sliceSides[4] = camera.depthPlane - glm::vec4(0, 0, 0, nearest);
    sliceSides[5] = glm::vec4(0, 0, 0, farthest) - camera.depthPlane;
    const Planes boxSides{{{1, 0, 0, -box.min.x},
                           {-1, 0, 0, box.max.x},
                           {0, 1, 0, -box.min.y},
                           {0, -1, 0, box.max.y},
                           {0, 0, 1, -box.min.z},
                           {0, 0, -1, box.max.z}}};
    std::vector<glm::vec3> points;
    clipEdges(corners, sliceSides, points);
    clipEdges(slice, boxSides, points);
    return points;
}

/// Sides in steps of half an octave, and a centre on a grid of a sixteenth of them, which is a whole number of texels.
model::Bounds settled(const model::Bounds& box) {
    const glm::vec3 size = box.size();
    // The slack holds the centre's move, and the widest filter.
    const glm::vec3 needed = glm::max(size, std::max({size.x / 4, size.y / 4, 1e-3F})) * 1.09F;
    const glm::vec3 sides = glm::exp2(glm::ceil(glm::log2(needed) * 2.0F) / 2.0F);
    const glm::vec3 center = glm::round(box.center() / sides * 16.0F) * sides / 16.0F;
    return {center - sides / 2.0F, center + sides / 2.0F};
}

glm::mat4 rotationToSun(const glm::vec3& toSun) {
    const glm::vec3 pole = std::abs(toSun.y) < 0.999F ? glm::vec3(0, 1, 0) : glm::vec3(0, 0, 1);
    const glm::vec3 right = glm::normalize(glm::cross(pole, toSun));
    return {glm::transpose(glm::mat3(right, glm::cross(toSun, right), toSun))};
}

}  // namespace

ShadowFit fitShadows(const Camera& camera, const model::Bounds& receivers, const glm::vec3& toSun, int mostCascades) {
    ShadowFit fit{.worldToSun = rotationToSun(toSun)};
    if (receivers.empty()) return fit;
    const stage::View& view = camera.source;
    const float focus = glm::distance(view.position, view.target);
    // A ground plane that runs to the horizon must not spread the texels over all of it.
    fit.reach = view.orthographic ? 2 * view.farPlane : std::max(12 * focus, 60.0F);

    model::Bounds distances;
    for (const glm::vec3& point : seenOf(camera, receivers, view.nearPlane, std::min(fit.reach, view.farPlane))) {
        distances.add(glm::vec3(camera.distanceTo(point)));
    }
    if (distances.empty()) return fit;
    const float nearest = distances.min.x;
    const float farthest = distances.max.x;

    // Each cascade ends the same number of times farther than it starts, as pixels grow. The few metres in front of
    // the lens are mostly air, and get none of their own.
    const float firstStart = std::min(std::max(nearest, 0.4F * focus), farthest);
    const float range = view.orthographic ? 1 : farthest / firstStart;
    const int count = std::clamp(static_cast<int>(std::ceil(std::log(range) / std::log(2.5F))), 1, mostCascades);
    float start = nearest;
    for (int index = 1; index <= count; ++index) {
        const float share = static_cast<float>(index) / static_cast<float>(count);
        const float end = index == count ? farthest : firstStart * std::pow(range, share);
        model::Bounds box;
        for (const glm::vec3& point : seenOf(camera, receivers, start - 0.01F, end + 0.01F)) {
            box.add(glm::vec3(fit.worldToSun * glm::vec4(point, 1)));
        }
        if (!box.empty()) fit.cascades.push_back({start, settled(box)});
        start = end;
    }
    return fit;
}

}  // namespace scrim::render
