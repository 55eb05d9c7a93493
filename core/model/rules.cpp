#include "model/rules.hpp"

namespace scrim::model {
namespace {

constexpr float blendedTwinCutoff = 0.5f;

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
    } else {
        if (!rules.writesDepth) rules.whyNoDepth = "its material is blended and lacks extras.depthWrite: true";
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

}  // namespace scrim::model
