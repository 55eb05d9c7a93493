#pragma once

#include <deque>

#include "gl/program.hpp"
#include "silhouette/constants.hpp"

namespace scrim::silhouette {

enum class Stage { Wipe, Survey, Summary, Count, Rail, Spread, Composite };

/// The scene's depth and the copy of the target share a unit, as no stage reads both.
enum TextureUnit : int { MaskUnit, TwinDepthUnit, WordsUnit, TallyUnit, RailsUnit, SpreadUnit, HostUnit };
enum BlockBinding : GLuint { FrameBinding, SlotBinding };

/// Each stage's programs, compiled when first asked for.
class Programs {
public:
    struct Variant {
        Stage stage;
        Features features;
        gl::Program program;
        GLint toClip;  ///< The vertex shader's scale.
    };

    Programs(const gl::Api& gl, int capacity) : gl_(gl), capacity_(capacity) {}

    /// Features that the stage does not read are ignored. Throws gl::Failure. It may change the current program.
    const Variant& get(Stage stage, Features features);

private:
    gl::Program compile(Stage stage, Features features) const;

    const gl::Api& gl_;
    int capacity_;
    std::deque<Variant> variants_;
};

}  // namespace scrim::silhouette
