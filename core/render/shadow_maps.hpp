#pragma once

#include <array>
#include <vector>

#include "render/draw_list.hpp"
#include "render/quality.hpp"
#include "render/shadow_fit.hpp"

namespace scrim::render {

/// The sun's depth, a layer for each cascade. What stands still is kept in a layer of its own, and drawn again only
/// when it or its cascade changes; each frame copies that and adds what moves.
class ShadowMaps {
public:
    /// Leaves the maps bound to ShadowUnit.
    void draw(Device& device, const DrawList& list, const ShadowFit& fit, const Budget& budget);

private:
    struct Layers {
        gl::Texture texture;
        std::array<gl::Framebuffer, maxCascades> framebuffers;
        /// A hash of all that each layer shows, or 0.
        std::array<std::size_t, maxCascades> contents{};
    };

    static Layers allocate(const gl::Api& gl, int side, int count);
    void drawCascade(Device& device, const DrawList& list, int layer, const glm::mat4& viewProjection);

    int side_ = 0;
    int layerCount_ = 0;
    Layers still_;
    Layers whole_;
    std::vector<const Draw*> stillCasters_;
    std::vector<const Draw*> movingCasters_;
};

}  // namespace scrim::render
