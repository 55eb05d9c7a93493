#pragma once

#include <optional>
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

    /// Lets the driver compile it beside others, ahead of use(). Cheap if that is done or under way.
    void start(Step step, Features features) { find(step, features); }
    /// Makes it current. Throws gl::Failure.
    void use(Step step, Features features);

private:
    struct Compiled {
        Step step;
        Features features;
        std::optional<gl::StartedProgram> started;  ///< Until it is first used.
        gl::Program program;
    };

    Compiled& find(Step step, Features features);

    const gl::Api& gl_;
    std::vector<Compiled> compiled_;
};

}  // namespace scrim::post
