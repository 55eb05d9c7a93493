#include "editor/session/panes.hpp"

#include <algorithm>
#include <glm/common.hpp>

namespace scrim::editor {

bool Pane::holds(glm::vec2 point) const {
    return point.x >= min.x && point.y >= min.y && point.x < max().x && point.y < max().y;
}

Pane Pane::centred(glm::vec2 inner) const {
    return {min + glm::floor((size - inner) / 2.0F), inner};
}

Pane Pane::fitted(glm::vec2 shape) const {
    return centred(PictureShape{shape}.sizeIn(size));
}

glm::vec2 PictureShape::sizeIn(glm::vec2 room) const {
    if (size.x == 0) return glm::max(glm::floor(room), 1.0F);
    const glm::vec2 fits = room / glm::vec2(size);
    float scale = std::min(fits.x, fits.y);
    if (scale > 1 && scaling != Scaling::Any) scale = scaling == Scaling::Whole ? std::floor(scale) : 1;
    return glm::max(glm::round(glm::vec2(size) * scale), 1.0F);
}

Panes placePanes(const Pane& room, const PictureShape& shape, bool sideBySide, float gap) {
    if (!sideBySide) return {room.centred(shape.sizeIn(room.size)), room.centred(shape.sizeIn(room.size))};
    const glm::vec2 beside = shape.sizeIn({std::floor((room.size.x - gap) / 2), room.size.y});
    const glm::vec2 stacked = shape.sizeIn({room.size.x, std::floor((room.size.y - gap) / 2)});
    const bool stacks = shape.size.x != 0 && stacked.x > beside.x;
    const glm::vec2 size = stacks ? stacked : beside;
    const glm::vec2 step = stacks ? glm::vec2(0, size.y + gap) : glm::vec2(size.x + gap, 0);
    const glm::vec2 corner = room.centred(size + step).min;
    return {{corner, size}, {corner + step, size}};
}

}  // namespace scrim::editor
