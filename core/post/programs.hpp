#pragma once

#include <vector>

#include "gl/program.hpp"
#include "post/plan.hpp"

namespace scrim::post {

enum class Step { FocusPrepare, FocusBlur, FocusBlend, BloomFirst, BloomDown, BloomUp, Finish };

/// Every program reads these at most.
inline constexpr int sourceUnit = 0;
inline constexpr int secondUnit = 1;
inline constexpr GLuint constantsBinding = 0;

/// Compiles each step when it is first wanted, for those of the features that it heeds.
class Programs {
public:
    explicit Programs(const gl::Api& gl) : gl_(gl) {}

    /// Makes it current. Throws gl::Failure.
    void use(Step step, Features features);

private:
    struct Compiled {
        Step step;
        Features features;
        gl::Program program;
    };

    const gl::Api& gl_;
    std::vector<Compiled> compiled_;
};

}  // namespace scrim::post
