#pragma once

#include <deque>
#include <list>
#include <optional>

#include "gl/program.hpp"
#include "silhouette/schedule.hpp"

namespace scrim::silhouette {

/// As shaders/silhouette/gl/resources.glsl lists them.
enum TextureUnit : int { MaskUnit, TwinDepthUnit, WordsUnit, TallyUnit, RailsUnit, SpreadUnit, HostUnit };
enum BlockBinding : GLuint { FrameBinding, SlotBinding };

/// Each step's program, compiled when first asked for. That throws gl::Failure, and may change the current program.
class Programs {
public:
    struct Variant {
        gl::Program program;
        GLint toClip = -1;              ///< The vertex shader's scale.
        GLint spread = -1, edges = -1;  ///< Samplers whose units change when there are edges.
    };

    explicit Programs(const gl::Api& gl) : gl_(gl) {}

    /// Gives the driver the wipe and those of the steps that are new, to compile side by side.
    void start(const Schedule& schedule);
    /// Starts them and waits.
    void prepare(const Schedule& schedule);
    const Variant& get(const Step& step);
    const Variant& wipe();

private:
    const Variant* find(const Step& step) const;
    void start(const Step& step);
    gl::StartedProgram started(const Step& step) const;

    const gl::Api& gl_;
    std::deque<std::pair<Step, Variant>> variants_;
    Variant wipe_;
    std::list<std::pair<Step, gl::StartedProgram>> started_;
    std::optional<gl::StartedProgram> startedWipe_;
};

}  // namespace scrim::silhouette
