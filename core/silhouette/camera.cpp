#include "silhouette/camera.hpp"

#include <cmath>
#include <limits>

#include "look/view_checks.hpp"

namespace scrim::silhouette {
namespace {

Matrix withYUp(Matrix projection, const ClipSpace& clip) {
    for (int column = 0; clip.yDown && column < 4; ++column) projection.elements[column * 4 + 1] *= -1;
    return projection;
}

DepthConvention depthIn(DepthConvention stated, const ClipSpace& clip) {
    stated.zeroToOne = clip.zeroToOne;
    return stated;
}

}  // namespace

Camera::Camera(const Frame& frame, const ClipSpace& clip)
    : lens_(withYUp(frame.projection, clip), frame.viewport, depthIn(frame.depthConvention, clip)),
      viewProjection_(look::product(look::widened(withYUp(frame.projection, clip)), look::widened(frame.view))),
      viewport_{0, 0, frame.viewport.width, frame.viewport.height},
      fault_(look::faultOfView(frame.view, frame.projection)) {
    if (!fault_) fault_ = lens_.fault();
}

Rect Camera::boxOf(const std::optional<Bounds>& bounds) const {
    if (!bounds) return viewport_;
    constexpr double infinity = std::numeric_limits<double>::infinity();
    double left = infinity, bottom = infinity, right = -infinity, top = -infinity;
    unsigned outsideAll = ~0U;
    bool reachesBehind = false;
    for (int corner = 0; corner < 8; ++corner) {
        const auto along = [&](int axis) { return (corner >> axis & 1) != 0 ? bounds->max[axis] : bounds->min[axis]; };
        const auto clip = [&](int row) {
            const double* m = &viewProjection_[row];
            return m[0] * along(0) + m[4] * along(1) + m[8] * along(2) + m[12];
        };
        const double x = clip(0), y = clip(1), w = clip(3);
        if (!std::isfinite(x + y + w)) return viewport_;
        outsideAll &= (x < -w ? 1 : 0) | (x > w ? 2 : 0) | (y < -w ? 4 : 0) | (y > w ? 8 : 0) | (w <= 0 ? 16 : 0);
        reachesBehind = reachesBehind || w <= 0;
        left = std::min(left, x / w);
        right = std::max(right, x / w);
        bottom = std::min(bottom, y / w);
        top = std::max(top, y / w);
    }
    if (outsideAll != 0) return {};
    if (reachesBehind) return viewport_;
    const auto nearestEdge = [](double device, int size) {
        return static_cast<int>(std::lround((std::clamp(device, -1.0, 1.0) + 1) / 2 * size));
    };
    const Rect box{nearestEdge(left, viewport_.right), nearestEdge(bottom, viewport_.top),
                   nearestEdge(right, viewport_.right), nearestEdge(top, viewport_.top)};
    return box.grown(1).within(viewport_);
}

}  // namespace scrim::silhouette
