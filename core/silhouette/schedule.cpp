#include "silhouette/schedule.hpp"

namespace scrim::silhouette {

Step::Blend Step::blend() const {
    if (!paints() || (features & Gamma) != 0) return Blend::None;
    return (features & Multiply) != 0 ? Blend::Multiply : Blend::Over;
}

Schedule::Schedule(Extent extent, Features features) {
    using Kind = Step::Kind;
    const auto add = [&](Kind kind, Features read) { steps_[count_++] = {kind, features & read}; };
    if (extent != Extent::Rails) {
        add(Kind::Survey, Styles | Logarithmic | Multisampled | DepthProbe);
        add(Kind::Count, 0);
        add(Kind::Summary, 0);
    }
    add(Kind::Rail, Styles);
    if (extent == Extent::Rails || extent == Extent::Counts) return;

    if ((features & Debug) != 0) features &= ~Smooth;  // Debug views show whole pixels.
    add(Kind::Spread, Styles | Soft | MaxDistance | Multiply | Debug | Smooth);
    if ((features & Smooth) != 0) add(Kind::Smooth, Styles | Soft | MaxDistance | Multiply | Smooth);
    constexpr Features readByPaint = Styles | Logarithmic | Pattern | Rim | Soft | MaxDistance | Gamma | Debug | Smooth;
    const auto addPaint = [&](Features read) {
        add(Kind::Paint, read | Tinted);
        if (extent == Extent::Any) steps_[count_++] = {Kind::Paint, (features & read) | Tinted};
    };
    // Blending has one factor for the target, so a multiplied fill takes a draw of its own, unless the shader blends.
    if ((features & (Multiply | Gamma | Debug)) == Multiply) addPaint(readByPaint | Multiply);
    if ((features & Debug) == 0) addPaint(readByPaint);
    // It is slow to compile and seldom has work, so one program serves with tints and without.
    add(Kind::Search, readByPaint);
}

}  // namespace scrim::silhouette
