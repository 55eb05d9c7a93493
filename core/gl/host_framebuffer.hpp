// What a host's framebuffer stores, and how to copy it.
#pragma once

#include <array>

#include "gl/target.hpp"
#include "scrim/view.hpp"

namespace scrim::gl {

/// Of the bound read framebuffer; 0 if nothing is attached there.
GLint attachmentValue(const Api& gl, GLenum attachment, GLenum name);

/// Binds one of the host's framebuffers, for reading and drawing, and answers for it while it stays bound. Colour is
/// that of its first draw buffer. What it finds amiss it throws as a Failure that starts with `label`.
class HostFramebuffer {
public:
    HostFramebuffer(const Api& gl, GLuint name, const char* label);

    bool hasColor() const { return colorValue(GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) != GL_NONE; }
    bool isFloat() const { return colorValue(GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE) == GL_FLOAT; }
    bool isSrgb() const { return colorValue(GL_FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING) == GL_SRGB; }
    bool isMultisampled() const { return gl_.integer(GL_SAMPLES) > 0; }
    /// Whether a shader must itself encode what it writes to a target that the host has described so.
    bool needsEncoding(Encoding stated) const;
    /// Zeros where OpenGL does not tell, as for the default framebuffer.
    std::array<int, 2> colorSize() const { return sizeOf(drawBuffer_); }
    std::array<int, 2> depthSize() const { return sizeOf(GL_DEPTH_ATTACHMENT); }
    GLint depthValue(GLenum name) const { return valueOf(name_ == 0 ? GL_DEPTH : GL_DEPTH_ATTACHMENT, name); }
    /// 0 if it draws to no texture.
    GLuint colorTexture() const;
    /// A blit that resolves samples, or copies depth, needs the very same format at its other end.
    Format colorFormat() const;
    Format depthFormat() const;

    /// To the same place in the bound draw framebuffer: ES resolves samples only between equal rectangles.
    void copy(GLbitfield buffer, int left, int bottom, int right, int top) const;

private:
    bool isCanvas() const { return name_ == 0 && gl_.version().find("WebGL") != std::string::npos; }
    GLint valueOf(GLenum attachment, GLenum name) const { return attachmentValue(gl_, attachment, name); }
    std::array<int, 2> sizeOf(GLenum attachment) const;
    GLint colorValue(GLenum name) const;

    const Api& gl_;
    GLuint name_;
    const char* label_;
    GLenum drawBuffer_ = GL_NONE;
};

/// While it lives, the bound framebuffer draws to its first draw buffer alone, as a G-buffer's needs to.
class FirstDrawBufferOnly {
public:
    FirstDrawBufferOnly(const Api& gl, GLuint framebuffer);
    ~FirstDrawBufferOnly();
    FirstDrawBufferOnly(const FirstDrawBufferOnly&) = delete;
    FirstDrawBufferOnly& operator=(const FirstDrawBufferOnly&) = delete;

private:
    const Api& gl_;
    std::array<GLenum, 16> buffers_{};
    int count_ = 0;
};

}  // namespace scrim::gl
