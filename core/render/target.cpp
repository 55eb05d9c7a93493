#include "render/target.hpp"

#include <scrim/problem.hpp>
#include <utility>

namespace scrim::render {

void throwDriverFailure(const std::string& message) {
    throw Error({{.code = "render-failed", .message = message}});
}

void requireComplete(const gl::Api& gl, glm::ivec2 size) {
    if (gl.CheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE) return;
    gl.BindFramebuffer(GL_FRAMEBUFFER, 0);
    throwDriverFailure("The graphics driver could not make a frame of " + std::to_string(size.x) + "x" +
                       std::to_string(size.y) + " pixels. Try a smaller size, render scale or quality.");
}

void Target::resize(const gl::Api& gl, glm::ivec2 size, GLenum format) {
    if (size == size_) return;
    const bool depth = format == GL_DEPTH_COMPONENT32F;
    const bool whole = format == GL_RGBA32UI;
    const GLenum layout = depth ? GL_DEPTH_COMPONENT : whole ? GL_RGBA_INTEGER : GL_RGBA;
    const GLint filter = depth || whole ? GL_NEAREST : GL_LINEAR;

    size_ = {};  // So that a failure is tried again.
    texture_ = gl::Texture(gl);
    gl.BindTexture(GL_TEXTURE_2D, texture_.name());
    gl.TexImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(format), size.x, size.y, 0, layout,
                  whole ? GL_UNSIGNED_INT : GL_FLOAT, nullptr);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);

    framebuffer_ = gl::Framebuffer(gl);
    gl.BindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    gl.FramebufferTexture2D(GL_FRAMEBUFFER, depth ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                            texture_.name(), 0);
    if (depth) {
        gl.DrawBuffer(GL_NONE);
        gl.ReadBuffer(GL_NONE);
    }
    requireComplete(gl, size);
    size_ = size;
}

void Target::bind(const gl::Api& gl) const {
    gl.BindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    gl.Viewport(0, 0, size_.x, size_.y);
}

void BufferTexture::upload(const gl::Api& gl, std::span<const glm::vec4> texels, GLenum usage) {
    if (texels.empty()) return;
    constexpr std::size_t alwaysAllowed = 65'536;
    if (texels.size() > alwaysAllowed && std::cmp_greater(texels.size(), gl.integer(GL_MAX_TEXTURE_BUFFER_SIZE))) {
        throwDriverFailure("The stage has more morph targets, joints or instances than the graphics driver can index.");
    }
    if (!buffer_) {
        buffer_ = gl::Buffer(gl);
        texture_ = gl::Texture(gl);
    }
    gl.BindBuffer(GL_TEXTURE_BUFFER, buffer_.name());
    gl.BufferData(GL_TEXTURE_BUFFER, static_cast<GLsizeiptr>(texels.size_bytes()), texels.data(), usage);
    gl.BindTexture(GL_TEXTURE_BUFFER, texture_.name());
    gl.TexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, buffer_.name());
}

void BufferTexture::bind(const gl::Api& gl, int unit) const {
    gl.ActiveTexture(GL_TEXTURE0 + unit);
    gl.BindTexture(GL_TEXTURE_BUFFER, texture_.name());
}

}  // namespace scrim::render
