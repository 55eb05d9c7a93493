// Storage that the driver may refuse, and the error that says so.
#pragma once

#include <cstdint>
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

/// An array that shaders index, free of the limits on uniforms. An upload binds it to the active unit.
class BufferTexture {
public:
    /// Texels, by every driver.
    static constexpr std::size_t alwaysAllowed = 65'536;

    /// Throws scrim::Error if there are more than the driver allows.
    void upload(const gl::Api& gl, std::span<const glm::vec4> texels, GLenum usage);
    /// For one frame. There are at most `alwaysAllowed`.
    void upload(const gl::Api& gl, std::span<const std::uint16_t> texels);
    void bind(const gl::Api& gl, int unit) const;

private:
    void store(const gl::Api& gl, std::span<const std::byte> bytes, GLenum format, GLenum usage);

    gl::Buffer buffer_;
    gl::Texture texture_;
};

}  // namespace scrim::render
