#include "render/driver.hpp"

#include <scrim/problem.hpp>
#include <utility>

#include "gl/program.hpp"

namespace scrim::render {
namespace {

[[noreturn]] void throwNoRoom(const gl::Api& gl, glm::ivec2 size) {
    gl.BindFramebuffer(GL_FRAMEBUFFER, 0);
    throwDriverFailure("The graphics driver could not make a frame of " + std::to_string(size.x) + "x" +
                       std::to_string(size.y) + " pixels. Try a smaller size, render scale or quality.");
}

}  // namespace

void throwDriverFailure(const std::string& message) {
    throw Error({{.code = "render-failed", .message = message}});
}

void requireComplete(const gl::Api& gl, glm::ivec2 size) {
    if (gl.CheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) throwNoRoom(gl, size);
}

void resize(const gl::Api& gl, gl::Target& target, glm::ivec2 size, const gl::Format& format) {
    const bool depth = format.layout == GL_DEPTH_COMPONENT;
    try {
        target.resize(gl, size.x, size.y, depth ? gl::Format{} : format, depth ? format : gl::Format{});
    } catch (const gl::Failure&) {
        throwNoRoom(gl, size);
    }
}

void BufferTexture::upload(const gl::Api& gl, std::span<const glm::vec4> texels, GLenum usage) {
    if (texels.empty()) return;
    if (texels.size() > alwaysAllowed && std::cmp_greater(texels.size(), gl.integer(GL_MAX_TEXTURE_BUFFER_SIZE))) {
        throwDriverFailure("The stage has more morph targets, joints or instances than the graphics driver can index.");
    }
    store(gl, std::as_bytes(texels), GL_RGBA32F, usage);
}

void BufferTexture::upload(const gl::Api& gl, std::span<const std::uint16_t> texels) {
    store(gl, std::as_bytes(texels), GL_R16UI, GL_STREAM_DRAW);
}

void BufferTexture::store(const gl::Api& gl, std::span<const std::byte> bytes, GLenum format, GLenum usage) {
    if (!buffer_) {
        buffer_ = gl::Buffer(gl);
        texture_ = gl::Texture(gl);
    }
    gl.BindBuffer(GL_TEXTURE_BUFFER, buffer_.name());
    gl.BufferData(GL_TEXTURE_BUFFER, static_cast<GLsizeiptr>(bytes.size()), bytes.data(), usage);
    gl.BindTexture(GL_TEXTURE_BUFFER, texture_.name());
    gl.TexBuffer(GL_TEXTURE_BUFFER, format, buffer_.name());
}

void BufferTexture::bind(const gl::Api& gl, int unit) const {
    gl.ActiveTexture(GL_TEXTURE0 + unit);
    gl.BindTexture(GL_TEXTURE_BUFFER, texture_.name());
}

}  // namespace scrim::render
