#pragma once

#include <deque>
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
    const Variant& get(const Step& step) { return finish(entryOf(step)); }
    const Variant& wipe() { return finish(entryOf(std::nullopt)); }

private:
    struct Entry {
        std::optional<Step> step;                   ///< The wipe has none.
        std::optional<gl::StartedProgram> started;  ///< Until it is first asked for.
        Variant variant;
    };

    /// Starts it, unless that is done or under way.
    Entry& entryOf(const std::optional<Step>& step);
    static const Variant& finish(Entry& entry);
    gl::StartedProgram compile(const Step& step) const;

    const gl::Api& gl_;
    std::deque<Entry> entries_;
};

}  // namespace scrim::silhouette
