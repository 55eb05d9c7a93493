#pragma once

#include <optional>

#include "look/lens.hpp"
#include "scrim/frame.hpp"
#include "silhouette/rect.hpp"

namespace scrim::silhouette {

/// How the graphics API maps clip space to the picture in this frame.
struct ClipSpace {
    bool zeroToOne = false;  ///< Clip z.
    bool yDown = false;
};

/// A frame's view and projection, as the pass needs them. Its pixels count from the lower left on every API.
class Camera {
public:
    /// The viewport is not empty.
    Camera(const Frame& frame, const ClipSpace& clip);

    /// Why the matrices cannot be used, or null.
    const char* fault() const { return fault_; }
    const look::Lens& lens() const { return lens_; }

    /// The pixels that something inside `bounds` can cover, and one more all round. It is the whole viewport for a
    /// box that reaches behind the camera, or is missing or not finite.
    Rect boxOf(const std::optional<Bounds>& bounds) const;

private:
    look::Lens lens_;
    look::Matrix4 viewProjection_;
    Rect viewport_;
    const char* fault_;
};

}  // namespace scrim::silhouette
