// What the pass is measured against.
#pragma once

#include <array>
#include <string>

#include "bench/scene.hpp"

namespace scrim::bench {

class Baselines {
public:
    Baselines(const gl::Api& gl, const Scene& scene);

    /// The twins, into a mask that is not even cleared: what no method can do without.
    void drawTwins() const;
    /// The same pixels as the pass, with every step over the whole frame.
    void drawWholeFrame() const;
    /// The usual wide outline. It has no hidden share, and does not outline one character against another.
    void drawJumpFlood() const;

private:
    gl::Program compile(std::string_view fragment, std::string_view defines = {}) const;
    void drawMask() const;
    void run(const gl::Program& program, const gl::Target& into, const gl::Target& previous) const;
    void paint(const gl::Program& program, const gl::Target& previous) const;

    const gl::Api& gl_;
    const Scene& scene_;
    std::string head_;
    gl::Target mask_, kinds_, counts_, rails_;
    std::array<gl::Target, 2> seeds_;
    gl::Program classify_, count_, rail_, disc_, seed_, flood_, paintFlood_;
    GLint jump_;
};

}  // namespace scrim::bench
