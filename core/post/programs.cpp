#include "post/programs.hpp"

#include <algorithm>
#include <string>

#include "post_shaders.hpp"

namespace scrim::post {
namespace {

struct Recipe {
    std::string_view label;
    std::string_view fragment;
    Features heeded = 0;
    bool focuses = false;
};

Recipe recipeOf(Step step) {
    constexpr Features focus = TiltShift | Logarithmic;
    switch (step) {
        case Step::FocusPrepare:
            return {"Depth of field's first step", shaders::focusPrepareFrag, focus | GammaScene, true};
        case Step::FocusBlur:
            return {"Depth of field's blur", shaders::focusBlurFrag, TiltShift, true};
        case Step::FocusBlend:
            return {"Depth of field's last step", shaders::focusBlendFrag, focus | GammaScene, true};
        case Step::BloomFirst:
            return {"Bloom's first step", shaders::bloomFirstFrag, Quarter | GammaScene};
        case Step::BloomDown:
            return {"Bloom's way down", shaders::bloomDownFrag};
        case Step::BloomUp:
            return {"Bloom's way up", shaders::bloomUpFrag, Quarter};
        case Step::Finish:
            break;
    }
    return {"Tone mapping and grade", shaders::finishFrag, ~(focus | Quarter)};
}

std::string definesOf(Features features) {
    // In the order of Feature's bits.
    constexpr std::array names{"TILT_SHIFT",       "LOGARITHMIC", "BLOOM",       "QUARTER",      "EXPOSURE",
                               "TONE_PBR_NEUTRAL", "TONE_ACES",   "TONE_AGX",    "GRADE",        "CONTRAST",
                               "VIGNETTE",         "STRETCHED",   "GAMMA_SCENE", "GAMMA_OUTPUT", "COLOR_WHEELS"};
    static_assert(ColorWheels == 1 << (names.size() - 1));
    // In whole hundredths, since a locale may write a comma for the point.
    std::string defines = "#define SHARPEST_BLUR " + std::to_string(static_cast<int>(sharpestBlur * 100)) + "e-2\n";
    for (std::size_t bit = 0; bit < names.size(); ++bit) {
        if ((features >> bit & 1) != 0) defines.append("#define ").append(names[bit]).append("\n");
    }
    return defines;
}

}  // namespace

Programs::Compiled& Programs::find(Step step, Features features) {
    const Recipe recipe = recipeOf(step);
    features &= recipe.heeded;
    const auto same = [&](const Compiled& known) { return known.step == step && known.features == features; };
    const auto known = std::find_if(compiled_.begin(), compiled_.end(), same);
    Compiled& wanted = known != compiled_.end() ? *known : compiled_.emplace_back(Compiled{step, features});
    if (wanted.program || wanted.started) return wanted;
    wanted.started.emplace(
        gl_, recipe.label, gl::Program::Source{shaders::common, shaders::coverVert},
        gl::Program::Source{definesOf(features), shaders::common, shaders::grade, shaders::sceneLight,
                            recipe.focuses ? shaders::focus : "", recipe.fragment});
    return wanted;
}

void Programs::use(Step step, Features features) {
    Compiled& wanted = find(step, features);
    if (wanted.program) return wanted.program.use();
    gl::StartedProgram started = std::move(*wanted.started);
    wanted.started.reset();  // So that one which fails can be tried again.
    wanted.program = started.finish();
    wanted.program.bindBlock("Constants", constantsBinding);
    wanted.program.bindSampler("source", sourceUnit);
    wanted.program.bindSampler("second", secondUnit);
}

}  // namespace scrim::post
