#include "render/post_stack.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <glm/ext/matrix_transform.hpp>

#include "render_shaders.hpp"

namespace scrim::render {
namespace {

glm::ivec2 halfOf(glm::ivec2 size) {
    return (size + 1) / 2;
}

float pixelScaleOf(const Camera& camera) {
    return static_cast<float>(std::max(camera.source.pixelScale, 1));
}

/// focus.glsl's `focus`.
glm::vec3 focusOf(const LookDepthOfField& lens, const Camera& camera, const glm::vec3& subject) {
    // With the view target behind the camera, as an editor's can leave it, the middle of the view stands in.
    const glm::vec3 point = camera.distanceTo(subject) > camera.source.nearPlane ? subject : camera.source.target;
    if (lens.mode == FocusMode::Distance) {
        return {lens.followViewTarget ? camera.distanceTo(point) : lens.focusDistance, lens.focusRange,
                lens.focusFalloff};
    }
    const glm::vec4 clip = camera.viewProjection * glm::vec4(point, 1);
    const float followed = std::clamp(clip.y / clip.w * 0.5F + 0.5F, 0.15F, 0.85F);
    return {lens.followViewTarget ? followed : 1 - lens.bandCenter, lens.bandHeight / 2, lens.bandFalloff};
}

std::string finishDefines(const Stack& stack) {
    std::string defines;
    if (stack.bloom) defines += "#define BLOOM\n";
    if (stack.toneMapping == ToneMapping::PbrNeutral) defines += "#define TONE_PBR_NEUTRAL\n";
    if (stack.toneMapping == ToneMapping::Aces) defines += "#define TONE_ACES\n";
    if (stack.toneMapping == ToneMapping::Agx) defines += "#define TONE_AGX\n";
    if (stack.grade != LookGrade{}) defines += "#define GRADE\n";
    if (stack.colorVision != ColorVision::Normal) defines += "#define COLOR_VISION\n";
    return defines;
}

}  // namespace

Stack::Stack(const Look& look, const Settings& settings) {
    if (settings.debugView != DebugView::None) return;
    colorVision = settings.colorVision;
    if (!look.postProcessing) return;
    const Budget budget = budgetOf(settings.quality);
    blurTaps = budget.blurTaps;
    if (blurTaps > 0 && look.depthOfField && look.depthOfField->blurRadius > 0) depthOfField = look.depthOfField;
    if (budget.bloom && look.bloom && look.bloom->intensity > 0) bloom = look.bloom;
    toneMapping = look.toneMapping;
    grade = look.grade;
}

void PostStack::blur(const Stack& stack, const Camera& camera, const glm::vec3& subject, const Target& frame,
                     const Target& depth) {
    if (!stack.depthOfField) return;
    const std::string_view mode = stack.depthOfField->mode == FocusMode::TiltShift ? "#define TILT_SHIFT\n" : "";
    const glm::vec3 focus = focusOf(*stack.depthOfField, camera, subject);
    const float radius = stack.depthOfField->blurRadius * camera.pixelRatio;
    // A wide disc takes more taps, or they would show as copies of what is bright.
    const int taps =
        static_cast<int>(static_cast<float>(stack.blurTaps) * std::clamp(radius * radius / 100, 0.5F, 4.0F));
    halfFrame_.resize(gl_, halfOf(frame.size()), GL_RGBA16F);
    blurred_.resize(gl_, halfOf(frame.size()), GL_RGBA16F);

    Effect(device_, "Depth of field's first step", mode, {shaders::distance, shaders::focus, shaders::focusPrepareFrag})
        .sampleDepth(depth, camera)
        .sample("frame", frame)
        .set("focus", focus)
        .drawTo(halfFrame_);
    Effect(device_, "Depth of field's blur", mode, {shaders::focusBlurFrag})
        .sample("halfFrame", halfFrame_)
        .set("radius", radius / 2)
        .set("taps", taps)
        .drawTo(blurred_);
    gl_.Enable(GL_BLEND);
    Effect(device_, "Depth of field's last step", mode, {shaders::distance, shaders::focus, shaders::focusBlendFrag})
        .sampleDepth(depth, camera)
        .sample("blurred", blurred_)
        .set("focus", focus)
        .set("radius", radius)
        .drawTo(frame);
    gl_.Disable(GL_BLEND);
}

void PostStack::spreadLight(const LookBloom& bloom, const Target& frame) {
    // The smallest level is a few pixels high in any frame, so the widest haze covers the same share of each.
    std::size_t count = 0;
    const Target* source = &frame;
    do {
        Target& level = bloomLevels_[count];
        level.resize(gl_, halfOf(source->size()), GL_RGBA16F);
        Effect(device_, "Bloom's way down", count == 0 ? "#define FIRST\n" : "", {shaders::bloomDownFrag})
            .sample("source", *source)
            .set("threshold", bloom.threshold)
            .drawTo(level);
        source = &level;
    } while (++count < bloomLevels_.size() && source->size().y > 8);

    gl_.Enable(GL_BLEND);
    for (std::size_t level = count - 1; level > 0; --level) {
        Effect(device_, "Bloom's way up", "", {shaders::bloomUpFrag})
            .sample("source", bloomLevels_[level])
            .set("share", 0.4F + 0.5F * bloom.radius)
            .drawTo(bloomLevels_[level - 1]);
    }
    gl_.Disable(GL_BLEND);
}

void PostStack::finish(const Stack& stack, const Camera& camera, glm::ivec2 pictureSize, const Target& frame) {
    if (stack.bloom) spreadLight(*stack.bloom, frame);
    picture_.resize(gl_, camera.source.pixelScale > 0 ? pictureSize : frame.size(), GL_RGBA8);
    Effect effect(device_, "Tone mapping and grade", finishDefines(stack), {shaders::grade, shaders::finishFrag});
    if (stack.bloom) effect.sample("bloom", bloomLevels_[0]).set("bloomIntensity", stack.bloom->intensity);
    effect.sample("frame", frame)
        .set("pixelScale", pixelScaleOf(camera))
        .set("exposureGain", std::exp2(stack.grade.exposure))
        .set("whiteBalance", whiteBalanceOf(stack.grade))
        .set("saturation", stack.grade.saturation)
        .set("contrast", stack.grade.contrast)
        .set("vignette", stack.grade.vignette)
        .set("colorVision", visionMatrix(stack.colorVision))
        .drawTo(picture_);
}

void PostStack::overlay(std::span<const OverlayVertex> vertices, const Camera& camera, const Target& depth) {
    if (vertices.empty()) return;
    if (!overlayLayout_) {
        overlayLayout_ = gl::VertexArray(gl_);
        overlayVertices_ = gl::Buffer(gl_);
    }
    gl_.BindVertexArray(overlayLayout_.name());
    gl_.BindBuffer(GL_ARRAY_BUFFER, overlayVertices_.name());
    gl_.BufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices.size_bytes()), vertices.data(), GL_STREAM_DRAW);
    gl_.EnableVertexAttribArray(0);
    gl_.EnableVertexAttribArray(1);
    gl_.VertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, sizeof(OverlayVertex), nullptr);
    gl_.VertexAttribPointer(1, 4, GL_FLOAT, GL_FALSE, sizeof(OverlayVertex),
                            reinterpret_cast<const void*>(offsetof(OverlayVertex, color)));

    Effect(device_, "The overlay", "", {shaders::distance, shaders::overlayFrag}, shaders::overlayVert)
        .sampleDepth(depth, camera)
        .set("viewProjection", glm::translate(camera.viewProjection, -camera.origin))
        .set("pixelScale", pixelScaleOf(camera));
    picture_.bind(gl_);
    const glm::ivec2 covered = camera.size * std::max(camera.source.pixelScale, 1);
    gl_.Viewport(0, 0, covered.x, covered.y);
    gl_.Enable(GL_BLEND);
    gl_.DrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(vertices.size()));
    gl_.Disable(GL_BLEND);
}

}  // namespace scrim::render
