#pragma once

#include <array>
#include <optional>

#include "scrim/silhouette.hpp"
#include "silhouette/rect.hpp"

namespace scrim::silhouette {

/// A frame's view and projection, as the pass needs them.
class Camera {
public:
    /// `clipZeroToOne` is how OpenGL maps clip z to depth in this frame. The viewport is not empty.
    Camera(const Frame& frame, bool clipZeroToOne);

    /// Why the matrices cannot be used, or null.
    const char* fault() const { return fault_; }
    bool perspective() const { return perspective_; }

    /// (pixel x, pixel y, nearness, 1) to view space, with z as the distance along the view axis; column-major.
    /// Nearness is 0 at the far plane and 1 at the near one.
    const std::array<float, 16>& unproject() const { return unproject_; }

    /// The pixels that something inside `bounds` can cover, and one more all round. It is the whole viewport for a
    /// box that reaches behind the camera, or is missing or not finite.
    Rect boxOf(const std::optional<Bounds>& bounds) const;

private:
    std::array<double, 16> viewProjection_{};
    std::array<float, 16> unproject_{};
    Rect viewport_;
    bool perspective_ = false;
    const char* fault_ = nullptr;
};

}  // namespace scrim::silhouette
