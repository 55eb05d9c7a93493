#pragma once

#include <glm/vec2.hpp>
#include <optional>
#include <vector>

#include "editor/session/histogram.hpp"
#include "gl/object.hpp"
#include "scrim/character_silhouette.hpp"

namespace scrim::editor {

/// A copy of a canvas's picture, or of an image, for showing. It outlasts the canvas's next draw, and shrinks without
/// shimmering.
class Picture {
public:
    explicit Picture(const gl::Api& gl);

    /// Pass `willShrink` if it is to be drawn smaller than it is.
    void copyFrom(unsigned texture, bool willShrink);
    void upload(const model::Image& image);
    bool empty() const { return size_.x == 0; }
    unsigned texture() const { return texture_.name(); }
    glm::ivec2 size() const { return size_; }

    /// By all pictures together. While it stays the same, so does every picture on the screen.
    static std::size_t copiesMade();

    /// Of a point that is 0..1 from the top left.
    glm::ivec2 pixelAt(glm::vec2 share) const;
    /// The square of pixels within `reach` of `centre`, counted from the top left, top row first. Black outside.
    std::vector<Color> read(glm::ivec2 centre, int reach) const;
    /// From a grid of about 40,000 pixels, which is read when this is first asked of a new picture.
    const Histogram& histogram() const;

private:
    /// Leaves the texture bound.
    void renew(glm::ivec2 size, bool willShrink, GLint magnification);
    void attach(GLenum binding, const gl::Framebuffer& framebuffer, unsigned texture) const;

    const gl::Api* gl_;
    gl::Texture texture_;
    gl::Framebuffer framebuffer_;
    glm::ivec2 size_{0};
    mutable std::optional<Histogram> histogram_;
};

}  // namespace scrim::editor
