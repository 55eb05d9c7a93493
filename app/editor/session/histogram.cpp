#include "editor/session/histogram.hpp"

#include <cmath>

#include "post/grade.hpp"

namespace scrim::editor {

Histogram::Histogram(const model::Image& image) {
    constexpr std::size_t levels = 256, levelsInBin = levels / bins;
    std::array<std::array<double, levels>, 4> weights{};  // Red, green, blue and luma.
    double total = 0;
    for (auto pixel = image.pixels.begin(); pixel != image.pixels.end(); pixel += 4) {
        for (int channel = 0; channel < 3; ++channel) weights[channel][pixel[channel]] += pixel[3];
        weights[3][std::lround(post::lumaOf(pixel[0], pixel[1], pixel[2]))] += pixel[3];
        total += pixel[3];
    }
    double darker = 0;
    for (std::size_t level = 0; level < levels && total > 0; ++level) {
        for (std::size_t channel = 0; channel < channels.size(); ++channel)
            channels[channel][level / levelsInBin] += static_cast<float>(weights[channel][level] / total);
        if (darker < total / 2) median = static_cast<float>(level) / 255;
        darker += weights[3][level];
    }
}

}  // namespace scrim::editor
