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

void HostFramebuffer::become(GLuint name) {
    name_ = name;
    exists_ = false;
    answered_ = 0;
}

// The host may mend it and still say that nothing has changed.
void HostFramebuffer::fail(const char* fault) {
    become(name_);
    throw Failure(std::string(frameType_) + member_ + fault);
}

// Binding a texture's name by mistake would fail quietly, and leave another framebuffer bound. Questions go by the draw
// binding alone, since changing the read one and changing it back costs a GPU as much as two changes of target.
void HostFramebuffer::bind() {
    if (!exists_ && name_ != 0 && !gl_.IsFramebuffer(name_)) fail(" is not a framebuffer.");
    exists_ = true;
    gl_.BindFramebuffer(GL_DRAW_FRAMEBUFFER, name_);
}

GLint HostFramebuffer::answer(GLenum attachment, GLenum name) {
    for (const Answer& known : std::span(answers_).first(answered_)) {
        if (known.attachment == attachment && known.name == name) return known.value;
    }
    bind();
    GLint value = 0;
    if (attachment == GL_NONE) {
        value = gl_.integer(name);
    } else {
        gl_.GetFramebufferAttachmentParameteriv(GL_DRAW_FRAMEBUFFER, attachment, name, &value);
    }
    answers_.at(answered_++) = {attachment, name, value};
    return value;
}

GLint HostFramebuffer::valueOf(GLenum attachment, GLenum name) {
    if (attachment == GL_NONE || answer(attachment, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) == GL_NONE) return 0;
    return answer(attachment, name);
}

GLenum HostFramebuffer::colorAttachment() {
    const GLenum drawBuffer = answer(GL_NONE, GL_DRAW_BUFFER0);
    // Desktop OpenGL answers for one eye's buffer only.
    if (!gl_.isEs() && drawBuffer == GL_BACK) return GL_BACK_LEFT;
    if (!gl_.isEs() && drawBuffer == GL_FRONT) return GL_FRONT_LEFT;
    return drawBuffer;
}

bool HostFramebuffer::isFloat() {
    const GLint type = colorValue(GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE);
    if (type == GL_NONE) fail(" has no colour buffer to draw to.");
    return type == GL_FLOAT;
}

bool HostFramebuffer::needsEncoding(Encoding stated) {
    if (stated == Encoding::Linear) return false;
    // Desktop drivers have been wrong about whether a window converts, so there the host's word counts.
    if (stated == Encoding::Gamma) return (name_ == 0 && !gl_.isEs()) || !isSrgb();
    return !isFloat() && !isSrgb();
}

std::array<int, 2> HostFramebuffer::sizeOf(GLenum attachment) {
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

GLuint HostFramebuffer::textureAt(GLenum attachment) {
    if (valueOf(attachment, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) != GL_TEXTURE) return 0;
    return valueOf(attachment, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME);
}

Format HostFramebuffer::colorFormat() {
    const int red = colorValue(GL_FRAMEBUFFER_ATTACHMENT_RED_SIZE);
    // Firefox raises an error when it is asked the other way about a canvas that has no alpha.
    const bool alpha =
        (isCanvas() ? answer(GL_NONE, GL_ALPHA_BITS) : colorValue(GL_FRAMEBUFFER_ATTACHMENT_ALPHA_SIZE)) > 0;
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

Format HostFramebuffer::depthFormat() {
    const GLenum depth = depthAttachment();
    const int bits = valueOf(depth, GL_FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE);
    if (bits == 0) fail(" has no depth buffer.");
    const bool showsStencil = valueOf(name_ == 0 ? GL_STENCIL : depth, GL_FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE) > 0;
    // A canvas's depth is packed with stencil, though WebGL hides a stencil buffer that the page did not ask for.
    // Firefox then refuses to copy it, into any format.
    if (isCanvas() && !showsStencil && isFirefox(gl_))
        fail(" is a canvas whose depth Firefox cannot read. Create its context with `stencil: true`.");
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

void HostFramebuffer::copyColor(Target& copy, const Format& format, const Viewport& area, std::array<int, 2> room) {
    // Asked anew, since a host that vouches for its formats may still take turns between two attachments.
    bind();
    gl_.BindFramebuffer(GL_READ_FRAMEBUFFER, name_);
    const GLenum drawBuffer = gl_.integer(GL_DRAW_BUFFER0), readBuffer = gl_.integer(GL_READ_BUFFER);
    copy.bind(gl_, room[0], room[1], format);
    gl_.BindFramebuffer(GL_READ_FRAMEBUFFER, name_);
    if (readBuffer != drawBuffer) gl_.ReadBuffer(drawBuffer);
    blit(GL_COLOR_BUFFER_BIT, area);
    if (readBuffer != drawBuffer) gl_.ReadBuffer(readBuffer);
}

void HostFramebuffer::copyDepth(Target& copy, const Viewport& area, std::array<int, 2> room) {
    copy.bind(gl_, room[0], room[1], {}, depthFormat());
    gl_.BindFramebuffer(GL_READ_FRAMEBUFFER, name_);
    blit(GL_DEPTH_BUFFER_BIT, area);
}

void HostFramebuffer::blit(GLbitfield buffer, const Viewport& area) const {
    const int right = area.x + area.width, top = area.y + area.height;
    gl_.BlitFramebuffer(area.x, area.y, right, top, area.x, area.y, right, top, buffer, GL_NEAREST);
}

FirstDrawBufferOnly::FirstDrawBufferOnly(const Api& gl, GLuint framebuffer) : gl_(gl) {
    if (framebuffer == 0) return;
    const int limit = std::min<int>(gl.maxDrawBuffers(), buffers_.size());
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
