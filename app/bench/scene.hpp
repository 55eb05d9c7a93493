#pragma once

#include <vector>

#include "bench/bench.hpp"
#include "bench/figure.hpp"
#include "gl/program.hpp"
#include "gl/target.hpp"
#include "scrim/silhouette.hpp"

namespace scrim::bench {

inline constexpr float nearPlane = 1;
inline constexpr float farPlane = 100;

/// A game, as far as the pass can tell: a grid of characters behind slats, in an RGBA16F target with 24-bit depth.
class Scene {
public:
    Scene(const gl::Api& gl, const Setup& setup);

    /// Draws it afresh, with no silhouettes.
    void draw() const;
    /// Into whatever is bound. Character 0 sets the state that the others share.
    void drawTwin(std::size_t character, std::uint32_t code) const;

    const Frame& frame() const { return frame_; }
    const Look& look() const { return look_; }
    const gl::Target& target() const { return target_; }
    /// RGBA, as the bits of half floats.
    std::vector<std::uint16_t> readPixels() const;

private:
    struct FigureProgram {
        gl::Program program;
        GLint toClip = -1;
    };

    void uploadFigure(const Figure& figure);
    FigureProgram compile(const Figure& figure, gl::Program::Source fragment) const;
    void arrange(const Figure& figure, const Setup& setup);
    void drawFigure(const FigureProgram& with, std::size_t character) const;

    const gl::Api& gl_;
    bool hasSlats_;
    gl::Target target_;
    gl::VertexArray array_;
    gl::Buffer vertices_, indices_;
    GLsizei indexCount_ = 0;
    FigureProgram body_, twin_;
    GLint code_ = -1;
    gl::Program slats_;
    std::vector<glm::mat4> toClip_;
    std::vector<Character> characters_;
    Frame frame_;
    Look look_;
};

}  // namespace scrim::bench
