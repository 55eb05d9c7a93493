#include "post/host_images.hpp"

#include "gl/program.hpp"
#include "post/host_framebuffer.hpp"

namespace scrim::post {
namespace {

bool holdsGamma(const gl::HostFramebuffer& framebuffer, Encoding told) {
    return told == Encoding::Automatic ? !framebuffer.isFloat() : told == Encoding::Gamma;
}

void copyArea(const gl::HostFramebuffer& from, GLbitfield buffer, const Viewport& area) {
    from.copy(buffer, area.x, area.y, area.x + area.width, area.y + area.height);
}

}  // namespace

HostImages::Scene HostImages::scene(const PostFrame& frame) {
    const gl::HostFramebuffer source(gl_, frame.color, "PostFrame::color");
    const bool floats = source.isFloat();
    const Storage storage{.gamma = !source.isSrgb() && holdsGamma(source, frame.encoding), .floats = floats};
    if (frame.colorTexture != 0 && frame.colorTexture != source.colorTexture())
        throw gl::Failure("PostFrame::colorTexture is not the texture that PostFrame::color draws into.");

    // ES filters no floats of 32 bits without an extension, but it converts them as it copies, unless it also resolves.
    gl::Format format = source.colorFormat();
    const bool unfiltered = gl_.isEs() && format.internal == GL_RGBA32F;
    const bool multisampled = source.isMultisampled();
    if (frame.colorTexture != 0 && frame.output != frame.color && !unfiltered && !multisampled)
        return {frame.colorTexture, storage};
    if (unfiltered && !multisampled) format = gl::formats::halfFloats;

    const Viewport& area = frame.viewport;
    colorCopy_.bind(gl_, area.x + area.width, area.y + area.height, format);
    copyArea(source, GL_COLOR_BUFFER_BIT, area);
    return {colorCopy_.color(), storage};
}

GLuint HostImages::depth(const PostFrame& frame) {
    if (frame.depth != 0) {
        if (!gl_.IsTexture(frame.depth)) throw gl::Failure("PostFrame::depth is not a texture.");
        if (frame.depth == frame.colorTexture) throw gl::Failure("PostFrame::depth is the colour texture.");
        return frame.depth;
    }
    const gl::HostFramebuffer source(gl_, frame.depthFramebuffer.value_or(frame.color),
                                     frame.depthFramebuffer ? "PostFrame::depthFramebuffer" : "PostFrame::color");
    const Viewport& area = frame.viewport;
    depthCopy_.bind(gl_, area.x + area.width, area.y + area.height, {}, source.depthFormat());
    copyArea(source, GL_DEPTH_BUFFER_BIT, area);
    return depthCopy_.depth();
}

// ES always encodes what goes into an sRGB format. On the desktop the shader does it, since drivers disagree over
// whether a window's buffer is such a format.
Storage HostImages::output(const PostFrame& frame) const {
    const gl::HostFramebuffer target(gl_, frame.output, "PostFrame::output");
    const bool floats = target.isFloat();
    return {.gamma = !(gl_.isEs() && target.isSrgb()) && holdsGamma(target, frame.outputEncoding), .floats = floats};
}

}  // namespace scrim::post
