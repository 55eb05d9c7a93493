#include "post/pipeline.hpp"

#include <algorithm>
#include <cmath>

#include "gl/host_framebuffer.hpp"
#include "gl/state_guard.hpp"

namespace scrim::post {
namespace {

int halfOf(int size) {
    return (size + 1) / 2;
}

/// The host's textures keep their own parameters, whatever those are.
gl::Sampler clampingSampler(const gl::Api& gl, GLint filter) {
    gl::Sampler sampler(gl);
    for (const GLenum name : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        gl.SamplerParameteri(sampler.name(), name, filter);
    for (const GLenum name : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        gl.SamplerParameteri(sampler.name(), name, GL_CLAMP_TO_EDGE);
    return sampler;
}

/// Lays premultiplied colour over the target's, and keeps the target's alpha, which may mean something to the host.
void blendOver(const gl::Api& gl) {
    gl::setBlendFunction(gl, {GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE});
    gl::setBlend(gl, true);
}

}  // namespace

Pipeline::Pipeline(const gl::Api& gl)
    : gl_(gl),
      programs_(gl),
      host_(gl),
      noAttributes_(gl),
      constants_(gl),
      colorAlone_(gl),
      nearest_(clampingSampler(gl, GL_NEAREST)),
      linear_(clampingSampler(gl, GL_LINEAR)) {}

void Pipeline::begin(const PostFrame& frame, const Plan& plan) {
    gl::resetRasterState(gl_);
    // The frame's own range, since an unguarded host sets it once and expects it to stay.
    if (gl_.ClipControl)
        gl_.ClipControl(GL_LOWER_LEFT, frame.depthConvention.zeroToOne ? GL_ZERO_TO_ONE : GL_NEGATIVE_ONE_TO_ONE);
    gl_.BindVertexArray(noAttributes_.name());
    gl_.BindBufferBase(GL_UNIFORM_BUFFER, constantsBinding, constants_.name());
    gl_.BufferData(GL_UNIFORM_BUFFER, sizeof plan.constants, &plan.constants, GL_STREAM_DRAW);
}

void Pipeline::end() const {
    for (const int unit : {sourceUnit, secondUnit}) gl_.BindSampler(unit, 0);
}

void Pipeline::readScene(const PostFrame& frame) {
    scene_ = host_.scene(frame);
}

void Pipeline::blur(const PostFrame& frame, const Plan& plan) {
    readScene(frame);
    const Features features = withScene(plan.features);
    for (const Step step : {Step::FocusPrepare, Step::FocusBlur, Step::FocusBlend}) programs_.start(step, features);
    if ((features & Bloom) != 0) startBloom(features);
    bindTexture(secondUnit, (features & TiltShift) != 0 ? 0 : host_.depth(frame), nearest_);
    const Viewport half{0, 0, halfOf(frame.viewport.width), halfOf(frame.viewport.height)};

    // Each step draws as far past the bands as the next one reads.
    programs_.use(Step::FocusPrepare, features);
    bindTexture(sourceUnit, scene_.texture, linear_);
    bindOwnTarget(halfScene_, half.width, half.height);
    drawBands(plan, half, 2, static_cast<int>(std::ceil(plan.constants.blurRadius / 2)) + 3);

    programs_.use(Step::FocusBlur, features);
    bindTexture(sourceUnit, halfScene_.color(), linear_);
    bindOwnTarget(blurred_, half.width, half.height);
    drawBands(plan, half, 2, 2);

    programs_.use(Step::FocusBlend, features);
    bindTexture(sourceUnit, blurred_.color(), linear_);
    blendOver(gl_);
    if (!scene_.detachable || (features & TiltShift) != 0) {
        bindHostTarget(frame.color, frame.viewport, scene_.storage);
        const gl::FirstDrawBufferOnly firstOnly(gl_, frame.color);
        return drawBands(plan, frame.viewport, 1, 0);
    }
    // This step reads depth, and WebGL refuses to draw to a framebuffer that holds a texture which is read.
    bindHostTarget(colorAlone_.name(), frame.viewport, scene_.storage);
    gl_.FramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, frame.colorTexture, 0);
    drawBands(plan, frame.viewport, 1, 0);
    gl_.FramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, 0, 0);
}

void Pipeline::startBloom(Features features) {
    for (const Step step : {Step::BloomFirst, Step::BloomDown, Step::BloomUp})
        programs_.start(step, withScene(features));
    programs_.start(Step::BloomUp, 0);
}

void Pipeline::spreadLight(const PostFrame& frame, Features features) {
    startBloom(features);
    const bool quarter = (features & Quarter) != 0;
    int width = frame.viewport.width, height = frame.viewport.height;
    if (quarter) width = halfOf(width), height = halfOf(height);

    // The smallest level is a few pixels high in any frame, so the widest haze covers the same share of each.
    std::size_t count = 0;
    do {
        width = halfOf(width), height = halfOf(height);
        if (count < 2) programs_.use(count == 0 ? Step::BloomFirst : Step::BloomDown, withScene(features));
        bindTexture(sourceUnit, count == 0 ? scene_.texture : bloomLevels_[count - 1].color(), linear_);
        bindOwnTarget(bloomLevels_[count], width, height);
        drawWhole();
    } while (++count < bloomLevels_.size() && height > 8);

    programs_.use(Step::BloomUp, 0);
    blendOver(gl_);
    for (std::size_t level = count - 1; level > (quarter ? 1 : 0); --level) {
        bindTexture(sourceUnit, bloomLevels_[level].color(), linear_);
        bloomLevels_[level - 1].bind(gl_);
        drawWhole();
    }
    gl::setBlend(gl_, false);
    if (!quarter) return;

    programs_.use(Step::BloomUp, Quarter);
    bindTexture(sourceUnit, bloomLevels_[1].color(), linear_);
    bindTexture(secondUnit, bloomLevels_[0].color(), linear_);
    bindOwnTarget(smoothedBloom_, bloomLevels_[0].width(), bloomLevels_[0].height());
    drawWhole();
}

void Pipeline::finish(const PostFrame& frame, Features features) {
    const Storage output = host_.output(frame);
    programs_.use(Step::Finish, withScene(output.gamma ? features | GammaOutput : features));
    bindTexture(sourceUnit, scene_.texture, (features & Stretched) != 0 ? linear_ : nearest_);
    if ((features & Bloom) != 0)
        bindTexture(secondUnit, ((features & Quarter) != 0 ? smoothedBloom_ : bloomLevels_[0]).color(), linear_);
    bindHostTarget(frame.output, frame.outputViewport.value_or(frame.viewport), output);
    const gl::FirstDrawBufferOnly firstOnly(gl_, frame.output);
    gl::setBlend(gl_, false);
    drawWhole();
}

std::size_t Pipeline::bytes() const {
    std::size_t sum = host_.bytes() + halfScene_.bytes() + blurred_.bytes() + smoothedBloom_.bytes();
    for (const gl::Target& level : bloomLevels_) sum += level.bytes();
    return sum;
}

void Pipeline::bindTexture(int unit, GLuint texture, const gl::Sampler& sampler) const {
    gl_.ActiveTexture(GL_TEXTURE0 + unit);
    gl_.BindTexture(GL_TEXTURE_2D, texture);
    gl_.BindSampler(unit, sampler.name());
}

void Pipeline::bindHostTarget(GLuint framebuffer, const Viewport& viewport, Storage storage) const {
    gl_.BindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    gl_.Viewport(viewport.x, viewport.y, viewport.width, viewport.height);
    if (!gl_.isEs()) gl::setSwitch(gl_, GL_FRAMEBUFFER_SRGB, !storage.gamma);
}

// ES 3.0 alone draws to no floats. Its scenes then hold nothing above 1, and sRGB keeps their dark tones.
void Pipeline::bindOwnTarget(gl::Target& target, int width, int height) const {
    const bool floats = !gl_.isEs() || gl_.EXT_color_buffer_float || scene_.storage.floats;
    target.resize(gl_, width, height, floats ? gl::formats::halfFloats : gl::formats::srgb);
}

void Pipeline::drawWhole() const {
    gl_.DrawArrays(GL_TRIANGLES, 0, 3);
}

/// In a target whose `area` is the viewport made `divisor` times smaller, and `margin` of its rows past each band.
void Pipeline::drawBands(const Plan& plan, const Viewport& area, int divisor, int margin) const {
    gl_.Enable(GL_SCISSOR_TEST);
    for (const Band& band : plan.blurred) {
        if (band.empty()) continue;
        const int bottom = std::max(band.bottom / divisor - margin, 0);
        const int top = std::min(band.top / divisor + margin, area.height);
        gl_.Scissor(area.x, area.y + bottom, area.width, top - bottom);
        drawWhole();
    }
    gl_.Disable(GL_SCISSOR_TEST);
}

}  // namespace scrim::post
