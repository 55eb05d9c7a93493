#pragma once

#include <cstddef>

#include "gl/object.hpp"

namespace scrim::gl {

struct Format {
    GLenum internal = GL_NONE;
    GLenum layout = GL_NONE;
    GLenum type = GL_NONE;
    int bytes = 0;

    bool operator==(const Format&) const = default;
};

/// A colour texture, a depth texture or both, with their framebuffer.
class Target {
public:
    /// Makes it at least this large and binds it for drawing, with the viewport on all of it. Storage that fits, and is
    /// under 1.75 times the area, is kept so that a changing size seldom allocates. Throws Failure.
    void bind(const Api& gl, int width, int height, const Format& color, const Format& depth = {});
    /// Binds it as it is.
    void bind(const Api& gl) const;

    GLuint framebuffer() const { return framebuffer_.name(); }
    GLuint color() const { return color_.name(); }
    GLuint depth() const { return depth_.name(); }
    int width() const { return width_; }
    int height() const { return height_; }
    std::size_t bytes() const;

private:
    void allocate(const Api& gl, int width, int height, const Format& color, const Format& depth);

    Framebuffer framebuffer_;
    Texture color_, depth_;
    Format colorFormat_, depthFormat_;
    int width_ = 0, height_ = 0;
};

}  // namespace scrim::gl
