#include "gl/host_framebuffer.hpp"

#include <algorithm>
#include <string>

#include "gl/program.hpp"

namespace scrim::gl {
namespace {

bool isFirefox(const Api& gl) {
    const GLubyte* vendor = gl.GetString(GL_VENDOR);
    return vendor && std::string_view(reinterpret_cast<const char*>(vendor)) == "Mozilla";
}

}  // namespace

// Binding a texture's name by mistake would fail quietly, and leave another framebuffer bound.
HostFramebuffer::HostFramebuffer(const Api& gl, GLuint name, const char* label) : gl_(gl), name_(name), label_(label) {
    if (name != 0 && !gl.IsFramebuffer(name)) throw Failure(std::string(label) + " is not a framebuffer.");
    gl.BindFramebuffer(GL_FRAMEBUFFER, name);
    drawBuffer_ = gl.integer(GL_DRAW_BUFFER0);
}

GLint attachmentValue(const Api& gl, GLenum attachment, GLenum name) {
    GLint value = GL_NONE;
    gl.GetFramebufferAttachmentParameteriv(GL_READ_FRAMEBUFFER, attachment, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE,
                                           &value);
    if (value != GL_NONE) gl.GetFramebufferAttachmentParameteriv(GL_READ_FRAMEBUFFER, attachment, name, &value);
    return value;
}

bool HostFramebuffer::needsEncoding(Encoding stated) const {
    if (stated == Encoding::Linear) return false;
    // Desktop drivers have been wrong about whether a window converts, so there the host's word counts.
    if (stated == Encoding::Gamma) return (name_ == 0 && !gl_.isEs()) || !isSrgb();
    return !isFloat() && !isSrgb();
}

std::array<int, 2> HostFramebuffer::sizeOf(GLenum attachment) const {
    std::array<int, 2> size{};
    if (name_ == 0 || attachment == GL_NONE) return size;
    const GLint object = valueOf(attachment, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME);
    const GLint type = valueOf(attachment, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE);
    if (type == GL_RENDERBUFFER) {
        const GLint bound = gl_.integer(GL_RENDERBUFFER_BINDING);
        gl_.BindRenderbuffer(GL_RENDERBUFFER, object);
        gl_.GetRenderbufferParameteriv(GL_RENDERBUFFER, GL_RENDERBUFFER_WIDTH, &size[0]);
        gl_.GetRenderbufferParameteriv(GL_RENDERBUFFER, GL_RENDERBUFFER_HEIGHT, &size[1]);
        gl_.BindRenderbuffer(GL_RENDERBUFFER, bound);
    } else if (type == GL_TEXTURE && gl_.GetTextureLevelParameteriv) {
        // Without this call a texture must be bound to be asked, and nothing tells which kind of texture it is.
        const GLint level = valueOf(attachment, GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_LEVEL);
        gl_.GetTextureLevelParameteriv(object, level, GL_TEXTURE_WIDTH, &size[0]);
        gl_.GetTextureLevelParameteriv(object, level, GL_TEXTURE_HEIGHT, &size[1]);
    }
    return size;
}

GLint HostFramebuffer::colorValue(GLenum name) const {
    GLenum attachment = drawBuffer_;
    // Desktop OpenGL answers for one eye's buffer only.
    if (!gl_.isEs() && attachment == GL_BACK) attachment = GL_BACK_LEFT;
    if (!gl_.isEs() && attachment == GL_FRONT) attachment = GL_FRONT_LEFT;
    const GLint value = attachment == GL_NONE ? 0 : valueOf(attachment, name);
    if (value == 0 && name == GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE)
        throw Failure(std::string(label_) + " has no colour buffer to draw to.");
    return value;
}

GLuint HostFramebuffer::colorTexture() const {
    if (colorValue(GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) != GL_TEXTURE) return 0;
    return colorValue(GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME);
}

Format HostFramebuffer::colorFormat() const {
    const int red = colorValue(GL_FRAMEBUFFER_ATTACHMENT_RED_SIZE);
    // Firefox raises an error when it is asked the other way about a canvas that has no alpha.
    const bool alpha = (isCanvas() ? gl_.integer(GL_ALPHA_BITS) : colorValue(GL_FRAMEBUFFER_ATTACHMENT_ALPHA_SIZE)) > 0;
    if (isFloat()) {
        if (red == 11) return {GL_R11F_G11F_B10F, GL_RGB, GL_HALF_FLOAT, 4};
        if (!alpha && !gl_.isEs())
            return {red == 32 ? GLenum{GL_RGB32F} : GLenum{GL_RGB16F}, GL_RGB, GL_FLOAT, red / 2};
        return red == 32 ? Format{GL_RGBA32F, GL_RGBA, GL_FLOAT, 16} : formats::halfFloats;
    }
    if (isSrgb()) return formats::srgb;
    if (red == 16) return {GL_RGBA16, GL_RGBA, GL_UNSIGNED_SHORT, 8};
    if (red == 10) return {GL_RGB10_A2, GL_RGBA, GL_UNSIGNED_INT_2_10_10_10_REV, 4};
    if (red == 5 && alpha) return {GL_RGB5_A1, GL_RGBA, GL_UNSIGNED_BYTE, 2};
    if (red == 5) return {GL_RGB565, GL_RGB, GL_UNSIGNED_BYTE, 2};
    if (red == 4) return {GL_RGBA4, GL_RGBA, GL_UNSIGNED_BYTE, 2};
    return alpha ? formats::bytes : Format{GL_RGB8, GL_RGB, GL_UNSIGNED_BYTE, 4};
}

Format HostFramebuffer::depthFormat() const {
    const bool isDefault = name_ == 0;
    const GLenum depth = isDefault ? GL_DEPTH : GL_DEPTH_ATTACHMENT;
    const int bits = valueOf(depth, GL_FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE);
    if (bits == 0) throw Failure(std::string(label_) + " has no depth buffer.");
    const bool showsStencil = valueOf(isDefault ? GL_STENCIL : depth, GL_FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE) > 0;
    // A canvas's depth is packed with stencil, though WebGL hides a stencil buffer that the page did not ask for.
    // Firefox then refuses to copy it, into any format.
    if (isCanvas() && !showsStencil && isFirefox(gl_)) {
        throw Failure(std::string(label_) +
                      " is a canvas whose depth Firefox cannot read. Create its context with `stencil: true`.");
    }
    const bool stencil = showsStencil || isCanvas();
    if (bits == 32 && valueOf(depth, GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE) == GL_FLOAT) {
        return stencil ? Format{GL_DEPTH32F_STENCIL8, GL_DEPTH_STENCIL, GL_FLOAT_32_UNSIGNED_INT_24_8_REV, 8}
                       : formats::floatDepth;
    }
    if (bits == 16) return {GL_DEPTH_COMPONENT16, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT, 2};
    if (bits == 32) return {GL_DEPTH_COMPONENT32, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, 4};
    if (stencil) return {GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8, 4};
    return {GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, 4};
}

void HostFramebuffer::copy(GLbitfield buffer, int left, int bottom, int right, int top) const {
    gl_.BindFramebuffer(GL_READ_FRAMEBUFFER, name_);
    const GLenum readBuffer = buffer == GL_COLOR_BUFFER_BIT ? gl_.integer(GL_READ_BUFFER) : drawBuffer_;
    if (readBuffer != drawBuffer_) gl_.ReadBuffer(drawBuffer_);
    gl_.BlitFramebuffer(left, bottom, right, top, left, bottom, right, top, buffer, GL_NEAREST);
    if (readBuffer != drawBuffer_) gl_.ReadBuffer(readBuffer);
}

FirstDrawBufferOnly::FirstDrawBufferOnly(const Api& gl, GLuint framebuffer) : gl_(gl) {
    if (framebuffer == 0) return;
    const int limit = std::min<int>(gl.integer(GL_MAX_DRAW_BUFFERS), buffers_.size());
    for (int i = 0; i < limit; ++i) {
        buffers_[i] = gl.integer(GL_DRAW_BUFFER0 + i);
        if (buffers_[i] != GL_NONE) count_ = i + 1;
    }
    if (count_ > 1) gl.DrawBuffers(1, buffers_.data());
}

FirstDrawBufferOnly::~FirstDrawBufferOnly() {
    if (count_ > 1) gl_.DrawBuffers(count_, buffers_.data());
}

}  // namespace scrim::gl
