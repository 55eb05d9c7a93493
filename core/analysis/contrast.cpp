#include "analysis/contrast.hpp"

#include <algorithm>

namespace scrim::analysis {
namespace {

glm::vec3 lightAt(const model::Image& picture, std::size_t pixel) {
    const std::uint8_t* rgba = &picture.pixels[pixel * 4];
    return render::linearColor({rgba[0], rgba[1], rgba[2]});
}

std::optional<glm::vec3> meanOf(Layer layer, const std::vector<glm::ivec2>& shape, const model::Image& picture,
                                const LayerMap& layers) {
    glm::dvec3 sum(0);
    double count = 0;
    for (const glm::ivec2 pixel : shape) {
        if (layers.at(pixel).layer != layer) continue;
        sum += lightAt(picture, layers.indexOf(pixel));
        ++count;
    }
    return count > 0 ? std::optional(glm::vec3(sum / count)) : std::nullopt;
}

/// A median, since the character's own seen half and the bloom of an outline lie round it too.
std::optional<glm::vec3> surroundOf(const std::vector<glm::ivec2>& shape, const model::Image& picture,
                                    const LayerMap& layers, int reach) {
    std::vector<std::size_t> ring;
    for (const glm::ivec2 pixel : shape) {
        for (const glm::ivec2 way : {glm::ivec2(1, 0), glm::ivec2(-1, 0), glm::ivec2(0, 1), glm::ivec2(0, -1)}) {
            for (int step = 1; step <= reach; ++step) {
                const glm::ivec2 outside = pixel + way * step;
                if (!layers.contains(outside) || layers.at(outside).layer != Layer::None) break;
                ring.push_back(layers.indexOf(outside));
            }
        }
    }
    if (ring.empty()) return std::nullopt;
    std::sort(ring.begin(), ring.end());
    ring.erase(std::unique(ring.begin(), ring.end()), ring.end());

    std::vector<glm::vec3> colors(ring.size());
    std::transform(ring.begin(), ring.end(), colors.begin(),
                   [&](std::size_t pixel) { return lightAt(picture, pixel); });
    const auto median = colors.begin() + static_cast<std::ptrdiff_t>(colors.size() / 2);
    std::nth_element(colors.begin(), median, colors.end(),
                     [](glm::vec3 one, glm::vec3 other) { return luminance(one) < luminance(other); });
    return *median;
}

}  // namespace

float Contrast::fillRatio(ColorVision vision) const {
    return fill ? contrastRatio(*fill, surround, vision) : 1;
}

float Contrast::outlineRatio(ColorVision vision) const {
    return outline ? contrastRatio(*outline, surround, vision) : 1;
}

float Contrast::ratio(ColorVision vision) const {
    return std::max(fillRatio(vision), outlineRatio(vision));
}

std::vector<Contrast> measureContrast(const model::Image& picture, const LayerMap& layers, int reach) {
    std::vector<std::vector<glm::ivec2>> shapes(layers.shapes.size());
    for (int y = 0; y < layers.size.y; ++y) {
        for (int x = 0; x < layers.size.x; ++x) {
            const LayerMap::Pixel pixel = layers.at({x, y});
            if (pixel.layer == Layer::Fill || pixel.layer == Layer::Outline) shapes[pixel.shape].emplace_back(x, y);
        }
    }
    std::vector<Contrast> contrasts;
    for (std::size_t index = 0; index < shapes.size(); ++index) {
        const std::vector<glm::ivec2>& shape = shapes[index];
        const std::optional<glm::vec3> surround = surroundOf(shape, picture, layers, reach);
        if (!surround) continue;
        Contrast contrast{layers.shapes[index],
                          meanOf(Layer::Fill, shape, picture, layers),
                          meanOf(Layer::Outline, shape, picture, layers),
                          *surround,
                          shape.front(),
                          shape.front()};
        for (const glm::ivec2 pixel : shape) {
            contrast.low = glm::min(contrast.low, pixel);
            contrast.high = glm::max(contrast.high, pixel);
        }
        contrasts.push_back(std::move(contrast));
    }
    return contrasts;
}

}  // namespace scrim::analysis
