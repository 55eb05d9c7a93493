#include "look/lens.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace scrim {

Matrix::Matrix(const float* columnMajor) {
    std::copy_n(columnMajor, elements.size(), elements.begin());
}

}  // namespace scrim

namespace scrim::look {
namespace {

constexpr int largestViewport = 32768;
constexpr float largestPixelRatio = 64;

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

Matrix4 windowToDevice(const Viewport& viewport, const DepthConvention& depth) {
    const double low = depth.zeroToOne ? 0 : -1;
    const auto [nearZ, farZ] = depth.reversed ? std::pair(1.0, low) : std::pair(low, 1.0);
    Matrix4 matrix = widened(Matrix{});
    matrix[0] = 2.0 / viewport.width;
    matrix[5] = 2.0 / viewport.height;
    matrix[10] = nearZ - farZ;
    matrix[12] = matrix[13] = -1;
    matrix[14] = farZ;
    return matrix;
}

/// A projection's last row is (0, 0, 1 or -1, 0) or (0, 0, 0, 1). Transposed, that row stands in the last column.
bool looksTransposed(const Matrix4& m) {
    const bool wasPerspective = m[15] == 0 && std::abs(m[14]) == 1 && std::abs(std::abs(m[11]) - 1) > 1e-4;
    const bool wasOrthographic = m[15] == 1 && m[14] == 0 && m[11] != 0;
    return wasPerspective || wasOrthographic || std::abs(m[3]) + std::abs(m[7]) > 1e-6;
}

}  // namespace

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

bool isFinite(const Matrix4& matrix) {
    return std::all_of(matrix.begin(), matrix.end(), [](double element) { return std::isfinite(element); });
}

const char* faultOf(const Viewport& viewport, float pixelRatio) {
    const auto [least, most] = std::minmax({viewport.x, viewport.y, viewport.width, viewport.height});
    if (most > largestViewport || least < 0) return "The viewport's corner and size must each be in 0..32768 pixels.";
    // A minimised window's ratio is often 0 / 0.
    if (viewport.width > 0 && viewport.height > 0 && !(pixelRatio > 0 && pixelRatio <= largestPixelRatio))
        return "pixelRatio must be above 0 and at most 64.";
    return nullptr;
}

Lens::Lens(const Matrix& projection, const Viewport& viewport, const DepthConvention& depth) {
    const Matrix4 toClip = widened(projection);
    const Matrix4 toView = product(inverse(toClip), windowToDevice(viewport, depth));
    perspective_ = toClip[11] != 0;

    // Whether the camera looks down -z or +z: the way that z goes as nearness falls, at the viewport's centre.
    const auto atCentre = [&](int row) {
        return toView[row] * viewport.width / 2 + toView[4 + row] * viewport.height / 2 + toView[12 + row];
    };
    const double forward = toView[10] * atCentre(3) - toView[11] * atCentre(2) > 0 ? -1 : 1;
    if (!isFinite(toView)) {
        fault_ = "The projection must be finite and invertible.";
    } else if (looksTransposed(toClip)) {
        fault_ = "The projection is transposed, or has the view multiplied in. Give it alone, column by column.";
    } else if (perspective_ && forward * toClip[11] < 0) {
        fault_ = "depthConvention.reversed does not match the projection.";
    } else if (!(depth.logarithmicFar >= 0 && std::isfinite(depth.logarithmicFar))) {
        fault_ = "depthConvention.logarithmicFar must be 0 or a distance.";
    } else if (depth.logarithmicFar > 0 && (!perspective_ || depth.reversed)) {
        fault_ = "Logarithmic depth needs a perspective projection that is not reversed.";
    }
    for (int i = 0; i < 16; ++i) unproject_[i] = static_cast<float>(i % 4 == 2 ? forward * toView[i] : toView[i]);
}

}  // namespace scrim::look
