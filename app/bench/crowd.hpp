#pragma once

#include <vector>

#include "bench/bench.hpp"
#include "bench/figure.hpp"
#include "scrim/frame.hpp"

namespace scrim::bench {

inline constexpr float nearPlane = 1;
inline constexpr float farPlane = 100;
inline constexpr std::array<float, 4> groundColor{0.1F, 0.2F, 0.1F, 1};

/// RGBA, as the bits of half floats.
using Pixels = std::vector<std::uint16_t>;

/// But for the last bit of a half float.
bool samePixels(const Pixels& left, const Pixels& right);

/// What a game would know of its scene, on any graphics API: a grid of characters behind slats.
struct Crowd {
    /// With `zeroToOne`, clip z runs as in Vulkan. Clip y is the same in both, and so are the rows of their pictures.
    Crowd(const Setup& setup, bool zeroToOne);
    Crowd(const Crowd&) = delete;
    Crowd& operator=(const Crowd&) = delete;

    Figure figure;
    std::vector<glm::mat4> toClip;
    std::vector<Character> characters;
    std::optional<float> slatDepth;  ///< Clip z over w, if there are slats.
    Frame frame;                     ///< Without targets.
    Look look;
};

}  // namespace scrim::bench
