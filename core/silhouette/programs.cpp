#include "silhouette/programs.hpp"

#include <string>

#include "silhouette_shaders.hpp"

namespace scrim::silhouette {
namespace {

/// In the order of Feature's bits.
constexpr std::array featureNames{"STYLES",       "LOGARITHMIC", "MULTISAMPLED",  "PATTERN",    "RIM",   "SOFT",
                                  "MAX_DISTANCE", "GAMMA",       "MULTIPLY_ONLY", "DEBUG_VIEW", "SEARCH"};

Features featuresReadBy(Stage stage) {
    switch (stage) {
        case Stage::Survey:
            return Styles | Logarithmic | Multisampled;
        case Stage::Rail:
            return Styles;
        case Stage::Spread:
            return Styles | Soft | MaxDistance;
        case Stage::Composite:
            return ~Features{Multisampled};
        default:
            return 0;
    }
}

}  // namespace

const Programs::Variant& Programs::get(Stage stage, Features features) {
    features &= featuresReadBy(stage);
    for (const Variant& variant : variants_) {
        if (variant.stage == stage && variant.features == features) return variant;
    }
    gl::Program program = compile(stage, features);
    program.bindBlock("FrameBlock", FrameBinding);
    program.bindBlock("SlotBlock", SlotBinding);
    program.bindSampler("mask", MaskUnit);
    program.bindSampler("twinDepth", TwinDepthUnit);
    program.bindSampler("words", WordsUnit);
    program.bindSampler("tally", TallyUnit);
    program.bindSampler("spread", SpreadUnit);
    program.bindSampler("rails", RailsUnit);
    program.bindSampler("sceneDepth", HostUnit);
    program.bindSampler("targetCopy", HostUnit);
    const GLint toClip = program.location("toClip");
    return variants_.emplace_back(Variant{stage, features, std::move(program), toClip});
}

gl::Program Programs::compile(Stage stage, Features features) const {
    std::string head;
    const auto define = [&](const char* name, unsigned value) {
        head += std::string("#define ") + name + " " + std::to_string(value) + "\n";
    };
    for (std::size_t bit = 0; bit < featureNames.size(); ++bit) define(featureNames[bit], features >> bit & 1);
    define("RAIL", stage == Stage::Rail ? 1 : 0);
    define("MAX_STYLES", maxStyles);
    define("SLOT_VECTORS", (capacity_ + 3) / 4);
    head += shaders::common;

    using namespace shaders;
    switch (stage) {
        case Stage::Wipe:
            return {gl_, "The wipe", {runsVert}, {wipeFrag}};
        case Stage::Survey:
            return {gl_, "The survey", {runsVert}, {head, surveyFrag}};
        case Stage::Summary:
            return {gl_, "The summary", {runsVert}, {head, summaryFrag}};
        case Stage::Count:
            return {gl_, "The count", {head, slotsVert}, {head, countFrag}};
        case Stage::Rail:
            return {gl_, "The rail", {head, slotsVert}, {head, railFrag}};
        case Stage::Spread:
            return {gl_, "The spread", {runsVert}, {head, lit, reach, spreadFrag}};
        case Stage::Composite:
            break;
    }
    const std::string_view search = (features & Search) != 0 ? outline : "";
    return {gl_, "The composite", {head, lit, compositeVert}, {head, lit, search, compositeFrag}};
}

}  // namespace scrim::silhouette
