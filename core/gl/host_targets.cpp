#include "gl/host_targets.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "gl/program.hpp"

namespace scrim::gl {
namespace {

float stepOf(int bits, GLint componentType) {
    return componentType == GL_FLOAT ? 0 : std::ldexp(1.0F, -bits);
}

}  // namespace

HostTargets::HostTargets(const Api& gl, const char* frameType)
    : gl_(gl),
      frameType_(frameType),
      color_(gl, frameType, "color"),
      depthApart_(gl, frameType, "depthFramebuffer"),
      probe_(gl) {}

// A name says nothing of what is behind it now, since GL hands out a deleted object's name again.
bool HostTargets::startFrame(const Names& names, bool unchanged, const Viewport& viewport, Mode mode) {
    const bool outgrown = size_ && (*size_)[0] != 0 && viewport != viewport_ &&
                          (viewport.x + viewport.width > (*size_)[0] || viewport.y + viewport.height > (*size_)[1]);
    if (names != names_ || outgrown || (!unchanged && mode == Mode::Development)) size_.reset();
    viewport_ = viewport;
    if (unchanged && names == names_ && !outgrown) return false;
    names_ = names;
    color_.become(names.color);
    depthApart_.become(names.depthFramebuffer);
    depthStep_.reset();
    return true;
}

float HostTargets::depthStep() {
    if (names_.depthTexture != 0) return depthStep_ ? *depthStep_ : depthStep_.emplace(askOfDepthTexture());
    const GLenum type = depthBuffer().depthFormat().type;
    if (type == GL_FLOAT || type == GL_FLOAT_32_UNSIGNED_INT_24_8_REV) return 0;
    return stepOf(depthBuffer().depthValue(GL_FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE), type);
}

float HostTargets::askOfDepthTexture() {
    const auto fail = [this](const char* fault) { throw Failure(std::string(frameType_) + fault); };
    if (!gl_.IsTexture(names_.depthTexture)) fail("depth is not a texture.");
    std::array<int, 2> bitsAndType{};
    if (gl_.GetTexLevelParameteriv) {
        bitsAndType = valuesOf(names_.depthTexture, GL_TEXTURE_DEPTH_SIZE, GL_TEXTURE_DEPTH_TYPE);
    } else {
        // ES 3.0 tells a texture's format only through a framebuffer.
        gl_.BindFramebuffer(GL_READ_FRAMEBUFFER, probe_.name());
        gl_.FramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, names_.depthTexture, 0);
        const auto value = [this](GLenum name) {
            GLint result = 0;
            gl_.GetFramebufferAttachmentParameteriv(GL_READ_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, name, &result);
            return result;
        };
        if (value(GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) != GL_NONE)
            bitsAndType = {value(GL_FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE),
                           value(GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE)};
        gl_.FramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, 0, 0);
    }
    if (bitsAndType[0] == 0) fail("depth is a colour texture, or an empty one. It must have a depth format.");
    return stepOf(bitsAndType[0], bitsAndType[1]);
}

std::array<int, 2> HostTargets::valuesOf(GLuint texture, GLenum first, GLenum second) const {
    std::array<int, 2> values{};
    if (!gl_.GetTexLevelParameteriv) return values;
    const GLint bound = gl_.integer(GL_TEXTURE_BINDING_2D);
    gl_.BindTexture(GL_TEXTURE_2D, texture);
    gl_.GetTexLevelParameteriv(GL_TEXTURE_2D, 0, first, &values[0]);
    gl_.GetTexLevelParameteriv(GL_TEXTURE_2D, 0, second, &values[1]);
    gl_.BindTexture(GL_TEXTURE_2D, bound);
    return values;
}

std::array<int, 2> HostTargets::size(bool withDepth) {
    if (size_) return *size_;
    std::array<int, 2> color = color_.colorSize();
    if (color[0] == 0 && names_.colorTexture != 0) color = sizeOf(names_.colorTexture);
    if (!withDepth) return size_.emplace(color);
    const std::array<int, 2> depth = names_.depthTexture != 0 ? sizeOf(names_.depthTexture) : depthBuffer().depthSize();
    if (color[0] == 0 || depth[0] == 0) return size_.emplace(std::max(color, depth));
    return size_.emplace(std::array{std::min(color[0], depth[0]), std::min(color[1], depth[1])});
}

GLuint HostTargets::copyOfColor(const Format& format, const Viewport& area, std::array<int, 2> room) {
    color_.copyColor(colorCopy_, format, area, room);
    return colorCopy_.color();
}

GLuint HostTargets::copyOfDepth(const Viewport& area, std::array<int, 2> room) {
    depthBuffer().copyDepth(depthCopy_, area, room);
    return depthCopy_.depth();
}

}  // namespace scrim::gl
