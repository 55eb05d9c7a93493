#include "silhouette/camera.hpp"

#include <cmath>
#include <limits>
#include <utility>

namespace scrim::silhouette {
namespace {

using Matrix4 = std::array<double, 16>;

Matrix4 widened(const Matrix& matrix) {
    Matrix4 result{};
    std::copy(matrix.elements.begin(), matrix.elements.end(), result.begin());
    return result;
}

Matrix4 product(const Matrix4& a, const Matrix4& b) {
    Matrix4 result{};
    for (int i = 0; i < 16; ++i) {
        for (int k = 0; k < 4; ++k) result[i] += a[k * 4 + i % 4] * b[i / 4 * 4 + k];
    }
    return result;
}

/// Gauss-Jordan elimination on the columns. A singular matrix gives elements that are not finite.
Matrix4 inverse(Matrix4 matrix) {
    Matrix4 result = widened(Matrix{});
    for (int row = 0; row < 4; ++row) {
        int pivot = row;
        for (int column = row; column < 4; ++column) {
            if (std::abs(matrix[column * 4 + row]) > std::abs(matrix[pivot * 4 + row])) pivot = column;
        }
        const double scale = 1 / matrix[pivot * 4 + row];
        for (Matrix4* each : {&matrix, &result}) {
            for (int k = 0; k < 4; ++k) {
                std::swap((*each)[row * 4 + k], (*each)[pivot * 4 + k]);
                (*each)[row * 4 + k] *= scale;
            }
        }
        for (int column = 0; column < 4; ++column) {
            const double factor = column == row ? 0 : matrix[column * 4 + row];
            for (int k = 0; k < 4; ++k) {
                matrix[column * 4 + k] -= factor * matrix[row * 4 + k];
                result[column * 4 + k] -= factor * result[row * 4 + k];
            }
        }
    }
    return result;
}

bool isFinite(const Matrix4& matrix) {
    return std::all_of(matrix.begin(), matrix.end(), [](double element) { return std::isfinite(element); });
}

Matrix4 windowToDevice(const Frame& frame, bool clipZeroToOne) {
    const double low = clipZeroToOne ? 0 : -1;
    const auto [nearZ, farZ] = frame.depthConvention.reversed ? std::pair(1.0, low) : std::pair(low, 1.0);
    return {2.0 / frame.viewport.width,
            0,
            0,
            0,
            0,
            2.0 / frame.viewport.height,
            0,
            0,
            0,
            0,
            nearZ - farZ,
            0,
            -1,
            -1,
            farZ,
            1};
}

}  // namespace

Camera::Camera(const Frame& frame, bool clipZeroToOne) : viewport_{0, 0, frame.viewport.width, frame.viewport.height} {
    const Matrix4 projection = widened(frame.projection);
    viewProjection_ = product(projection, widened(frame.view));
    perspective_ = projection[11] != 0;
    const Matrix4 toView = product(inverse(projection), windowToDevice(frame, clipZeroToOne));
    if (!isFinite(viewProjection_) || !isFinite(toView)) {
        fault_ = "The view and the projection must be finite, and the projection invertible.";
        return;
    }

    // Whether the camera looks down -z or +z: the way that z goes as nearness falls, at the viewport's centre.
    const auto atCentre = [&](int row) {
        return toView[row] * viewport_.right / 2 + toView[4 + row] * viewport_.top / 2 + toView[12 + row];
    };
    const double forward = toView[10] * atCentre(3) - toView[11] * atCentre(2) > 0 ? -1 : 1;
    if (perspective_ && forward * projection[11] < 0) {
        fault_ = "depthConvention.reversed does not match the projection.";
    } else if (frame.depthConvention.logarithmicFar > 0 && (!perspective_ || frame.depthConvention.reversed)) {
        fault_ = "Logarithmic depth needs a perspective projection that is not reversed.";
    }
    for (int i = 0; i < 16; ++i) unproject_[i] = static_cast<float>(i % 4 == 2 ? forward * toView[i] : toView[i]);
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
