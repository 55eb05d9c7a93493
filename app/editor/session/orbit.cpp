#include "editor/session/orbit.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

namespace scrim::editor {
namespace {

constexpr float radiansPerHeight = 3.4F;
constexpr float steepestPitch = 1.55F;
constexpr float zoomPerNotch = 0.86F;
constexpr float nearestDistance = 0.02F;
constexpr float farthestDistance = 1e5F;

/// In the plane through the target that faces the camera.
glm::vec3 acrossPicture(const stage::View& view, glm::vec2 offset) {
    const glm::mat4 matrix = view.viewMatrix();
    const glm::vec3 right(matrix[0][0], matrix[1][0], matrix[2][0]);
    const glm::vec3 up(matrix[0][1], matrix[1][1], matrix[2][1]);
    return (right * offset.x - up * offset.y) * view.heightAt(view.target);
}

}  // namespace

stage::View orbited(stage::View view, glm::vec2 drag) {
    const glm::vec3 back = -view.forward();
    const float yaw = std::atan2(back.x, back.z) - drag.x * radiansPerHeight;
    const float pitch = std::clamp(std::asin(std::clamp(back.y, -1.0F, 1.0F)) + drag.y * radiansPerHeight,
                                   -steepestPitch, steepestPitch);
    const glm::vec3 direction(std::sin(yaw) * std::cos(pitch), std::sin(pitch), std::cos(yaw) * std::cos(pitch));
    view.position = view.target + direction * glm::distance(view.position, view.target);
    view.up = {0, 1, 0};
    return view;
}

stage::View panned(stage::View view, glm::vec2 drag) {
    const glm::vec3 shift = acrossPicture(view, -drag);
    view.position += shift;
    view.target += shift;
    return view;
}

stage::View zoomed(stage::View view, float notches, glm::vec2 offset) {
    const float reach = view.orthographic ? view.height : glm::distance(view.position, view.target);
    const float factor =
        std::clamp(reach * std::pow(zoomPerNotch, notches), nearestDistance, farthestDistance) / std::max(reach, 1e-6F);
    const glm::vec3 arm = view.position - view.target;
    view.target += acrossPicture(view, offset) * (1 - factor);
    view.position = view.target + (view.orthographic ? arm : arm * factor);
    view.height *= factor;
    return view;
}

stage::View withDepthRange(stage::View view, const model::Bounds& bounds) {
    const float distance = glm::distance(view.position, view.target);
    const float radius = glm::length(bounds.size()) / 2;
    const float toCentre = glm::dot(bounds.center() - view.position, view.forward());
    if (view.orthographic) {
        // Standing back changes nothing in an orthographic picture but what the near plane cuts.
        const float retreat = std::max(radius + view.nearPlane - toCentre, 0.0F);
        view.position -= view.forward() * retreat;
        view.farPlane = toCentre + retreat + radius + 1;
    } else {
        view.nearPlane = std::max(distance / 100, 0.005F);
        view.farPlane = std::max(toCentre + radius, distance) * 1.1F + 1;
    }
    return view;
}

}  // namespace scrim::editor
