#pragma once

#include <vector>

#include "bench/crowd.hpp"
#include "gl/program.hpp"
#include "gl/target.hpp"
#include "scrim/silhouette.hpp"

namespace scrim::bench {

/// A game on OpenGL, as far as the pass can tell: the crowd in an RGBA16F target with 24-bit depth.
class Scene {
public:
    Scene(const gl::Api& gl, const Setup& setup);

    /// Draws it afresh, with no silhouettes.
    void draw() const;
    /// Into whatever is bound. Character 0 sets the state that the others share.
    void drawTwin(std::size_t character, std::uint32_t code) const;
    void drawInstancedTwins(std::span<const std::uint32_t> codes) const;

    const Frame& frame() const { return frame_; }
    const Look& look() const { return crowd_.look; }
    const gl::Target& target() const { return target_; }
    Pixels readPixels() const;

private:
    struct FigureProgram {
        gl::Program program;
        GLint toClip = -1;
    };

    void uploadFigure();
    FigureProgram compile(std::string_view defines, gl::Program::Source fragment) const;
    void drawFigure(const FigureProgram& with, std::size_t character) const;

    const gl::Api& gl_;
    Crowd crowd_;
    gl::Target target_;
    gl::VertexArray array_;
    gl::Buffer vertices_, indices_, places_, codes_;
    GLsizei indexCount_ = 0;
    FigureProgram body_, twin_, instancedTwin_;
    GLint code_ = -1;
    gl::Program slats_;
    Frame frame_;
};

}  // namespace scrim::bench
