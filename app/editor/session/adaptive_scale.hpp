#pragma once

#include <array>
#include <cstddef>

namespace scrim::editor {

/// Chooses the render scale for a picture in motion, from what its frames cost.
class AdaptiveScale {
public:
    /// Leaves room for the interface within a fifteenth of a second.
    static constexpr double budgetSeconds = 0.05;

    float scale() const { return steps[step_]; }

    /// Takes the cost of a frame that was drawn at scale(). One slow frame, as when a shader compiles, changes nothing.
    void record(double seconds) {
        const double growth = step_ > 0 ? steps[step_ - 1] / steps[step_] : 1;
        slowRun_ = seconds > budgetSeconds ? slowRun_ + 1 : 0;
        fastRun_ = seconds * growth * growth < budgetSeconds * 0.9 ? fastRun_ + 1 : 0;
        if (slowRun_ >= 2 && step_ + 1 < steps.size()) moveTo(step_ + 1);
        if (fastRun_ >= 8 && step_ > 0) moveTo(step_ - 1);
    }

private:
    static constexpr std::array steps{1.0F, 0.8F, 0.65F, 0.5F, 0.4F};

    void moveTo(std::size_t step) {
        step_ = step;
        slowRun_ = fastRun_ = 0;
    }

    std::size_t step_ = 0;
    int slowRun_ = 0;
    int fastRun_ = 0;
};

}  // namespace scrim::editor
