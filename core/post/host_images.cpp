#include "post/host_images.hpp"

#include "gl/host_framebuffer.hpp"
#include "gl/program.hpp"

namespace scrim::post {
namespace {

bool holdsGamma(const gl::HostFramebuffer& framebuffer, Encoding told) {
    return told == Encoding::Automatic ? !framebuffer.isFloat() : told == Encoding::Gamma;
}

bool isDepthOfBound(const gl::Api& gl, GLuint framebuffer, GLuint texture) {
    const auto value = [&](GLenum name) {
        GLint result = 0;
        gl.GetFramebufferAttachmentParameteriv(GL_READ_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, name, &result);
        return static_cast<GLuint>(result);
    };
    return framebuffer != 0 && value(GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) == GL_TEXTURE &&
           value(GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME) == texture;
}

void copyArea(const gl::HostFramebuffer& from, GLbitfield buffer, const Viewport& area) {
    from.copy(buffer, area.x, area.y, area.x + area.width, area.y + area.height);
}

}  // namespace

// A name says nothing of what is behind it now, since GL hands out a deleted object's name again.
void HostImages::startFrame(const PostFrame& frame) {
    const Names names{frame.color,  frame.colorTexture,  frame.encoding, frame.depth, frame.depthFramebuffer,
                      frame.output, frame.outputEncoding};
    if (frame.targetsUnchanged && names == names_) return;
    names_ = names;
    scene_.reset();
    depthFormat_.reset();
    output_.reset();
}

HostImages::SceneFacts HostImages::askOfScene(const PostFrame& frame) const {
    const gl::HostFramebuffer source(gl_, frame.color, "PostFrame::color");
    const bool floats = source.isFloat();
    const Storage storage{.gamma = !source.isSrgb() && holdsGamma(source, frame.encoding), .floats = floats};
    if (frame.colorTexture != 0 && frame.colorTexture != source.colorTexture())
        throw gl::Failure("PostFrame::colorTexture is not the texture that PostFrame::color draws into.");

    // ES filters no floats of 32 bits without an extension, but it converts them as it copies, unless it also resolves.
    const gl::Format format = source.colorFormat();
    const bool unfiltered = gl_.isEs() && format.internal == GL_RGBA32F;
    const bool multisampled = source.isMultisampled();
    SceneFacts facts{.storage = storage,
                     .detachable = frame.colorTexture != 0 && !multisampled,
                     .holdsDepthTexture = frame.depth != 0 && isDepthOfBound(gl_, frame.color, frame.depth)};
    if (!facts.detachable || frame.output == frame.color || unfiltered)
        facts.copyFormat = unfiltered && !multisampled ? gl::formats::halfFloats : format;
    return facts;
}

HostImages::Scene HostImages::scene(const PostFrame& frame) {
    if (!scene_) scene_ = askOfScene(frame);
    if (!scene_->copyFormat) return {frame.colorTexture, scene_->storage, scene_->detachable};
    const gl::HostFramebuffer source(gl_, frame.color, "PostFrame::color");
    const Viewport& area = frame.viewport;
    colorCopy_.bind(gl_, area.x + area.width, area.y + area.height, *scene_->copyFormat);
    copyArea(source, GL_COLOR_BUFFER_BIT, area);
    return {colorCopy_.color(), scene_->storage, scene_->detachable};
}

GLuint HostImages::depth(const PostFrame& frame) {
    if (frame.depth != 0) {
        if (!gl_.IsTexture(frame.depth)) throw gl::Failure("PostFrame::depth is not a texture.");
        if (frame.depth == frame.colorTexture) throw gl::Failure("PostFrame::depth is the colour texture.");
        if (scene_ && (scene_->detachable || !scene_->holdsDepthTexture)) return frame.depth;
    }
    const bool apart = frame.depth == 0 && frame.depthFramebuffer;
    const gl::HostFramebuffer source(gl_, apart ? *frame.depthFramebuffer : frame.color,
                                     apart ? "PostFrame::depthFramebuffer" : "PostFrame::color");
    const Viewport& area = frame.viewport;
    if (!depthFormat_) depthFormat_ = source.depthFormat();
    depthCopy_.bind(gl_, area.x + area.width, area.y + area.height, {}, *depthFormat_);
    copyArea(source, GL_DEPTH_BUFFER_BIT, area);
    return depthCopy_.depth();
}

// ES always encodes what goes into an sRGB format. On the desktop the shader does it, since drivers disagree over
// whether a window's buffer is such a format.
Storage HostImages::output(const PostFrame& frame) {
    if (output_) return *output_;
    const gl::HostFramebuffer target(gl_, frame.output, "PostFrame::output");
    const bool floats = target.isFloat();
    output_ = {.gamma = !(gl_.isEs() && target.isSrgb()) && holdsGamma(target, frame.outputEncoding), .floats = floats};
    return *output_;
}

}  // namespace scrim::post
