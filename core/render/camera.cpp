#include "render/camera.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>
#include <limits>

namespace scrim::render {
namespace {

glm::mat4 reversedProjection(const stage::View& view, glm::ivec2 size, bool zeroToOne) {
    glm::mat4 projection = view.projectionMatrix(size);
    // From the planes themselves: the usual matrix has already rounded a distant far plane away.
    const double nearest = view.nearPlane;
    const double farthest = view.farPlane;
    const double low = zeroToOne ? 0 : -1;
    const double scale = (1 - low) / (farthest - nearest);
    projection[2][2] = static_cast<float>(view.orthographic ? scale : scale * nearest - low);
    projection[3][2] = static_cast<float>(view.orthographic ? scale * farthest + low : scale * nearest * farthest);
    return projection;
}

void shift(model::Bounds& box, const glm::vec3& origin) {
    if (box.empty()) return;
    // The box was rounded where it stood, and must still hold what is now placed more exactly.
    const glm::vec3 rounding = glm::abs(origin) * (2 * std::numeric_limits<float>::epsilon());
    box = {box.min - origin - rounding, box.max - origin + rounding};
}

}  // namespace

glm::vec3 drawingOrigin(const stage::View& view) {
    constexpr float step = 1024;  // Metres.
    return glm::round((view.orthographic ? view.target : view.position) / step) * step;
}

stage::Snapshot seenFrom(stage::Snapshot snapshot, const glm::vec3& origin) {
    snapshot.view.position -= origin;
    snapshot.view.target -= origin;
    shift(snapshot.bounds, origin);
    for (std::vector<stage::Instance>* instances : {&snapshot.level, &snapshot.characters}) {
        for (stage::Instance& instance : *instances) {
            instance.transform[3] -= glm::vec4(origin, 0);
            instance.clipPlane.w += glm::dot(glm::vec3(instance.clipPlane), origin);
            shift(instance.bounds, origin);
        }
    }
    for (stage::PlacedLight& light : snapshot.lights) light.position -= origin;
    return snapshot;
}

glm::ivec2 frameSize(const stage::View& view, const Settings& settings) {
    const glm::ivec2 size = glm::max(settings.size, 1);
    if (view.pixelScale > 0) return view.artSize(size);
    return glm::clamp(glm::round(glm::vec2(size) * settings.renderScale), 1.0F, 1e6F);
}

glm::vec3 cornerOf(const model::Bounds& box, int index) {
    return {index & 1 ? box.max.x : box.min.x, index & 2 ? box.max.y : box.min.y, index & 4 ? box.max.z : box.min.z};
}

Frustum::Frustum(const glm::mat4& viewProjection, glm::vec2 low, glm::vec2 high) {
    const glm::mat4 rows = glm::transpose(viewProjection);
    planes = {rows[0] - low.x * rows[3],  high.x * rows[3] - rows[0], rows[1] - low.y * rows[3],
              high.y * rows[3] - rows[1], rows[3] + rows[2],          rows[3] - rows[2]};
}

bool Frustum::touches(const model::Bounds& box) const {
    return std::all_of(planes.begin(), planes.end(), [&](const glm::vec4& plane) {
        const glm::vec3 innermost(plane.x > 0 ? box.max.x : box.min.x, plane.y > 0 ? box.max.y : box.min.y,
                                  plane.z > 0 ? box.max.z : box.min.z);
        return glm::dot(glm::vec3(plane), innermost) + plane.w >= 0;
    });
}

Camera::Camera(const stage::View& from, const Settings& settings, const glm::vec3& worldOrigin, bool clipControl)
    : source(from),
      origin(worldOrigin),
      depthConvention{.reversed = true, .zeroToOne = clipControl},
      size(frameSize(from, settings)),
      pixelRatio(from.pixelScale > 0 ? 1 : settings.pixelRatio * settings.renderScale),
      view(from.viewMatrix()),
      projection(reversedProjection(from, glm::max(settings.size, 1), clipControl)),
      viewProjection(projection * view),
      eye(from.orthographic ? glm::vec4(-from.forward(), 0) : glm::vec4(from.position, 1)),
      depthPlane(-glm::transpose(view)[2]) {}

float Camera::distanceTo(const glm::vec3& point) const {
    return glm::dot(depthPlane, glm::vec4(point, 1));
}

Frustum Camera::frustumOf(const PixelBox& pixels) const {
    const glm::vec2 toDevice = 2.0F / glm::vec2(size);
    Frustum result(viewProjection, glm::vec2(pixels.low) * toDevice - 1.0F, glm::vec2(pixels.high) * toDevice - 1.0F);
    result.planes[4] = depthPlane - glm::vec4(0, 0, 0, source.nearPlane);
    result.planes[5] = glm::vec4(0, 0, 0, source.farPlane) - depthPlane;
    return result;
}

PixelBox Camera::pixelsOf(const model::Bounds& box) const {
    if (box.empty() || !frustum().touches(box)) return {};
    model::Bounds onScreen;
    for (int corner = 0; corner < 8; ++corner) {
        const glm::vec4 clip = viewProjection * glm::vec4(cornerOf(box, corner), 1);
        if (clip.w <= 0) return {{0, 0}, size};
        onScreen.add(glm::clamp(glm::vec3(clip) / clip.w, -1.0F, 1.0F) * 0.5F + 0.5F);
    }
    return {glm::max(glm::ivec2(glm::vec2(onScreen.min) * glm::vec2(size)) - 1, 0),
            glm::min(glm::ivec2(glm::vec2(onScreen.max) * glm::vec2(size)) + 2, size)};
}

}  // namespace scrim::render
