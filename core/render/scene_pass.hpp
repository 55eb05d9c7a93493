#pragma once

#include <scrim/look.hpp>
#include <vector>

#include "render/local_lights.hpp"
#include "render/painter.hpp"
#include "render/quality.hpp"
#include "render/shadow_maps.hpp"

namespace scrim::render {

/// Draws the lit scene, with its fog and particles: all that comes before depth of field.
class ScenePass {
public:
    explicit ScenePass(Device& device) : device_(device), gl_(device.gl) {}

    /// Fills color() and depth().
    void draw(const DrawList& list, const Camera& camera, const Look& look, const Budget& budget);
    /// Fills only depth(), only in those pixels, and only with the level.
    void drawLevelDepth(const DrawList& list, const Camera& camera, const PixelBox& pixels);

    /// Linear light, as half floats.
    const gl::Target& color() const { return color_; }
    /// Of all that hides, at the centres of pixels, whatever the anti-aliasing.
    const gl::Target& depth() const { return depth_; }

private:
    struct Queued {
        const Draw* draw;
        float distance;
    };

    void sort(std::span<const Draw> draws, const Camera& camera, const Frustum& frustum);
    Features light(const DrawList& list, const Camera& camera, const Look& look, const Budget& budget);
    void drawDepth(const DrawList& list, const Camera& camera, const std::vector<Queued>& queue);
    void drawOcclusion(const Camera& camera, float strength);
    void attachTargets(glm::ivec2 size, int samples);
    void drawSolids(const DrawList& list, const Camera& camera, Features effects, bool multisampled);
    void drawBackdrop(const Camera& camera);
    void drawTranslucents(const DrawList& list, const Camera& camera, Features effects);

    Device& device_;
    const gl::Api& gl_;
    std::vector<Queued> solids_;        ///< On screen: by program, then from the front.
    std::vector<Queued> translucents_;  ///< From the back.

    gl::Buffer environment_;
    ShadowMaps shadowMaps_;
    LocalLights localLights_;
    gl::Target color_;
    gl::Target depth_;
    gl::Target noisyOcclusion_;
    gl::Target occlusion_;

    gl::Framebuffer framebuffer_;  ///< Holds color_ and depth_, or the two below.
    gl::Renderbuffer colorSamples_;
    gl::Renderbuffer depthSamples_;
    glm::ivec3 sampleLayout_{0};  ///< Their width, height and samples.
};

}  // namespace scrim::render
