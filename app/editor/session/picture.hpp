#pragma once

#include <glm/vec2.hpp>
#include <vector>

#include "gl/object.hpp"
#include "scrim/character_silhouette.hpp"

namespace scrim::editor {

/// A copy of a canvas's picture, for showing. It outlasts the canvas's next draw, and shrinks without shimmering.
class Picture {
public:
    explicit Picture(const gl::Api& gl);

    /// Pass `willShrink` if it is to be drawn smaller than it is.
    void copyFrom(unsigned texture, bool willShrink);
    bool empty() const { return size_.x == 0; }
    unsigned texture() const { return texture_.name(); }
    glm::ivec2 size() const { return size_; }

    /// By all pictures together. While it stays the same, so does every picture on the screen.
    static std::size_t copiesMade();

    /// The square of pixels within `reach` of `centre`, counted from the top left, top row first. Black outside.
    std::vector<Color> read(glm::ivec2 centre, int reach) const;

private:
    const gl::Api* gl_;
    gl::Texture texture_;
    gl::Framebuffer framebuffer_;
    glm::ivec2 size_{0};
};

}  // namespace scrim::editor
