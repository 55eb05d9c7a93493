#pragma once

#include <array>
#include <vector>

#include "render/cached_shadow.hpp"
#include "render/quality.hpp"
#include "render/shadow_fit.hpp"

namespace scrim::render {

/// The sun's depth, a layer for each cascade.
class ShadowMaps {
public:
    /// Leaves the maps bound to ShadowUnit.
    void draw(Device& device, const DrawList& list, const ShadowFit& fit, const Budget& budget);

private:
    struct Layers {
        gl::Texture texture;
        std::array<gl::Framebuffer, maxCascades> framebuffers;
    };

    static Layers allocate(const gl::Api& gl, int side, int count);
    void drawCascade(Device& device, const DrawList& list, int layer, const glm::mat4& viewProjection);

    int side_ = 0;
    int layerCount_ = 0;
    Layers still_;
    Layers whole_;
    std::array<CachedShadow, maxCascades> cascades_;
    std::vector<Caster> casters_;
};

}  // namespace scrim::render
