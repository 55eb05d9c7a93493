#include "silhouette/camera.hpp"

#include <cmath>
#include <limits>

namespace scrim::silhouette {
namespace {

/// Whether its upper left 3 x 3 turns without stretching or mirroring.
bool onlyTurns(const Matrix& matrix) {
    const auto& m = matrix.elements;
    for (int a = 0; a < 12; a += 4) {
        for (int b = a; b < 12; b += 4) {
            const float dot = m[a] * m[b] + m[a + 1] * m[b + 1] + m[a + 2] * m[b + 2];
            if (std::abs(dot - (a == b ? 1.0F : 0.0F)) > 1e-3F) return false;
        }
    }
    return (m[1] * m[6] - m[2] * m[5]) * m[8] + (m[2] * m[4] - m[0] * m[6]) * m[9] +
               (m[0] * m[5] - m[1] * m[4]) * m[10] >
           0;
}

const char* faultOfView(const Matrix& view, const Matrix& projection) {
    const auto& m = view.elements;
    if (!look::isFinite(look::widened(view))) return "The view must be finite.";
    if (onlyTurns(projection) && projection.elements[15] == 1 && !onlyTurns(view))
        return "The view and the projection are swapped, or the view has the projection multiplied in.";
    if (std::abs(m[3]) + std::abs(m[7]) + std::abs(m[11]) + std::abs(m[15] - 1) > 1e-4F)
        return "The view is transposed, or is no view: its last row is not (0, 0, 0, 1). Give it column by column.";
    return nullptr;
}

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
      fault_(faultOfView(frame.view, frame.projection)) {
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
