#pragma once

#include <vector>

#include "model/image.hpp"

namespace scrim::render {

/// Averaging draws alpha toward its mean, so in plain mipmaps a sparse hedge thins to nothing and a dense one closes
/// up. This scales each mipmap's alpha until as much of it passes the cutoff, once filtered, as of the whole image.
class CutoutCoverage {
public:
    /// `cutoff` is the least alpha that is drawn, above 0 and up to 255.
    CutoutCoverage(const model::Image& whole, float cutoff);

    model::Image restored(model::Image mipmap) const;

private:
    /// The share of the probes at which filtered alpha is at least each value from 0 to 255.
    std::vector<float> sharesOf(const model::Image& mipmap) const;

    float cutoff_;
    int probes_;
    float share_ = 0;
};

}  // namespace scrim::render
