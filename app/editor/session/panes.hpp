// Where pictures go in the viewport. Lengths are framebuffer pixels from the top left.
#pragma once

#include <glm/vec2.hpp>

namespace scrim::editor {

struct Pane {
    glm::vec2 min{0};
    glm::vec2 size{1};

    glm::vec2 max() const { return min + size; }
    /// 0..1 inside it.
    glm::vec2 share(glm::vec2 point) const { return (point - min) / size; }
    bool holds(glm::vec2 point) const;
    /// One of that size in its middle, on whole pixels.
    Pane centred(glm::vec2 inner) const;
    /// The largest of that shape in its middle.
    Pane fitted(glm::vec2 shape) const;
};

/// How large the picture is shown in a given room.
struct PictureShape {
    enum class Scaling {
        Any,
        Shrinking,  ///< Never past `size`: a device's screen.
        Whole,      ///< By whole multiples of `size`, while one fits: pixel art.
    };

    glm::ivec2 size{0};  ///< Zero fills the room.
    Scaling scaling = Scaling::Any;

    glm::vec2 sizeIn(glm::vec2 room) const;
};

struct Panes {
    Pane a;
    Pane b;  ///< The same as `a`, unless they are side by side.
};

/// Two stand one above the other where that makes them larger.
Panes placePanes(const Pane& room, const PictureShape& shape, bool sideBySide, float gap);

}  // namespace scrim::editor
