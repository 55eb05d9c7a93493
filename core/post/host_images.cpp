#include "post/host_images.hpp"

#include "gl/host_framebuffer.hpp"
#include "gl/program.hpp"

namespace scrim::post {
namespace {

bool holdsDepth(const gl::HostFramebuffer& framebuffer, GLuint texture) {
    return framebuffer.depthValue(GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) == GL_TEXTURE &&
           static_cast<GLuint>(framebuffer.depthValue(GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME)) == texture;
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
    const Storage storage{.gamma = !source.isSrgb() && source.needsEncoding(frame.encoding), .floats = floats};
    if (frame.colorTexture != 0 && frame.colorTexture != source.colorTexture())
        throw gl::Failure("PostFrame::colorTexture is not the texture that PostFrame::color draws into.");

    // ES filters no floats of 32 bits without an extension, but it converts them as it copies, unless it also resolves.
    const gl::Format format = source.colorFormat();
    const bool unfiltered = gl_.isEs() && format.internal == GL_RGBA32F;
    const bool multisampled = source.isMultisampled();
    SceneFacts facts{.storage = storage,
                     .detachable = frame.colorTexture != 0 && !multisampled,
                     .holdsDepthTexture = holdsDepth(source, frame.depth),
                     .size = source.colorSize()};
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

Storage HostImages::output(const PostFrame& frame) {
    if (output_) return *output_;
    const gl::HostFramebuffer target(gl_, frame.output, "PostFrame::output");
    const bool floats = target.isFloat();
    // The shader's encoding is right whether or not a desktop window converts, which drivers have been wrong about.
    const bool anyWindow = frame.output == 0 && !gl_.isEs() && !floats && frame.outputEncoding == Encoding::Automatic;
    output_ = {.gamma = target.needsEncoding(frame.outputEncoding) || anyWindow, .floats = floats};
    return *output_;
}

}  // namespace scrim::post
