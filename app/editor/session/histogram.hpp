#pragma once

#include <array>

#include "model/image.hpp"

namespace scrim::editor {

/// How a picture's sRGB values are spread from black to white. Each row adds up to 1, unless all of it is clear.
struct Histogram {
    static constexpr std::size_t bins = 64;
    using Shares = std::array<float, bins>;

    std::array<Shares, 3> channels{};
    /// The luma, 0..1, under which half of the picture lies.
    float median = 0;

    /// A pixel counts by its alpha.
    explicit Histogram(const model::Image& image);
};

}  // namespace scrim::editor
