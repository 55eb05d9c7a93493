// The handles that move, turn and scale an item: their shapes, which one is under the pointer, and what a drag does.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "stage/stage.hpp"
#include "stage/view.hpp"

namespace scrim::editor {

enum class HandleMode { Move, Rotate, Scale };

struct Handle {
    /// The one that is no axis: it moves over the level plane, or scales evenly.
    static constexpr int all = 3;

    int axis = 0;
    std::vector<glm::vec3> line;  ///< In the world. One point for `all`.
};

struct Handles {
    HandleMode mode = HandleMode::Move;
    glm::vec3 origin{0};
    glm::mat3 axes{1};
    float length = 1;
    std::vector<Handle> shown;  ///< An arm that points at the camera is left out, as is the far half of a ring.
};

/// `share` is their length, in heights of the picture.
Handles handlesOf(const stage::Item& item, double time, HandleMode mode, const stage::View& view, float share);

/// A pointer on a picture.
struct Pointer {
    stage::View view;
    glm::ivec2 frameSize{1};
    glm::vec2 position{0};   ///< In the screen's pixels, from the picture's top left.
    glm::vec2 shownSize{1};  ///< Of the picture, in the same pixels.

    stage::Ray ray() const { return view.rayThrough(position / shownSize, frameSize); }
    /// In pixels, to a point or a segment of the world; huge for what is behind the camera.
    float distanceTo(const glm::vec3& point) const { return distanceTo(point, point); }
    float distanceTo(const glm::vec3& from, const glm::vec3& to) const;
};

/// The axis of the nearest handle within `reach` pixels.
std::optional<int> handleUnder(const Handles& handles, const Pointer& pointer, float reach);

class HandleDrag {
public:
    HandleDrag(stage::Item item, Handles handles, int axis, const Pointer& pointer);

    /// The item as the drag leaves it. `snap` goes by quarter metres, 15 degrees and tenths.
    stage::Item to(const Pointer& pointer, bool snap);
    int axis() const { return axis_; }
    /// Metres, degrees or a factor, after the last to().
    float amount() const { return amount_; }

private:
    /// Where the pointer is on the handle's line or plane, from the origin.
    std::optional<glm::vec3> grip(const Pointer& pointer) const;
    glm::vec3 planeNormal(const stage::View& view) const;

    stage::Item item_;
    Handles handles_;
    int axis_;
    glm::vec2 firstPointer_;
    glm::vec3 firstGrip_{0};
    glm::vec3 grip_{0};
    float amount_ = 0;
};

}  // namespace scrim::editor
