#include "silhouette/host_targets.hpp"

#include <cmath>

#include "gl/program.hpp"

namespace scrim::silhouette {
namespace {

/// Of the bound read framebuffer; 0 if nothing is attached there.
GLint attachmentValue(const gl::Api& gl, GLenum attachment, GLenum name) {
    GLint value = GL_NONE;
    gl.GetFramebufferAttachmentParameteriv(GL_READ_FRAMEBUFFER, attachment, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE,
                                           &value);
    if (value != GL_NONE) gl.GetFramebufferAttachmentParameteriv(GL_READ_FRAMEBUFFER, attachment, name, &value);
    return value;
}

struct DepthFormat {
    gl::Format format;
    float step = 0;
};

/// Of the bound read framebuffer. A blit needs the very same format at its other end.
DepthFormat depthFormatOf(const gl::Api& gl, bool isDefault) {
    const GLenum depth = isDefault ? GL_DEPTH : GL_DEPTH_ATTACHMENT;
    const int bits = attachmentValue(gl, depth, GL_FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE);
    if (bits == 0) throw gl::Failure("The scene's framebuffer has no depth buffer, so nothing can be found hidden.");
    // A canvas's depth is packed with stencil, though WebGL hides a stencil buffer that the page did not ask for.
    const bool isCanvas = isDefault && gl.version().find("WebGL") != std::string::npos;
    const bool stencil =
        isCanvas || attachmentValue(gl, isDefault ? GL_STENCIL : depth, GL_FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE) > 0;
    if (bits == 32 && attachmentValue(gl, depth, GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE) == GL_FLOAT) {
        if (stencil) return {{GL_DEPTH32F_STENCIL8, GL_DEPTH_STENCIL, GL_FLOAT_32_UNSIGNED_INT_24_8_REV, 8}};
        return {{GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT, GL_FLOAT, 4}};
    }
    const float step = std::ldexp(1.0F, -bits);
    if (bits == 16) return {{GL_DEPTH_COMPONENT16, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT, 2}, step};
    if (bits == 32) return {{GL_DEPTH_COMPONENT32, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, 4}, step};
    if (stencil) return {{GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8, 4}, step};
    return {{GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, 4}, step};
}

/// Of the bound read framebuffer's read buffer. Resolving samples needs the very same format too.
gl::Format colorFormatOf(const gl::Api& gl, GLenum buffer) {
    // Desktop OpenGL converts as it resolves, and names the default framebuffer's buffers in another way.
    if (gl.isEs() && attachmentValue(gl, buffer, GL_FRAMEBUFFER_ATTACHMENT_ALPHA_SIZE) == 0) {
        return {GL_RGB8, GL_RGB, GL_UNSIGNED_BYTE, 4};
    }
    return {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, 4};
}

void bindCopy(const gl::Api& gl, gl::Target& copy, const Viewport& viewport, const gl::Format& color,
              const gl::Format& depth) {
    const auto reaching = [](int edge) { return tilesFor(std::max(edge, 1)) * tileSize; };
    copy.bind(gl, reaching(viewport.x + viewport.width), reaching(viewport.y + viewport.height), color, depth);
}

}  // namespace

SceneDepth HostTargets::depth(const Frame& frame, const Rect& area) {
    checkFramebuffer(frame.color, checkedColor_, "Frame::color");
    if (frame.depth != 0) return {frame.depth, stepOfTexture(frame), frame.depthConvention.resolved};

    const GLuint source = frame.depthFramebuffer.value_or(frame.color);
    if (source != frame.color) checkFramebuffer(source, checkedDepth_, "Frame::depthFramebuffer");
    gl_.BindFramebuffer(GL_FRAMEBUFFER, source);
    const bool multisampled = gl_.integer(GL_SAMPLES) > 1;
    const DepthFormat found = depthFormatOf(gl_, source == 0);
    bindCopy(gl_, depthCopy_, frame.viewport, {}, found.format);
    gl_.BindFramebuffer(GL_READ_FRAMEBUFFER, source);
    copy(frame, area, GL_DEPTH_BUFFER_BIT);
    return {depthCopy_.depth(), found.step, multisampled || frame.depthConvention.resolved};
}

// Binding a texture's name by mistake would fail quietly, and the pass would paint into its own targets.
void HostTargets::checkFramebuffer(GLuint name, GLuint& lastChecked, const char* member) const {
    if (name == 0 || name == lastChecked) return;
    if (!gl_.IsFramebuffer(name)) throw gl::Failure(std::string(member) + " is not a framebuffer.");
    lastChecked = name;
}

// ES 3.0 tells a texture's format only through a framebuffer. That can stall, so it is asked only after a change.
float HostTargets::stepOfTexture(const Frame& frame) {
    for (const Probed& known : probed_) {
        if (known.texture == frame.depth && known.viewport == frame.viewport) return known.step;
    }
    if (!gl_.IsTexture(frame.depth)) throw gl::Failure("Frame::depth is not a texture.");
    gl_.BindFramebuffer(GL_READ_FRAMEBUFFER, probe_.name());
    gl_.FramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, frame.depth, 0);
    probed_[1] = probed_[0].texture == frame.depth ? Probed{} : probed_[0];
    probed_[0] = {frame.depth, frame.viewport, depthFormatOf(gl_, false).step};
    gl_.FramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, 0, 0);
    return probed_[0].step;
}

GLuint HostTargets::color(const Frame& frame, const Rect& area) {
    gl_.BindFramebuffer(GL_FRAMEBUFFER, frame.color);
    const GLint drawBuffer = gl_.integer(GL_DRAW_BUFFER0);
    const GLint readBuffer = gl_.integer(GL_READ_BUFFER);
    bindCopy(gl_, colorCopy_, frame.viewport, colorFormatOf(gl_, drawBuffer), {});
    if (readBuffer != drawBuffer) gl_.ReadBuffer(drawBuffer);
    copy(frame, area, GL_COLOR_BUFFER_BIT);
    if (readBuffer != drawBuffer) gl_.ReadBuffer(readBuffer);
    return colorCopy_.color();
}

// ES resolves samples only between equal rectangles.
void HostTargets::copy(const Frame& frame, const Rect& area, GLbitfield buffer) const {
    const Rect r = area.moved(frame.viewport.x, frame.viewport.y);
    gl_.BlitFramebuffer(r.left, r.bottom, r.right, r.top, r.left, r.bottom, r.right, r.top, buffer, GL_NEAREST);
}

FirstDrawBufferOnly::FirstDrawBufferOnly(const gl::Api& gl, GLuint framebuffer) : gl_(gl) {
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

}  // namespace scrim::silhouette
