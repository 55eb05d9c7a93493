#include "gl/target.hpp"

#include <string>

#include "gl/program.hpp"
#include "look/storage.hpp"

namespace scrim::gl {
namespace {

Texture attachTexture(const Api& gl, GLenum attachment, const Format& format, int width, int height) {
    if (format.internal == GL_NONE) return {};
    // The unit is the host's, and its twins may be about to sample it.
    const GLint bound = gl.integer(GL_TEXTURE_BINDING_2D);
    Texture texture(gl);
    gl.BindTexture(GL_TEXTURE_2D, texture.name());
    const bool filtered = format.layout == GL_RED || format.layout == GL_RGB || format.layout == GL_RGBA;
    for (const GLenum name : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        gl.TexParameteri(GL_TEXTURE_2D, name, filtered ? GL_LINEAR : GL_NEAREST);
    for (const GLenum name : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        gl.TexParameteri(GL_TEXTURE_2D, name, GL_CLAMP_TO_EDGE);
    gl.TexImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(format.internal), width, height, 0, format.layout, format.type,
                  nullptr);
    gl.FramebufferTexture2D(GL_DRAW_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture.name(), 0);
    gl.BindTexture(GL_TEXTURE_2D, bound);
    return texture;
}

}  // namespace

void Target::bind(const Api& gl, int width, int height, const Format& color, const Format& depth) {
    const bool fits = look::storageSuits(width_, height_, width, height);
    if (!fits || color != colorFormat_ || depth != depthFormat_) allocate(gl, width, height, color, depth);
    bind(gl);
}

void Target::resize(const Api& gl, int width, int height, const Format& color, const Format& depth) {
    if (width != width_ || height != height_) *this = {};
    bind(gl, width, height, color, depth);
}

void Target::bind(const Api& gl) const {
    gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer_.name());
    gl.Viewport(0, 0, width_, height_);
}

void Target::allocate(const Api& gl, int width, int height, const Format& color, const Format& depth) {
    *this = {};
    const auto refusal = [&](const char* why) {
        return Failure("No room for a target of " + std::to_string(width) + " x " + std::to_string(height) + ": " +
                       why);
    };
    const GLint limit = gl.integer(GL_MAX_TEXTURE_SIZE);
    if (width > limit || height > limit) throw refusal("it is larger than this context's textures can be.");

    framebuffer_ = Framebuffer(gl);
    gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer_.name());
    gl.BindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    color_ = attachTexture(gl, GL_COLOR_ATTACHMENT0, color, width, height);
    const GLenum depthAttachment = depth.layout == GL_DEPTH_STENCIL ? GL_DEPTH_STENCIL_ATTACHMENT : GL_DEPTH_ATTACHMENT;
    depth_ = attachTexture(gl, depthAttachment, depth, width, height);
    if (!color_) {
        // OpenGL 3.3 counts a framebuffer incomplete whose draw or read buffer is missing.
        const GLenum none = GL_NONE;
        gl.DrawBuffers(1, &none);
        gl.BindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.name());
        gl.ReadBuffer(none);
    }
    if (gl.CheckFramebufferStatus(GL_DRAW_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw refusal("the GPU is out of memory, or the context is lost.");
    }
    width_ = width;
    height_ = height;
    colorFormat_ = color;
    depthFormat_ = depth;
}

std::size_t Target::bytes() const {
    return static_cast<std::size_t>(width_) * height_ * (colorFormat_.bytes + depthFormat_.bytes);
}

}  // namespace scrim::gl
