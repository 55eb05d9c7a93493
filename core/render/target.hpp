#pragma once

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>
#include <span>
#include <string>

#include "gl/object.hpp"

namespace scrim::render {

/// Throws scrim::Error for something that the driver would not do.
[[noreturn]] void throwDriverFailure(const std::string& message);

/// Throws unless the bound framebuffer, of that size, can be drawn to.
void requireComplete(const gl::Api& gl, glm::ivec2 size);

/// A texture and the framebuffer that draws into it alone. Colour is filtered, and clamped at the edge.
class Target {
public:
    /// Keeps the texture, and what it holds, unless the size changes. `format` is the same at every call: GL_R8,
    /// GL_RGBA8, GL_RGBA16F, GL_RGBA32UI or GL_DEPTH_COMPONENT32F.
    void resize(const gl::Api& gl, glm::ivec2 size, GLenum format);
    /// For drawing and reading, with the viewport over all of it.
    void bind(const gl::Api& gl) const;

    GLuint texture() const { return texture_.name(); }
    GLuint framebuffer() const { return framebuffer_.name(); }
    glm::ivec2 size() const { return size_; }

private:
    gl::Texture texture_;
    gl::Framebuffer framebuffer_;
    glm::ivec2 size_{0};
};

/// An array that vertex shaders index, free of the limits on uniforms.
class BufferTexture {
public:
    /// Throws scrim::Error if there are more than the driver allows.
    void upload(const gl::Api& gl, std::span<const glm::vec4> texels, GLenum usage);
    void bind(const gl::Api& gl, int unit) const;

private:
    gl::Buffer buffer_;
    gl::Texture texture_;
};

}  // namespace scrim::render
