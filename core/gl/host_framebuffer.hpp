// What a host's framebuffer stores, and how to copy it.
#pragma once

#include <array>

#include "gl/target.hpp"
#include "scrim/view.hpp"

namespace scrim::gl {

/// One of the host's framebuffers. Colour is that of its first draw buffer. Each thing is asked of OpenGL once, when it
/// is first needed, which binds the framebuffer for reading and drawing. What is amiss it throws as a Failure.
class HostFramebuffer {
public:
    /// A Failure starts with `frameType` and `member`: "Frame::" and "color".
    HostFramebuffer(const Api& gl, const char* frameType, const char* member)
        : gl_(gl), frameType_(frameType), member_(member) {}

    /// Forgets every answer. It is framebuffer 0 until this is called.
    void become(GLuint name);
    GLuint name() const { return name_; }

    bool hasColor() { return valueOf(colorAttachment(), GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) != GL_NONE; }
    bool isFloat();
    bool isSrgb() { return !isFloat() && colorValue(GL_FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING) == GL_SRGB; }
    bool isMultisampled() { return answer(GL_NONE, GL_SAMPLES) > 0; }
    /// Whether a shader must itself encode what it writes to a target that the host has described so.
    bool needsEncoding(Encoding stated);
    /// Zeros where OpenGL does not tell, as for the default framebuffer. These two are asked at every call.
    std::array<int, 2> colorSize() { return sizeOf(colorAttachment()); }
    std::array<int, 2> depthSize() { return sizeOf(depthAttachment()); }
    GLint depthValue(GLenum name) { return valueOf(depthAttachment(), name); }
    /// 0 if what is there is no texture.
    GLuint colorTexture() { return textureAt(colorAttachment()); }
    GLuint depthTexture() { return textureAt(depthAttachment()); }
    /// A blit that resolves samples, or copies depth, needs the very same format at its other end.
    Format colorFormat();
    Format depthFormat();

    /// Makes `copy` at least `room` large and leaves it bound, with `area` in the same place: ES resolves samples only
    /// between equal rectangles.
    void copyColor(Target& copy, const Format& format, const Viewport& area, std::array<int, 2> room);
    void copyDepth(Target& copy, const Viewport& area, std::array<int, 2> room);

private:
    struct Answer {
        GLenum attachment = GL_NONE;  ///< GL_NONE for what is true of the whole framebuffer.
        GLenum name = GL_NONE;
        GLint value = 0;
    };

    void bind();
    [[noreturn]] void fail(const char* fault);
    GLint answer(GLenum attachment, GLenum name);
    /// 0 if nothing is attached there.
    GLint valueOf(GLenum attachment, GLenum name);
    GLint colorValue(GLenum name) { return valueOf(colorAttachment(), name); }
    GLenum colorAttachment();
    GLenum depthAttachment() const { return name_ == 0 ? GL_DEPTH : GL_DEPTH_ATTACHMENT; }
    GLuint textureAt(GLenum attachment);
    std::array<int, 2> sizeOf(GLenum attachment);
    bool isCanvas() const { return name_ == 0 && gl_.version().find("WebGL") != std::string::npos; }
    void blit(GLbitfield buffer, const Viewport& area) const;

    const Api& gl_;
    const char* frameType_;
    const char* member_;
    GLuint name_ = 0;
    bool exists_ = false;
    std::array<Answer, 20> answers_;  ///< Room for all that this class asks.
    std::size_t answered_ = 0;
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
