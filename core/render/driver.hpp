// Storage that the driver may refuse, and the error that says so.
#pragma once

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>
#include <span>
#include <string>

#include "gl/target.hpp"

namespace scrim::render {

/// Throws scrim::Error for something that the driver would not do.
[[noreturn]] void throwDriverFailure(const std::string& message);

/// Throws unless the bound framebuffer, of that size, can be drawn to.
void requireComplete(const gl::Api& gl, glm::ivec2 size);

/// gl::Target::resize() for a target that holds colour or depth alone. Throws scrim::Error.
void resize(const gl::Api& gl, gl::Target& target, glm::ivec2 size, const gl::Format& format);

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
