#include "post/plan.hpp"

#include <algorithm>
#include <cmath>

#include "post/grade.hpp"

namespace scrim::post {
namespace {

/// Bloom's tightest halo, 2 pixels wide, is most of its cost. Where pixels are small and that halo is faint, one of 4
/// cannot be told from it.
bool bloomsAtQuarterSize(const Constants& constants) {
    return std::min(constants.area[2], constants.area[3]) >= 1000 &&
           constants.bloomIntensity * (1 - constants.widerShare) <= 0.1F;
}

Features featuresOf(const Look& look) {
    const LookGrade& grade = look.grade;
    Features features = 0;
    if (look.bloom && look.bloom->intensity > 0) features |= Bloom;
    if (grade.exposure != 0) features |= Exposure;
    if (look.toneMapping == ToneMapping::PbrNeutral) features |= TonePbrNeutral;
    if (look.toneMapping == ToneMapping::Aces) features |= ToneAces;
    if (look.toneMapping == ToneMapping::Agx) features |= ToneAgx;
    if (grade.contrast != 1 || grade.saturation != 1 || grade.temperature != 0 || grade.tint != 0) features |= Grade;
    if (grade.contrast != 1) features |= Contrast;
    if (grade.vignette > 0) features |= Vignette;
    return features;
}

/// Where the focus point is in the frame.
struct Subject {
    float distance = 0;  ///< Along the view axis.
    float height = 0;    ///< 0 is the frame's bottom, 1 its top.
};

std::optional<Subject> subjectOf(const PostFrame& frame, const look::Lens& lens) {
    if (!frame.focusPoint) return std::nullopt;
    const look::Matrix4 view = look::widened(frame.view);
    const look::Matrix4 toClip = look::product(look::widened(frame.projection), view);
    const auto row = [&point = *frame.focusPoint](const look::Matrix4& matrix, int index) {
        return static_cast<float>(matrix[index] * point[0] + matrix[4 + index] * point[1] +
                                  matrix[8 + index] * point[2] + matrix[12 + index]);
    };
    // Clip z grows with distance, unless it is reversed; so this holds whichever way the camera looks along z.
    const bool looksUpZ = (frame.projection.elements[10] > 0) != frame.depthConvention.reversed;
    const float distance = lens.perspective() ? row(toClip, 3) : row(view, 2) * (looksUpZ ? 1.0F : -1.0F);
    const float height = row(toClip, 1) / row(toClip, 3) * 0.5F + 0.5F;
    if (!(row(toClip, 3) > 0) || !std::isfinite(distance + height)) return std::nullopt;
    return Subject{distance, height};
}

/// A wide disc takes more taps, or they would show as copies of what is bright. `leastArea` is in squares of 10 pixels.
int ringsFor(float radius, float leastArea, float quality) {
    const float taps = 48 * quality * std::clamp(radius * radius / 100, leastArea, 4.0F);
    return std::max(static_cast<int>(std::lround(taps / 4)), 1);
}

}  // namespace

Plan::Plan(const Look& look, const PostFrame& frame) : features(featuresOf(look)) {
    const Viewport& area = frame.viewport;
    const Viewport output = frame.outputViewport.value_or(area);
    if (output.width != area.width || output.height != area.height) features |= Stretched;
    const LookBloom bloom = look.bloom.value_or(LookBloom{});
    const Wheels wheels = wheelsOf(look.grade);
    if (!wheels.neutral()) features |= ColorWheels;
    constants = {.area = {static_cast<float>(area.x), static_cast<float>(area.y), static_cast<float>(area.width),
                          static_cast<float>(area.height)},
                 .whiteBalance = whiteBalanceOf(look.grade),
                 .exposureGain = std::exp2(look.grade.exposure),
                 .saturation = look.grade.saturation,
                 .contrast = look.grade.contrast,
                 .vignette = look.grade.vignette,
                 .bloomIntensity = bloom.intensity,
                 .shadows = wheels.shadows,
                 .bloomThreshold = bloom.threshold,
                 .midtones = wheels.midtones,
                 .widerShare = 0.4F + 0.5F * bloom.radius,
                 .highlights = wheels.highlights};
    if (bloomsAtQuarterSize(constants)) features |= Quarter;
}

bool Plan::needsCamera(const LookDepthOfField& blur, const PostFrame& frame) {
    return blur.mode == FocusMode::Distance || (blur.followViewTarget && frame.focusPoint);
}

void Plan::addBlur(const LookDepthOfField& blur, const PostFrame& frame, const look::Lens& lens) {
    const float radius = constants.blurRadius = blur.blurRadius * frame.pixelRatio;
    if (radius <= sharpestBlur) return;
    const std::optional<Subject> subject = blur.followViewTarget ? subjectOf(frame, lens) : std::nullopt;

    if (blur.mode == FocusMode::Distance) {
        const DepthConvention& depth = frame.depthConvention;
        if (depth.logarithmicFar > 0) features |= Logarithmic;
        constants.logarithmicRange = std::log2(1 + depth.logarithmicFar);
        constants.toNearness = depth.reversed ? std::array{0.0F, 1.0F} : std::array{1.0F, -1.0F};
        for (std::size_t column = 0; column < 4; ++column) {
            constants.toDistance[column] = lens.unproject()[column * 4 + 2];
            constants.toWeight[column] = lens.unproject()[column * 4 + 3];
        }
        constants.focus = {subject ? subject->distance : blur.focusDistance, blur.focusRange, 1 / blur.focusFalloff};
        // Even a narrow disc needs enough taps to tell how much of it a blurred foreground covers.
        constants.blurRings = ringsFor(radius, 0.5F, frame.blurQuality);
        blurred[0] = {0, frame.viewport.height};
        return;
    }

    features |= TiltShift;
    const float rows = constants.area[3];
    const float middle = rows * (subject ? std::clamp(subject->height, 0.15F, 0.85F) : 1 - blur.bandCenter);
    const float reach = rows * blur.bandHeight / 2;
    const float falloff = rows * blur.bandFalloff;
    constants.focus = {middle, reach, 1 / falloff};
    const float widest = radius * std::clamp((std::max(middle, rows - middle) - reach) / falloff, 0.0F, 1.0F);
    constants.blurRings = ringsFor(widest, 0, frame.blurQuality);
    const float sharp = reach + falloff * sharpestBlur / radius;
    blurred[0] = {0, static_cast<int>(std::lround(middle - sharp))};
    blurred[1] = {static_cast<int>(std::lround(middle + sharp)), frame.viewport.height};
}

}  // namespace scrim::post
