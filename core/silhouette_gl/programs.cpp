#include "silhouette_gl/programs.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "silhouette_shaders.hpp"

namespace scrim::silhouette {
namespace {

Programs::Variant withBindings(gl::Program program) {
    program.bindBlock("FrameBlock", FrameBinding);
    program.bindBlock("SlotBlock", SlotBinding);
    int unit = MaskUnit;
    for (const char* sampler : {"mask", "twinDepth", "words", "tally", "rails", "spread", "host"})
        program.bindSampler(sampler, unit++);
    const GLint toClip = program.location("toClip"), spread = program.location("spread"),
                edges = program.location("edges");
    return {std::move(program), toClip, spread, edges};
}

}  // namespace

// A driver compiles side by side, but does the last part of the work on the thread that asks for the result. So the
// slowest programs are started first and asked for last.
void Programs::prepare(const Schedule& schedule) {
    constexpr std::array slow{Step::Kind::Search, Step::Kind::Spread, Step::Kind::Smooth};
    std::vector<std::pair<Step, gl::StartedProgram>> quick, slowest;
    for (const Step::Kind kind : slow) {
        for (const Step& step : schedule) {
            if (step.kind == kind && !find(step)) slowest.emplace_back(step, start(step));
        }
    }
    for (const Step& step : schedule) {
        if (std::count(slow.begin(), slow.end(), step.kind) == 0 && !find(step)) quick.emplace_back(step, start(step));
    }
    wipe();
    for (auto& [step, program] : quick) variants_.emplace_back(step, withBindings(program.finish()));
    for (; !slowest.empty(); slowest.pop_back())
        variants_.emplace_back(slowest.back().first, withBindings(slowest.back().second.finish()));
}

const Programs::Variant* Programs::find(const Step& step) const {
    for (const auto& [compiled, variant] : variants_) {
        if (compiled == step) return &variant;
    }
    return nullptr;
}

const Programs::Variant& Programs::get(const Step& step) {
    const Variant* known = find(step);
    return known ? *known : variants_.emplace_back(step, withBindings(start(step).finish())).second;
}

const Programs::Variant& Programs::wipe() {
    if (!wipe_.program) wipe_ = withBindings({gl_, "The wipe", {shaders::runsVert}, {shaders::wipeFrag}});
    return wipe_;
}

gl::StartedProgram Programs::start(const Step& step) const {
    using namespace shaders;
    using Kind = Step::Kind;
    std::string head = "#define BLOCK(binding) layout(std140)\n#define VARYING(location)\n";
    head += step.kind == Kind::Search ? "#define SEARCH 1\n" : "#define SEARCH 0\n";
    head += "const bool SEARCHING = SEARCH != 0;\n";
    head += step.kind == Kind::Rail ? "#define RAIL 1\n" : "#define RAIL 0\n";
    for (std::size_t bit = 0; bit < featureNames.size(); ++bit)
        head.append("const bool ")
            .append(featureNames[bit])
            .append((step.features >> bit & 1) != 0 ? " = true;\n" : " = false;\n");
    head.append(constants).append(resources).append(common);

    switch (step.kind) {
        case Kind::Survey:
            return {gl_, "The survey", {runsVert}, {head, survey, surveyFrag}};
        case Kind::Count:
            return {gl_, "The count", {head, slotsVert}, {head, countFrag}};
        case Kind::Summary:
            return {gl_, "The summary", {runsVert}, {head, summaryFrag}};
        case Kind::Rail:
            return {gl_, "The rail", {head, slotsVert}, {head, rail, railFrag}};
        case Kind::Spread:
            return {gl_, "The spread", {runsVert}, {head, lit, reach, spread, spreadFrag}};
        case Kind::Smooth:
            return {gl_, "The smoothing", {runsVert}, {head, lit, smooth, smoothFrag}};
        case Kind::Paint:
            return {gl_, "The paint", {head, lit, tiles, paintVert}, {head, lit, paintFrag}};
        case Kind::Search:
            break;
    }
    return {gl_, "The search", {head, lit, tiles, paintVert}, {head, lit, outline, paintFrag}};
}

}  // namespace scrim::silhouette
