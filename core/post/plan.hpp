// What a frame's post-processing is to do, worked out without a GPU.
#pragma once

#include <array>
#include <cstdint>

#include "look/lens.hpp"
#include "scrim/post.hpp"

namespace scrim::post {

/// What a program is compiled for. A value at its default has no feature, and so no cost.
enum Feature : std::uint32_t {
    TiltShift = 1 << 0,
    Logarithmic = 1 << 1,
    Bloom = 1 << 2,
    Quarter = 1 << 3,  ///< Bloom's largest level is a quarter of the scene's width, and not half.
    Exposure = 1 << 4,
    TonePbrNeutral = 1 << 5,
    ToneAces = 1 << 6,
    ToneAgx = 1 << 7,
    Grade = 1 << 8,
    Contrast = 1 << 9,
    Vignette = 1 << 10,
    Stretched = 1 << 11,
    GammaScene = 1 << 12,
    GammaOutput = 1 << 13,
    ColorWheels = 1 << 14,
};
using Features = std::uint32_t;

/// The uniform block of shaders/post/common.glsl, in std140.
struct Constants {
    std::array<float, 4> area{};  ///< The viewport: x, y, width and height.
    /// Of (pixel x, pixel y, nearness, 1), the distance along the view axis is toDistance's sum over toWeight's.
    std::array<float, 4> toDistance{};
    std::array<float, 4> toWeight{};
    /// Its middle, the sharp reach on either side, and 1 over the reach beyond that in which blur grows: in metres, or
    /// for tilt-shift in pixels from the bottom.
    std::array<float, 3> focus{};
    float blurRadius = 0;  ///< Of the widest blur, in the scene's pixels.
    std::array<float, 3> whiteBalance{};
    float exposureGain = 1;
    std::array<float, 2> toNearness{};  ///< Nearness is the first, plus the second times depth.
    float logarithmicRange = 0;
    std::int32_t blurRings = 0;  ///< Of four taps each.
    float saturation = 1;
    float contrast = 1;
    float vignette = 0;
    float bloomIntensity = 0;
    std::array<float, 3> shadows{};
    float bloomThreshold = 0;
    std::array<float, 3> midtones{};
    float widerShare = 0;  ///< How much of a level of bloom comes from the wider ones.
    std::array<float, 3> highlights{};
    float padding = 0;
};

/// A blur narrower than this, in pixels, is not drawn.
inline constexpr float sharpestBlur = 0.3F;

/// Rows of the viewport, from its bottom; `top` is the first that is outside.
struct Band {
    int bottom = 0;
    int top = 0;

    bool empty() const { return bottom >= top; }
};

struct Plan {
    /// Everything but depth of field. The look is valid, and the viewport not empty.
    Plan(const Look& look, const PostFrame& frame);

    /// Whether addBlur() reads the view and the projection.
    static bool needsCamera(const LookDepthOfField& blur, const PostFrame& frame);
    void addBlur(const LookDepthOfField& blur, const PostFrame& frame, const look::Lens& lens);
    bool blurs() const { return !blurred[0].empty() || !blurred[1].empty(); }

    Features features = 0;
    Constants constants;
    /// All that depth of field changes: with tilt-shift, what is below the sharp band and what is above.
    std::array<Band, 2> blurred;
};

}  // namespace scrim::post
