// What follows the scene, but for the silhouette. docs/post-stack.md describes each step.
#pragma once

#include <array>
#include <scrim/look.hpp>

#include "render/camera.hpp"
#include "render/device.hpp"
#include "render/quality.hpp"

namespace scrim::render {

/// The look as the stack is to apply it: without the sections that the quality, a debug view or `postProcessing: false`
/// leave out.
struct Stack {
    Stack(const Look& look, const Settings& settings);

    std::optional<LookDepthOfField> depthOfField;
    int blurTaps = 0;
    std::optional<LookBloom> bloom;
    ToneMapping toneMapping = ToneMapping::None;
    LookGrade grade;
    ColorVision colorVision = ColorVision::Normal;
};

class PostStack {
public:
    explicit PostStack(Device& device) : device_(device), gl_(device.gl) {}

    /// Depth of field, in place. `subject` is the point that a look which follows the view target keeps sharp.
    void blur(const Stack& stack, const Camera& camera, const glm::vec3& subject, const Target& frame,
              const Target& depth);
    /// Bloom, tone mapping and grade, into picture().
    void finish(const Stack& stack, const Camera& camera, glm::ivec2 pictureSize, const Target& frame);
    /// Draws triangles over picture().
    void overlay(std::span<const OverlayVertex> vertices, const Camera& camera, const Target& depth);

    /// The size of the frame, unless the view is pixel-perfect.
    const Target& picture() const { return picture_; }

private:
    void spreadLight(const LookBloom& bloom, const Target& frame);

    Device& device_;
    const gl::Api& gl_;
    Target halfFrame_;
    Target blurred_;
    std::array<Target, 9> bloomLevels_;
    Target picture_;
    gl::Buffer overlayVertices_;
    gl::VertexArray overlayLayout_;
};

}  // namespace scrim::render
