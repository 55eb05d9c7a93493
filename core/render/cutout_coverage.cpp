#include "render/cutout_coverage.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/vec2.hpp>

namespace scrim::render {
namespace {

constexpr int opaqueAlpha = 255;

/// The n-th of a sequence that fills the unit square evenly, and keeps in step with no grid of texels.
glm::dvec2 probeAt(std::size_t index) {
    return glm::fract(0.5 + static_cast<double>(index) * glm::dvec2(0.7548776662466927, 0.5698402909980532));
}

double alphaOfTexel(const model::Image& image, glm::ivec2 texel) {
    texel = glm::clamp(texel, glm::ivec2(0), glm::ivec2(image.width, image.height) - 1);
    return image.pixels[(static_cast<std::size_t>(texel.y) * image.width + texel.x) * 4 + 3];
}

double filteredAlpha(const model::Image& image, glm::dvec2 uv) {
    const glm::dvec2 place = uv * glm::dvec2(image.width, image.height) - 0.5;
    const glm::ivec2 first(glm::floor(place));
    const glm::dvec2 share = glm::fract(place);
    const auto row = [&](int y) {
        return glm::mix(alphaOfTexel(image, {first.x, y}), alphaOfTexel(image, {first.x + 1, y}), share.x);
    };
    return glm::mix(row(first.y), row(first.y + 1), share.y);
}

/// A regular weave averages to one alpha, which passes everywhere or nowhere. A little grain lets a share of it pass.
void addGrain(model::Image& image) {
    constexpr double grain = 0.3;
    for (std::size_t at = 3; at < image.pixels.size(); at += 4) {
        const std::size_t texel = at / 4;
        const double noise = glm::fract(probeAt(texel % image.width).x + probeAt(texel / image.width).y) * 2 - 1;
        const int alpha = image.pixels[at];
        image.pixels[at] =
            static_cast<std::uint8_t>(std::lround(alpha + noise * grain * std::min(alpha, opaqueAlpha - alpha)));
    }
}

}  // namespace

CutoutCoverage::CutoutCoverage(const model::Image& whole, float cutoff)
    : cutoff_(cutoff), probes_(std::clamp(whole.width * whole.height, 1024, 32768)) {
    int passed = 0;
    for (int probe = 0; probe < probes_; ++probe) {
        passed += alphaOfTexel(whole, probeAt(probe) * glm::dvec2(whole.width, whole.height)) >= cutoff;
    }
    share_ = static_cast<float>(passed) / static_cast<float>(probes_);
}

std::vector<float> CutoutCoverage::sharesOf(const model::Image& mipmap) const {
    std::vector<float> shares(opaqueAlpha + 1);
    for (int probe = 0; probe < probes_; ++probe) {
        shares[std::lround(filteredAlpha(mipmap, probeAt(probe)))] += 1 / static_cast<float>(probes_);
    }
    for (int alpha = opaqueAlpha; alpha > 0; --alpha) shares[alpha - 1] += shares[alpha];
    return shares;
}

model::Image CutoutCoverage::restored(model::Image mipmap) const {
    struct Level {
        int alpha;
        float miss;
    };
    const auto unchanged = static_cast<int>(std::ceil(cutoff_));
    // Among levels that do about as well the one nearest the cutoff wins, so that a plain shape is left as it is.
    const auto bestLevel = [&] {
        constexpr float costOfChange = 0.01F / opaqueAlpha;
        const std::vector<float> shares = sharesOf(mipmap);
        Level best{unchanged, 2};
        for (int alpha = 1; alpha <= opaqueAlpha; ++alpha) {
            const float miss =
                std::abs(shares[alpha] - share_) + costOfChange * static_cast<float>(std::abs(alpha - unchanged));
            if (miss < best.miss) best = {alpha, miss};
        }
        return best;
    };
    Level level = bestLevel();
    if (level.miss > 0.05F) {
        addGrain(mipmap);
        level = bestLevel();
    }
    // Filtered alpha was counted to the nearest whole number.
    const float scale = level.alpha == unchanged ? 1 : cutoff_ / (static_cast<float>(level.alpha) - 0.5F);
    for (std::size_t at = 3; at < mipmap.pixels.size(); at += 4) {
        const float scaled = std::round(static_cast<float>(mipmap.pixels[at]) * scale);
        mipmap.pixels[at] = static_cast<std::uint8_t>(std::min<float>(scaled, opaqueAlpha));
    }
    return mipmap;
}

}  // namespace scrim::render
