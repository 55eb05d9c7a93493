#pragma once

#include <array>

#include "scrim/view.hpp"

namespace scrim::look {

/// Why a viewport and its pixel ratio cannot be used, or null. An empty viewport, a minimised window's, can.
const char* faultOf(const Viewport& viewport, float pixelRatio);

/// A projection read backwards: from a pixel and its depth to metres.
class Lens {
public:
    /// The viewport is not empty. `depth.zeroToOne` is how the API really maps clip z in this frame.
    Lens(const Matrix& projection, const Viewport& viewport, const DepthConvention& depth);

    /// Why the projection cannot be used, or null.
    const char* fault() const { return fault_; }
    bool perspective() const { return perspective_; }

    /// (pixel x, pixel y, nearness, 1) to view space, with z as the distance along the view axis; column-major.
    /// Nearness is 0 at the far plane and 1 at the near one.
    const std::array<float, 16>& unproject() const { return unproject_; }

private:
    std::array<float, 16> unproject_{};
    bool perspective_ = false;
    const char* fault_ = nullptr;
};

using Matrix4 = std::array<double, 16>;
Matrix4 widened(const Matrix& matrix);
Matrix4 product(const Matrix4& a, const Matrix4& b);
bool isFinite(const Matrix4& matrix);

}  // namespace scrim::look
