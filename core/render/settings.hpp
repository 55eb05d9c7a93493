#pragma once

#include <array>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <scrim/silhouette.hpp>
#include <span>
#include <string_view>

#include "render/color.hpp"
#include "stage/view.hpp"

namespace scrim::render {

/// No level changes the silhouette, tone mapping or grade.
enum class Quality {
    Minimum,  ///< No shadows, anti-aliasing, blur or bloom.
    Low,      ///< Adds plain shadows.
    Medium,   ///< Multisampling, soft shadows, depth of field and bloom.
    High,     ///< Adds ambient occlusion, local lights' shadows, finer shadows and smoother blur.
};
inline constexpr std::array<std::string_view, 4> qualityNames{"minimum", "low", "medium", "high"};
/// In the order of DebugView.
inline constexpr std::array<std::string_view, 6> debugViewNames{"none", "owner", "hidden", "depth", "luma", "layers"};

/// Of a picture, and of the frame behind it. A driver may allow less.
inline constexpr int maxFrameSide = 16384;
inline constexpr long long maxFramePixels = 8192LL * 4320;
constexpr bool withinLimits(glm::ivec2 size) {
    return size.x <= maxFrameSide && size.y <= maxFrameSide && 1LL * size.x * size.y <= maxFramePixels;
}

/// A corner of a triangle that a tool lays over the finished picture, where no surface stands in front of it.
struct OverlayVertex {
    glm::vec3 position{0};  ///< In the world.
    glm::vec4 color{1};     ///< sRGB, with straight alpha.
};

/// How to draw one frame, apart from what is in it.
struct Settings {
    glm::ivec2 size{1280, 720};  ///< Of the picture, in the display's pixels.
    float pixelRatio = 1;        ///< The display's density. The silhouette's pixel ratio is this x renderScale.
    float renderScale = 1;       ///< The frame is drawn at size x this, and stretched. A pixel-perfect view ignores it.
    Quality quality = Quality::High;
    float deltaSeconds = 0;  ///< Since this canvas last stepped its rails.
    float strength = 1;      ///< The silhouette's, 0..1.
    /// Off, Canvas::draw() leaves the pass out, and so does not wait for its programs.
    bool silhouettes = true;
    /// Any but None shows the pass's colours exactly, over a scene without blur, bloom, tone mapping or grade.
    DebugView debugView = DebugView::None;
    ColorVision colorVision = ColorVision::Normal;
    std::span<const OverlayVertex> overlay;  ///< Three for each triangle.
};

/// The pixels that are really drawn and counted: the size scaled, or a pixel-perfect view's art.
glm::ivec2 frameSize(const stage::View& view, const Settings& settings);

}  // namespace scrim::render
