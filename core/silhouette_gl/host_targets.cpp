#include "silhouette_gl/host_targets.hpp"

#include <cmath>

#include "gl/program.hpp"

namespace scrim::silhouette {
namespace {

float stepOf(int bits, GLint componentType) {
    return componentType == GL_FLOAT ? 0 : std::ldexp(1.0F, -bits);
}

}  // namespace

// A name says nothing of what is behind it now, since GL hands out a deleted object's name again.
Targets HostTargets::describe(const Frame& frame) {
    const Names names{frame.color, frame.depth, frame.depthFramebuffer.value_or(frame.color), frame.encoding};
    if (described_ && frame.targetsUnchanged && names == names_) return targets_;
    described_ = false;
    names_ = names;
    targets_ = {};
    describeColor();
    if (frame.depth != 0) {
        describeDepthTexture();
    } else {
        describeDepthBuffer();
    }
    described_ = true;
    return targets_;
}

void HostTargets::describeColor() {
    const gl::HostFramebuffer target(gl_, names_.color, "Frame::color");
    // A host that only steps the rails may have no colour buffer.
    if (!target.hasColor()) return;
    targets_.gamma = target.needsEncoding(names_.encoding);
    if (targets_.gamma) colorFormat_ = target.colorFormat();
    limitTo(target.colorSize());
}

void HostTargets::describeDepthTexture() {
    const GLuint texture = names_.depthTexture;
    if (!gl_.IsTexture(texture)) throw gl::Failure("Frame::depth is not a texture.");
    GLint bits = 0, type = GL_NONE;
    if (gl_.GetTexLevelParameteriv) {
        const GLint bound = gl_.integer(GL_TEXTURE_BINDING_2D);
        gl_.BindTexture(GL_TEXTURE_2D, texture);
        const auto value = [&](GLenum name) {
            GLint result = 0;
            gl_.GetTexLevelParameteriv(GL_TEXTURE_2D, 0, name, &result);
            return result;
        };
        bits = value(GL_TEXTURE_DEPTH_SIZE);
        type = value(GL_TEXTURE_DEPTH_TYPE);
        limitTo({value(GL_TEXTURE_WIDTH), value(GL_TEXTURE_HEIGHT)});
        gl_.BindTexture(GL_TEXTURE_2D, bound);
    } else {
        // ES 3.0 tells a texture's format only through a framebuffer.
        gl_.BindFramebuffer(GL_READ_FRAMEBUFFER, probe_.name());
        gl_.FramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, texture, 0);
        bits = gl::attachmentValue(gl_, GL_DEPTH_ATTACHMENT, GL_FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE);
        type = gl::attachmentValue(gl_, GL_DEPTH_ATTACHMENT, GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE);
        gl_.FramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, 0, 0);
    }
    if (bits == 0) throw gl::Failure("Frame::depth is a colour texture, or an empty one. It must have a depth format.");
    targets_.depthStep = stepOf(bits, type);
}

void HostTargets::describeDepthBuffer() {
    const gl::HostFramebuffer source(
        gl_, names_.depthFramebuffer,
        names_.depthFramebuffer == names_.color ? "Frame::color" : "Frame::depthFramebuffer");
    depthFormat_ = source.depthFormat();
    targets_.multisampled = source.isMultisampled();
    targets_.depthStep = stepOf(source.depthValue(GL_FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE),
                                source.depthValue(GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE));
    limitTo(source.depthSize());
}

void HostTargets::limitTo(std::array<int, 2> size) {
    if (size[0] == 0) return;
    targets_.height = targets_.width == 0 ? size[1] : std::min(targets_.height, size[1]);
    targets_.width = targets_.width == 0 ? size[0] : std::min(targets_.width, size[0]);
}

GLuint HostTargets::depth(const Plan& plan, const Round& round) {
    if (names_.depthTexture != 0) return names_.depthTexture;
    copy({gl_, names_.depthFramebuffer, "The scene's framebuffer"}, GL_DEPTH_BUFFER_BIT, depthCopy_, plan, round);
    return depthCopy_.depth();
}

GLuint HostTargets::color(const Plan& plan, const Round& round) {
    copy({gl_, names_.color, "Frame::color"}, GL_COLOR_BUFFER_BIT, colorCopy_, plan, round);
    return colorCopy_.color();
}

void HostTargets::copy(const gl::HostFramebuffer& source, GLbitfield buffer, gl::Target& copy, const Plan& plan,
                       const Round& round) const {
    const Viewport& viewport = plan.viewport;
    const Rect whole = Rect{0, 0, viewport.x + viewport.width, viewport.y + viewport.height}.toTiles().toPixels();
    const bool isColor = buffer == GL_COLOR_BUFFER_BIT;
    copy.bind(gl_, whole.right, whole.top, isColor ? colorFormat_ : gl::Format{},
              isColor ? gl::Format{} : depthFormat_);
    const Rect area = round.pixels().moved(viewport.x, viewport.y);
    source.copy(buffer, area.left, area.bottom, area.right, area.top);
}

}  // namespace scrim::silhouette
