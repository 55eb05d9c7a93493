#include "model/rules.hpp"

namespace scrim::model {
namespace {

constexpr float blendedTwinCutoff = 0.5f;
constexpr float faintestAlpha = 0.5f / 255;

}  // namespace

PartRules rulesOf(const Model& model, const Part& part, std::optional<bool> depthWrite) {
    const Material& material = model.materialOf(part);
    const bool blended = material.alphaMode == AlphaMode::Blend;
    const std::optional<bool> stated = depthWrite ? depthWrite : material.depthWrite;

    PartRules rules;
    rules.writesDepth = stated.value_or(!blended);
    rules.depthCutoff = material.alphaMode == AlphaMode::Mask ? material.alphaCutoff : 0;
    rules.alphaCutoff = blended ? blendedTwinCutoff : rules.depthCutoff;

    if (stated == false) {
        rules.whyNoDepth =
            depthWrite ? "the stage marks it as writing no depth" : "its material has extras.depthWrite: false";
        rules.whyNoTwin = rules.whyNoDepth;
    } else if (material.baseColor.a < rules.depthCutoff) {
        rules.writesDepth = false;
        rules.whyNoTwin = rules.whyNoDepth = "its material's alpha is below its own cutoff";
    } else {
        if (!rules.writesDepth) rules.whyNoDepth = "its material is blended and lacks extras.depthWrite: true";
        if (material.baseColor.a < rules.alphaCutoff) rules.whyNoTwin = "its material is blended at an alpha below 0.5";
        if (part.invertedHull) rules.whyNoTwin = "it is an inverted-hull outline";
        if (model.primitiveOf(part).topology != Topology::Triangles) rules.whyNoTwin = "it is made of points or lines";
    }

    if (rules.whyNoTwin.empty()) {
        rules.role = blended && rules.writesDepth ? MaskRole::TwinAndCover : MaskRole::Twin;
    } else {
        rules.role = rules.writesDepth ? MaskRole::Cover : MaskRole::Nothing;
        rules.alphaCutoff = rules.depthCutoff;
    }
    return rules;
}

PartRules blockerRulesOf(const Model& model, const Part& part, std::optional<bool> depthWrite) {
    PartRules rules = rulesOf(model, part, depthWrite);
    const bool blended = model.materialOf(part).alphaMode == AlphaMode::Blend;
    rules.role = MaskRole::Cover;
    rules.alphaCutoff = blended && !rules.writesDepth ? faintestAlpha : rules.depthCutoff;
    return rules;
}

}  // namespace scrim::model
