// The handles that move, turn and scale items: their shapes, which one is under the pointer, and what a drag does.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "stage/stage.hpp"
#include "stage/view.hpp"

namespace scrim::editor {

enum class HandleMode { Move, Rotate, Scale };

/// The steps that a drag goes by.
struct Snap {
    float metres = 0.25f;
    float degrees = 15;
};

/// With its path, to whole millimetres.
void moveItem(stage::Item& item, const glm::vec3& offset);
/// About one of the world's axes: on the spot, or with its path round `pivot`.
void turnItem(stage::Item& item, int axis, float degrees, const std::optional<glm::vec3>& pivot);
/// Of the box round their positions.
glm::vec3 middleOf(const stage::Stage& stage, std::span<const stage::ItemRef> items, double time);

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
    bool shared = false;        ///< By several items, which turn and scale about `origin` as one.
    std::vector<Handle> shown;  ///< An arm that points at the camera is left out, as is the far half of a ring.
};

/// `share` is their length, in heights of the picture.
Handles handlesOf(const stage::Stage& stage, std::span<const stage::ItemRef> items, double time, HandleMode mode,
                  const stage::View& view, float share);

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
    HandleDrag(Handles handles, int axis, const Pointer& pointer);

    /// With `snap`, a scale goes by tenths.
    void follow(const Pointer& pointer, const std::optional<Snap>& snap);
    /// An item that was so at the start, as the drag leaves it.
    stage::Item applied(stage::Item item) const;
    int axis() const { return axis_; }
    /// Metres, degrees or a factor, after the last follow().
    float amount() const { return amount_; }

private:
    /// Where the pointer is on the handle's line or plane, from the origin.
    std::optional<glm::vec3> grip(const Pointer& pointer) const;
    glm::vec3 planeNormal(const stage::View& view) const;

    Handles handles_;
    int axis_;
    glm::vec2 firstPointer_;
    glm::vec3 firstGrip_{0};
    glm::vec3 grip_{0};
    glm::vec3 offset_{0};
    float amount_ = 0;
};

}  // namespace scrim::editor
