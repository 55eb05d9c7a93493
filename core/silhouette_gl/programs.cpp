#include "silhouette_gl/programs.hpp"

#include <algorithm>
#include <array>
#include <string>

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

/// From the slowest to compile.
constexpr std::array slowKinds{Step::Kind::Search, Step::Kind::Spread, Step::Kind::Smooth};

}  // namespace

// A driver compiles side by side, but does the last part of the work on the thread that asks for the result. So the
// slowest programs are started first and asked for last.
void Programs::start(const Schedule& schedule) {
    for (const Step::Kind kind : slowKinds) {
        for (const Step& step : schedule) {
            if (step.kind == kind) entryOf(step);
        }
    }
    for (const Step& step : schedule) entryOf(step);
    entryOf(std::nullopt);
}

void Programs::prepare(const Schedule& schedule) {
    start(schedule);
    wipe();
    for (const Step& step : schedule) {
        if (std::count(slowKinds.begin(), slowKinds.end(), step.kind) == 0) get(step);
    }
    for (auto kind = slowKinds.rbegin(); kind != slowKinds.rend(); ++kind) {
        for (const Step& step : schedule) {
            if (step.kind == *kind) get(step);
        }
    }
}

Programs::Entry& Programs::entryOf(const std::optional<Step>& step) {
    const auto known = std::find_if(entries_.begin(), entries_.end(), [&](const Entry& it) { return it.step == step; });
    Entry& entry = known != entries_.end() ? *known : entries_.emplace_back(Entry{step});
    if (entry.variant.program || entry.started) return entry;
    entry.started.emplace(step ? compile(*step)
                               : gl::StartedProgram(gl_, "The wipe", {shaders::runsVert}, {shaders::wipeFrag}));
    return entry;
}

const Programs::Variant& Programs::finish(Entry& entry) {
    if (!entry.started) return entry.variant;
    gl::StartedProgram started = std::move(*entry.started);
    entry.started.reset();  // So that one which fails can be tried again.
    return entry.variant = withBindings(started.finish());
}

gl::StartedProgram Programs::compile(const Step& step) const {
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
