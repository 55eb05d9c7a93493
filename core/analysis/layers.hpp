// Which pixels of a frame are whose fill and whose outline, as the pass itself draws them.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "render/renderer.hpp"

namespace scrim::analysis {

enum class Layer : std::uint8_t { None, Fill, Outline, Faint /* Either, fading with distance. */ };

struct LayerMap {
    struct Pixel {
        Layer layer = Layer::None;
        std::uint16_t shape = 0;  ///< Of a fill or an outline: into `shapes`.
    };

    glm::ivec2 size{0};
    std::vector<Pixel> pixels;  ///< Top row first.
    /// The characters of each shape: one, or all those whose merged outlines touch.
    std::vector<std::vector<CharacterId>> shapes;

    bool contains(glm::ivec2 pixel) const {
        return pixel.x >= 0 && pixel.y >= 0 && pixel.x < size.x && pixel.y < size.y;
    }
    std::size_t indexOf(glm::ivec2 pixel) const { return static_cast<std::size_t>(pixel.y) * size.x + pixel.x; }
    Pixel at(glm::ivec2 pixel) const { return pixels[indexOf(pixel)]; }
};

/// The same frame, not stretched afterwards, and without a tool's debug view, simulation or overlay.
render::Settings plainSettings(const stage::View& view, const render::Settings& settings);

/// At the size of plainSettings(). It takes over the canvas's picture and rails.
LayerMap drawLayers(render::Canvas& canvas, const stage::Stage& stage, stage::Snapshot snapshot, const Look& look,
                    const render::Settings& settings, std::span<const Rail> rails);

}  // namespace scrim::analysis
