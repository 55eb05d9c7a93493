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

namespace formats {
inline constexpr Format grey{GL_R8, GL_RED, GL_UNSIGNED_BYTE, 1};
inline constexpr Format bytes{GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, 4};
inline constexpr Format srgb{GL_SRGB8_ALPHA8, GL_RGBA, GL_UNSIGNED_BYTE, 4};
inline constexpr Format halfFloats{GL_RGBA16F, GL_RGBA, GL_HALF_FLOAT, 8};
inline constexpr Format integers{GL_RGBA32UI, GL_RGBA_INTEGER, GL_UNSIGNED_INT, 16};
inline constexpr Format floatDepth{GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT, GL_FLOAT, 4};
}  // namespace formats

/// A colour texture, a depth texture or both, with their framebuffer. Colour that is not integers is filtered, and
/// every texture is clamped at its edge.
class Target {
public:
    /// Makes it at least this large and binds it for drawing, with the viewport on all of it. Its storage is kept
    /// while look::storageSuits(). Throws Failure.
    void bind(const Api& gl, int width, int height, const Format& color, const Format& depth = {});
    /// The same, but exactly this large: for a picture, or what is sampled up to its edge. What it holds is kept
    /// unless the size or a format changes.
    void resize(const Api& gl, int width, int height, const Format& color, const Format& depth = {});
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
