#pragma once

#include "render/settings.hpp"
#include "render/surface_programs.hpp"

namespace scrim::render {

/// What a quality level spends.
struct Budget {
    bool vertexLighting = false;  ///< Of the surfaces that look much the same under it.
    /// Fewer programs to compile, each with branches that cost a GPU nothing and a software rasteriser both their
    /// sides.
    bool generalPrograms = false;
    Features shadows = 0;
    int shadowSize = 0;
    int cascades = 0;
    int localShadows = 0;  ///< How many point and spot lights cast one.
    int samples = 1;
    bool ambientOcclusion = false;
    float blurQuality = 0;  ///< As PostFrame takes it; with 0 there is no depth of field.
    bool bloom = false;
};

constexpr Budget budgetOf(Quality quality) {
    switch (quality) {
        case Quality::Minimum:
            return {.vertexLighting = true};
        case Quality::Low:
            return {
                .vertexLighting = true, .shadows = feature::plainShadows, .shadowSize = 1536, .cascades = fewCascades};
        case Quality::Medium:
            return {.generalPrograms = true,
                    .shadows = feature::softShadows,
                    .shadowSize = 2048,
                    .cascades = fewCascades,
                    .samples = 4,
                    .blurQuality = 0.42F,
                    .bloom = true};
        case Quality::High:
            break;
    }
    return {.generalPrograms = true,
            .shadows = feature::fineShadows,
            .shadowSize = 2048,
            .cascades = maxCascades,
            .localShadows = 8,
            .samples = 4,
            .ambientOcclusion = true,
            .blurQuality = 1,
            .bloom = true};
}

}  // namespace scrim::render
