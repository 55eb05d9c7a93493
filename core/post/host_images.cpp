#include "post/host_images.hpp"

#include "gl/program.hpp"

namespace scrim::post {
namespace {

std::array<int, 2> farCornerOf(const Viewport& area) {
    return {area.x + area.width, area.y + area.height};
}

}  // namespace

void HostImages::startFrame(const PostFrame& frame, Mode mode) {
    // A depth texture is copied only where the scene's framebuffer holds it.
    const GLuint depthFramebuffer = frame.depth == 0 ? frame.depthFramebuffer.value_or(frame.color) : frame.color;
    const bool unchanged = frame.targetsUnchanged && frame.output == output_.name();
    if (host_.startFrame({frame.color, frame.colorTexture, frame.depth, depthFramebuffer}, unchanged, frame.viewport,
                         mode))
        output_.become(frame.output);
}

HostImages::Scene HostImages::scene(const PostFrame& frame) {
    gl::HostFramebuffer& source = host_.color();
    const Storage storage{.gamma = !source.isSrgb() && source.needsEncoding(frame.encoding),
                          .floats = source.isFloat()};
    if (frame.colorTexture != 0 && frame.colorTexture != source.colorTexture()) {
        source.become(frame.color);  // The host may mend it and still say that nothing has changed.
        throw gl::Failure("PostFrame::colorTexture is not the texture that PostFrame::color draws into.");
    }

    // ES filters no floats of 32 bits without an extension, but it converts them as it copies, unless it also resolves.
    const bool unfiltered = gl_.isEs() && storage.floats && source.colorFormat().internal == GL_RGBA32F;
    if (isDetachable(frame) && frame.output != frame.color && !unfiltered) return {frame.colorTexture, storage, true};
    const gl::Format format = unfiltered && !source.isMultisampled() ? gl::formats::halfFloats : source.colorFormat();
    const bool detachable = isDetachable(frame);
    return {host_.copyOfColor(format, frame.viewport, farCornerOf(frame.viewport)), storage, detachable};
}

GLuint HostImages::depth(const PostFrame& frame) {
    host_.depthStep();  // For what it throws.
    if (frame.depth != 0 && (isDetachable(frame) || host_.color().depthTexture() != frame.depth)) return frame.depth;
    return host_.copyOfDepth(frame.viewport, farCornerOf(frame.viewport));
}

Storage HostImages::output(const PostFrame& frame) {
    const bool floats = output_.isFloat();
    // The shader's encoding is right whether or not a desktop window converts, which drivers have been wrong about.
    const bool anyWindow = frame.output == 0 && !gl_.isEs() && !floats && frame.outputEncoding == Encoding::Automatic;
    return {.gamma = anyWindow || output_.needsEncoding(frame.outputEncoding), .floats = floats};
}

}  // namespace scrim::post
